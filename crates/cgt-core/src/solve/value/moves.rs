//! A player's moves, best first.

use super::solver::Solver;
use crate::error::Result;
use crate::game::{Game, keep_undominated};
use crate::player::Player;
use crate::position::Position;

/// One move, with what it is worth. See [`Solver::moves`].
#[derive(Clone, Debug)]
pub struct RankedMove<P> {
    position: P,
    value: Game,
    dominated: bool,
    winning: bool,
}

impl<P> RankedMove<P> {
    /// The position after the move.
    pub fn position(&self) -> &P {
        &self.position
    }

    /// The value after the move.
    pub fn value(&self) -> &Game {
        &self.value
    }

    /// Whether another move is strictly better.
    pub fn is_dominated(&self) -> bool {
        self.dominated
    }

    /// Whether the player wins by making this move.
    pub fn is_winning(&self) -> bool {
        self.winning
    }
}

impl Solver {
    /// Every move of a player: the undominated first, then the winning, then by the stop that the
    /// opponent can force.
    ///
    /// ```
    /// use cgt_core::{Game, Player, Solver};
    ///
    /// let moves = Solver::default().moves(&Game::nimber(2), Player::Left)?;
    /// assert!(moves[0].is_winning() && *moves[0].position() == Game::ZERO);
    /// assert!(!moves[1].is_winning());
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`value`](Self::value).
    pub fn moves<P: Position>(
        &mut self,
        position: &P,
        player: Player,
    ) -> Result<Vec<RankedMove<P>>> {
        let budget = self.budget().clone();
        let mut moves =
            budget.collect(position.options_within(player, &budget).map(|position| {
                let position = position?;
                let value = self.value(&position)?;
                let winning = value.as_good_for(player, &Game::ZERO, &budget)?;
                Ok(RankedMove { position, value, dominated: false, winning })
            }))?;
        let mut best = moves.iter().map(|ranked| ranked.value.clone()).collect();
        keep_undominated(&mut best, player, &budget)?;
        let best: ahash::AHashSet<Game> = best.into_iter().collect();
        for ranked in &mut moves {
            ranked.dominated = !best.contains(&ranked.value);
        }
        let opponent = player.opponent();
        moves.sort_by_cached_key(|ranked| {
            (ranked.dominated, !ranked.winning, opponent.signed(ranked.value.stop(opponent)))
        });
        Ok(moves)
    }
}
