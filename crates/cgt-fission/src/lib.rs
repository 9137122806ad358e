//! Fission, in which a stone splits in two.
//!
//! # Rules
//! Stones belong to nobody. A player lifts one, and puts two on the free squares at either side of
//! it: above and below for Left, and to its left and right for Right. These rules reproduce the
//! published values in the tests of other tools, such as CGSuite.
//!
//! # Notation
//! The rows run from the top, joined by `/` or `|`. `x` is a stone, `.` a free square, and `#` a
//! blocked one.
//!
//! ```
//! use cgt_fission::{Fission, Player, Position};
//!
//! let row: Fission = ".x.".parse()?;
//! assert_eq!(row.value()?.to_string(), "-1");
//! assert!(row.options(Player::Right).eq(["x.x".parse()?]));
//! # Ok::<(), cgt_fission::Error>(())
//! ```
//!
//! # Claims
//! Not all values are numbers, as search finds on a board of 3 by 3. No formula is known.

pub use cgt_core::prelude::*;

use cgt_core::kit::{
    Board, Census, GridPosition, GridRules, Links, Negation, Pointing, Rewrite, Squares, Starts,
    Symmetry,
};
use cgt_core::picture::Cell;
use cgt_core::ruleset::Ruleset;

/// A board of any size.
pub type Fission = GridPosition<Rules>;

/// The rules of [`Fission`]. Its board holds the stones as Left's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules;

const LEFT: Rewrite = Rewrite::down(".L.", "L.L");
const RIGHT: Rewrite = Rewrite::across(".L.", "L.L");

impl GridRules for Rules {
    const PIECES: [&'static str; 2] = ["x", ""];
    const SYMMETRY: Symmetry = Symmetry::Mirrors;
    const NEGATION: Negation = Negation::Transposition;
    const POINTING: Pointing = Pointing::Lifted;

    #[inline]
    fn options<S: Squares>(board: &Board<S>, player: Player) -> impl Iterator<Item = Board<S>> {
        board.rewritten(player.pick(&[LEFT], &[RIGHT]))
    }

    #[inline]
    fn links<S: Squares>(board: &Board<S>) -> Option<Links<S>> {
        Some(board.links_of(&[LEFT, RIGHT]))
    }

    fn drawn(_: Player) -> Cell {
        Cell::Stone
    }
}

/// Fission by name, with its claims.
pub fn ruleset() -> Ruleset {
    let description = "boards of up to N squares, with none blocked";
    let boards = Starts::new::<Fission>("boards", description, 14, Census::Boards(".x"));
    Ruleset::new::<Fission>("fission")
        .with_rules(
            "A player lifts any stone, and puts two on the free squares at either side of it: above \
             and below for Left, and to its left and right for Right.",
        )
        .with_notation("The rows from the top, joined by /: x, . if free, # if blocked.", ".x.")
        .with_play("...../..x../.x.../...../.....", "Choose the stone to split.")
        .with_domain(boards.not_numbers_from(9).snapshot(5))
}
