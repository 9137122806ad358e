//! Kinds of small game.

use super::memo::Memo;
use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::player::Player;

impl Game {
    /// Whether the game is `*n` for some `n`. That includes 0.
    pub fn is_nimber(&self) -> bool {
        self.as_nimber().is_some()
    }

    /// Whether the game lies between every negative and every positive number. That includes 0.
    pub fn is_infinitesimal(&self) -> bool {
        Player::BOTH.into_iter().all(|player| self.stop(player).is_zero())
    }

    /// Whether, in every subposition of the canonical form, both players can move or neither can.
    ///
    /// ```
    /// use cgt_core::{Budget, Game};
    ///
    /// let threat = Game::from_options([Game::ZERO], [Game::from(-2)]);
    /// let tiny = Game::from_options([Game::ZERO], [threat]);
    /// assert!(tiny.is_infinitesimal() && !tiny.is_all_small(&Budget::unlimited())?);
    /// assert!(Game::UP.is_all_small(&Budget::unlimited())?);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn is_all_small(&self, budget: &Budget) -> Result<bool> {
        Ok(!has_large_subposition(self, &Memo::new(budget))?)
    }

    pub(super) fn as_nimber(&self) -> Option<u32> {
        let (number, ups, nim) = self.as_number_up_star()?;
        (number.is_zero() && ups == 0).then_some(nim)
    }
}

/// A game is all-small just when all its subpositions are infinitesimal.
fn has_large_subposition(game: &Game, memo: &Memo<'_, bool>) -> Result<bool> {
    if !game.is_infinitesimal() || game.as_number_up_star().is_some() {
        return Ok(!game.is_infinitesimal());
    }
    memo.answer(game, |game| {
        memo.max_over_options(game, |option| has_large_subposition(option, memo))
    })
}
