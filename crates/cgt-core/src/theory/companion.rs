//! Companions.

use super::memo::Memo;
use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::player::Player;

impl Game {
    /// The companion: it has the companions of the canonical options, and also 0 for each player
    /// who wins this game moving second. So 0 and `*` are each other's.
    ///
    /// ```
    /// use cgt_core::{Budget, Game};
    ///
    /// assert_eq!(Game::UP.companion(&Budget::unlimited())?, Game::UP + Game::STAR);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn companion(&self, budget: &Budget) -> Result<Self> {
        companion(self, &Memo::new(budget))
    }
}

fn companion(game: &Game, memo: &Memo<'_, Game>) -> Result<Game> {
    let budget = memo.budget;
    // These have long chains of subpositions, and each case follows by induction along its chain.
    match game.as_number_up_star() {
        Some((number, _, 0 | 1)) if number.is_zero() => return game.try_add(&Game::STAR, budget),
        Some((number, ..)) if number.is_zero() || game.is_integer() => return Ok(game.clone()),
        _ => {}
    }
    memo.answer(game, |game| {
        let mut options = memo.map_options(game, |_, option| companion(option, memo))?;
        for player in Player::BOTH {
            if game.as_good_for(player, &Game::ZERO, budget)? {
                options[player].push(Game::ZERO);
            }
        }
        Game::try_from_options(options.left, options.right, budget)
    })
}
