//! Incentives.

use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::player::Player;

impl Game {
    /// What the player gains by each canonical option, in their order: `G^L - G` for Left, and
    /// `G - G^R` for Right. None of one player's is as large as another.
    ///
    /// ```
    /// use cgt_core::{Budget, Game, Player};
    ///
    /// let incentives = Game::UP.incentives(Player::Right, &Budget::unlimited())?;
    /// assert_eq!(incentives, [Game::UP + Game::STAR]);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the budget runs out, or a difference has too many ups.
    pub fn incentives(&self, player: Player, budget: &Budget) -> Result<Vec<Self>> {
        budget.collect(self.options(player).map(|option| {
            let (after, before) = player.orient(&option, self);
            after.try_sub(before, budget)
        }))
    }
}
