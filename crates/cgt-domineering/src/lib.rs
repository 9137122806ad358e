//! Domineering, in which each player places dominoes their own way round.
//!
//! # Rules
//! Left covers two free squares one above the other, and Right two side by side. These rules
//! reproduce the published values in the tests of other tools, such as CGSuite.
//!
//! # Notation
//! The rows run from the top, joined by `/` or `|`, with `.` for a free square and `#` for one that
//! is covered or missing. `MxN` is the free board of M rows and N columns.
//!
//! ```
//! use cgt_domineering::{Domineering, Player, Position};
//!
//! let board: Domineering = "2x3".parse()?;
//! assert_eq!(board.value()?.to_string(), "{2|-1/2}");
//! let options: Vec<_> = board.options(Player::Left).map(|option| option.to_string()).collect();
//! assert_eq!(options, ["#../#..", ".#./.#.", "..#/..#"]);
//! # Ok::<(), cgt_domineering::Error>(())
//! ```
//!
//! # Claims
//! Not all values are numbers: search finds `*` within the 2x2 board. A strip of n squares is worth
//! ⌊n/2⌋ moves to the player that it suits, and no formula is known for other boards.

mod hints;

pub use cgt_core::prelude::*;

use cgt_core::Bounds;
use cgt_core::kit::{
    Board, Census, Direction, GridPosition, GridRules, Links, Negation, Pointing, Rewrite, Squares,
    Starts, Symmetry,
};
use cgt_core::ruleset::Ruleset;

/// A board of any size.
pub type Domineering = GridPosition<Rules>;

/// The rules of [`Domineering`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules;

const LEFT: &[Rewrite] = &[Rewrite::down("..", "##")];
const RIGHT: &[Rewrite] = &[Rewrite::across("..", "##")];

impl GridRules for Rules {
    const SYMMETRY: Symmetry = Symmetry::Mirrors;
    const NEGATION: Negation = Negation::Transposition;
    const POINTING: Pointing = Pointing::Domino;

    #[inline]
    fn options<S: Squares>(board: &Board<S>, player: Player) -> impl Iterator<Item = Board<S>> {
        board.rewritten(player.pick(LEFT, RIGHT))
    }

    /// A square with no free neighbour is dropped.
    #[inline]
    fn links<S: Squares>(board: &Board<S>) -> Option<Links<S>> {
        let (free, lines) = (board.free(), [Direction::East, Direction::South]);
        Some(board.links_from(board.around(&free, &lines)).joining(&free, &free, &lines))
    }

    #[inline]
    fn closed_form<S: Squares>(board: &Board<S>) -> Option<Game> {
        let (rows, columns) = board.size();
        let is_strip = rows.min(columns) == 1 && board.free().count() == rows * columns;
        is_strip.then(|| (i64::from(rows / 2) - i64::from(columns / 2)).into())
    }

    #[inline]
    fn promising_options<S: Squares>(
        board: &Board<S>,
        player: Player,
    ) -> Option<impl Iterator<Item = (i32, Board<S>)>> {
        let before = hints::standing(board);
        Some(
            Self::options(board, player)
                .map(move |option| (player.signed(hints::standing(&option) - before), option)),
        )
    }

    #[inline]
    fn bounds<S: Squares>(board: &Board<S>) -> Option<Bounds> {
        Some(hints::bounds(board))
    }

    #[inline]
    fn size<S: Squares>(board: &Board<S>) -> Option<u32> {
        Some(board.free().count())
    }
}

/// Domineering by name, with its claims.
pub fn ruleset() -> Ruleset {
    let boards = Starts::new::<Domineering>("boards", "both sides up to N", 4, Census::Rectangles);
    Ruleset::new::<Domineering>("domineering")
        .with_rules("Left covers two free squares one above the other, and Right two side by side.")
        .with_notation(
            "MxN, or the rows from the top, joined by /: . is free, and # is not.",
            "2x3",
        )
        .with_play("4x5", "Choose the two squares to cover.")
        .with_domain(boards.not_numbers_from(2).snapshot(4))
}
