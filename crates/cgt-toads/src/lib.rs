//! Toads and Frogs, in which two lines of animals hop past each other.
//!
//! # Rules
//! Left's toads go right along a row, and Right's frogs go left. A move is one step to a free square,
//! or a hop over one enemy to a free square. These rules reproduce the published values in the tests
//! of other tools, such as CGSuite.
//!
//! # Notation
//! `T` is a toad, `F` a frog, `.` a free square and `#` a blocked one. Rows that are joined by `/`
//! are lanes, which no animal leaves.
//!
//! ```
//! use cgt_toads::{Player, Position, Toads};
//!
//! let row: Toads = "TT.FF".parse()?;
//! assert_eq!(row.value()?.to_string(), "*");
//! assert!(row.options(Player::Left).eq(["T.TFF".parse()?]));
//! # Ok::<(), cgt_toads::Error>(())
//! ```
//!
//! # Claims
//! Not all values are numbers, as search finds on three squares. No formula is known. Animals that
//! can never move again, such as those of `TTFF`, are dropped, and the row splits at them.

pub use cgt_core::prelude::*;

use cgt_core::kit::{
    Board, Census, GridPosition, GridRules, Links, Negation, Pointing, Rewrite, Squares, Starts,
};
use cgt_core::picture::Cell;
use cgt_core::ruleset::Ruleset;

/// A row of any length.
pub type Toads = GridPosition<Rules>;

/// The rules of [`Toads`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules;

const TOAD: [Rewrite; 2] = [Rewrite::across("L.", ".L"), Rewrite::across("LR.", ".RL")];
const FROG: [Rewrite; 2] = [Rewrite::across(".R", "R."), Rewrite::across(".LR", "RL.")];

impl GridRules for Rules {
    const PIECES: [&'static str; 2] = ["TL", "FR"];
    const HAS_LANES: bool = true;
    const NEGATION: Negation = Negation::ColoursAndHalfTurn;
    const POINTING: Pointing = Pointing::Lifted;

    #[inline]
    fn options<S: Squares>(row: &Board<S>, player: Player) -> impl Iterator<Item = Board<S>> {
        row.rewritten(player.pick(&TOAD, &FROG))
    }

    #[inline]
    fn links<S: Squares>(row: &Board<S>) -> Option<Links<S>> {
        Some(row.links_of(&[TOAD[0], TOAD[1], FROG[0], FROG[1]]))
    }

    fn drawn(player: Player) -> Cell {
        Cell::Hopper(player)
    }
}

/// Toads and Frogs by name, with its claims.
pub fn ruleset() -> Ruleset {
    let rows = Starts::new::<Toads>("rows", "rows of up to N squares", 9, Census::Rows(".TF"));
    Ruleset::new::<Toads>("toads")
        .with_rules(
            "Left's toads go right, and Right's frogs go left: one step to a free square, or over \
             one enemy to a free square.",
        )
        .with_notation("The row: T for a toad, F for a frog, or . for a free square.", "TT.FF")
        .with_play("TTT..FFF", "Choose the animal to move.")
        .with_domain(rows.not_numbers_from(3).snapshot(4))
}
