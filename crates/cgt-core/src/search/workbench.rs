//! The solver's arithmetic, for a closed form that runs a search of its own.

use std::fmt;

use super::cell::Cell;
use super::pool::Pool;
use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::player::{ByPlayer, Player};

/// Does long runs of sums and braces two or three times as fast as [`Game`]. It is no part of the stable
/// API. Each method fails if the budget runs out.
#[doc(hidden)]
pub struct Workbench {
    pool: Pool,
    budget: Budget,
}

/// A value on one [`Workbench`]. Two that are `==` are equal as games.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Held(Cell);

impl Held {
    pub const ZERO: Self = Self(Cell::ZERO);
}

#[expect(clippy::missing_errors_doc, reason = "the type says it for all")]
impl Workbench {
    pub fn new(budget: &Budget) -> Self {
        Self { pool: Pool::default(), budget: budget.clone() }
    }

    pub fn hold(&self, game: Game) -> Result<Held> {
        self.pool.cell(game, &self.budget).map(Held)
    }

    #[inline]
    pub fn game(&self, held: Held) -> Result<Game> {
        self.pool.game(held.0, &self.budget)
    }

    pub fn is_number(&self, held: Held) -> bool {
        self.pool.is_number(held.0)
    }

    /// Whether `own >= other` for Left, and `own <= other` for Right.
    pub fn as_good_for(&self, player: Player, own: Held, other: Held) -> Result<bool> {
        self.pool.as_good_for(player, own.0, other.0, &self.budget)
    }

    pub fn add(&self, a: Held, b: Held) -> Result<Held> {
        self.pool.add(a.0, b.0, &self.budget).map(Held)
    }

    pub fn with_options(&self, options: ByPlayer<Vec<Held>>) -> Result<Held> {
        let ByPlayer { mut left, mut right } =
            options.map(|list| Vec::from_iter(list.into_iter().map(|held| held.0)));
        self.pool
            .with_options(ByPlayer { left: &mut left, right: &mut right }, &self.budget)
            .map(Held)
    }
}

impl fmt::Debug for Workbench {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Workbench").finish_non_exhaustive()
    }
}
