//! Amazons, in which queens move and then shoot.
//!
//! # Rules
//! A player moves one of their amazons as a chess queen, over free squares. From there it shoots in
//! the same way, perhaps over or at the square that it left, and the square that is hit is blocked.
//! These rules reproduce the published values in the tests of other tools, such as CGSuite.
//!
//! # Notation
//! The rows run from the top, joined by `/` or `|`. `L` or `x` is Left's amazon, and `R` or `o` is
//! Right's. `.` is a free square, and `#` a blocked one.
//!
//! ```
//! use cgt_amazons::{Amazons, Player, Position};
//!
//! let row: Amazons = "L.R".parse()?;
//! assert_eq!(row.value()?.to_string(), "*");
//! assert!(row.options(Player::Left).eq(["#LR".parse()?]));
//! # Ok::<(), cgt_amazons::Error>(())
//! ```
//!
//! # Claims
//! Not all values are numbers, as search finds on three squares. No formula is known.

pub use cgt_core::prelude::*;

use std::iter;

use cgt_core::kit::{
    Board, Census, Direction, GridPosition, GridRules, Links, Negation, Square, Squares, Starts,
    Symmetry,
};
use cgt_core::picture::Cell;
use cgt_core::ruleset::Ruleset;

/// A board of any size.
pub type Amazons = GridPosition<Rules>;

/// The rules of [`Amazons`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules;

impl GridRules for Rules {
    const PIECES: [&'static str; 2] = Board::PIECES;
    const SYMMETRY: Symmetry = Symmetry::Square;
    const NEGATION: Negation = Negation::Colours;

    #[inline]
    fn options<S: Squares>(board: &Board<S>, player: Player) -> impl Iterator<Item = Board<S>> {
        let amazons = unhemmed(board).and(&board.pieces(player));
        amazons.singles().flat_map(move |from| {
            let lifted = board.with(&from, Square::Free);
            in_sight(lifted.clone(), from).flat_map(move |to| {
                let moved = lifted.with(&to, Square::piece(player));
                in_sight(moved.clone(), to).map(move |hit| moved.with(&hit, Square::Blocked))
            })
        })
    }

    /// Any amazon may be freed, so only a room in which none can move is dropped.
    #[inline]
    fn links<S: Squares>(board: &Board<S>) -> Option<Links<S>> {
        let open = board.open();
        Some(board.links_from(unhemmed(board)).joining(&open, &open, &Direction::ALL))
    }

    fn drawn(player: Player) -> Cell {
        Cell::Queen(player)
    }
}

/// The amazons that are next to a free square.
#[inline]
fn unhemmed<S: Squares>(board: &Board<S>) -> S {
    board.around(&board.free(), &Direction::ALL).without(&board.free())
}

/// The free squares that a queen could move to.
#[inline]
fn in_sight<S: Squares>(board: Board<S>, from: S) -> impl Iterator<Item = S> {
    let (free, mut line, mut square) = (board.free(), 0, from.clone());
    iter::from_fn(move || {
        loop {
            square = board.step(&square, *Direction::ALL.get(line)?).and(&free);
            if !square.is_empty() {
                return Some(square.clone());
            }
            (line, square) = (line + 1, from.clone());
        }
    })
}

/// Amazons by name, with its claims.
pub fn ruleset() -> Ruleset {
    let description = "boards of up to N squares, with none blocked";
    let boards = Starts::new::<Amazons>("boards", description, 6, Census::Boards(".LR"));
    Ruleset::new::<Amazons>("amazons")
        .with_rules(
            "A player moves one of their amazons as a chess queen, over free squares. From there it \
             shoots in the same way, and the square that is hit is blocked.",
        )
        .with_notation("The rows from the top, joined by /: L, R, . if free, # if blocked.", "L.R")
        .with_play("L.../..../...R", "Choose your amazon, then where it moves, and then where it shoots.")
        .with_domain(boards.not_numbers_from(3).snapshot(3))
}
