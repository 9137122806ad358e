//! Clobber, a game whose positions are all all-small.
//!
//! # Rules
//! A player moves one of their stones onto an enemy stone next to it in a row or a column, which is
//! removed. These rules reproduce the published values in the tests of other tools, such as CGSuite.
//!
//! # Notation
//! The rows run from the top, joined by `/` or `|`. `L` or `x` is Left's stone, and `R` or `o` is
//! Right's. `.` is a free square and `#` a blocked one, and no stone ever moves to either.
//!
//! ```
//! use cgt_clobber::{Clobber, Player, Position};
//!
//! let row: Clobber = "LLR".parse()?;
//! assert_eq!(row.value()?.to_string(), "^");
//! assert!(row.options(Player::Right).eq(["LR.".parse()?]));
//! # Ok::<(), cgt_clobber::Error>(())
//! ```
//!
//! # Claims
//! Every value is all-small, since two stones that touch give each player a move. No formula is
//! known.

mod hints;

pub use cgt_core::prelude::*;

use cgt_core::Bounds;
use cgt_core::kit::{
    Board, Census, Direction, GridPosition, GridRules, Links, Negation, Rewrite, Squares, Starts,
    Symmetry,
};
use cgt_core::ruleset::{Check, Claim, Ruleset};
use cgt_core::verify::ValueClass;

/// A board of any size.
pub type Clobber = GridPosition<Rules>;

/// The rules of [`Clobber`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules;

const LEFT: &[Rewrite] = &[
    Rewrite::across("LR", ".L"),
    Rewrite::across("RL", "L."),
    Rewrite::down("LR", ".L"),
    Rewrite::down("RL", "L."),
];
const RIGHT: &[Rewrite] = &[
    Rewrite::across("RL", ".R"),
    Rewrite::across("LR", "R."),
    Rewrite::down("RL", ".R"),
    Rewrite::down("LR", "R."),
];

impl GridRules for Rules {
    const PIECES: [&'static str; 2] = Board::PIECES;
    const SYMMETRY: Symmetry = Symmetry::Square;
    const NEGATION: Negation = Negation::Colours;

    #[inline]
    fn options<S: Squares>(board: &Board<S>, player: Player) -> impl Iterator<Item = Board<S>> {
        board.rewritten(player.pick(LEFT, RIGHT))
    }

    /// Stones touch stones, and a clump of one colour is dropped.
    #[inline]
    fn links<S: Squares>(board: &Board<S>) -> Option<Links<S>> {
        let (left, right) = (board.pieces(Player::Left), board.pieces(Player::Right));
        let (stones, threatened) = (left.or(&right), board.around(&left, &Direction::STRAIGHT));
        let lines = [Direction::East, Direction::South];
        Some(board.links_from(threatened.and(&right)).joining(&stones, &stones, &lines))
    }

    #[inline]
    fn promising_options<S: Squares>(
        board: &Board<S>,
        player: Player,
    ) -> Option<impl Iterator<Item = (i32, Board<S>)>> {
        let before = hints::standing(board, player);
        let promise =
            move |it: &Board<S>| hints::standing(it, player) - before + hints::balance(it);
        Some(Self::options(board, player).map(move |option| (promise(&option), option)))
    }

    #[inline]
    fn bounds<S: Squares>(_: &Board<S>) -> Option<Bounds> {
        Some(Bounds::INFINITESIMAL)
    }

    #[inline]
    fn size<S: Squares>(board: &Board<S>) -> Option<u32> {
        Some(board.open().count() - board.free().count())
    }
}

/// Clobber by name, with its claims.
pub fn ruleset() -> Ruleset {
    let description = "full boards of up to N squares";
    let boards = Starts::new::<Clobber>("boards", description, 9, Census::Boards("LR"))
        .claim(
            Claim::new("all values are all-small", "its rules"),
            Check::all_in(ValueClass::AllSmall),
        )
        .not_numbers_from(2)
        .snapshot(4);
    Ruleset::new::<Clobber>("clobber")
        .with_rules(
            "A player moves one of their stones onto an enemy stone next to it in a row or a \
             column, which is removed.",
        )
        .with_notation("The rows from the top, joined by /: L, R, or . for no stone.", "LLR")
        .with_play("LRLRL/RLRLR/LRLRL", "Choose your stone, and then the enemy stone.")
        .with_domain(boards)
}
