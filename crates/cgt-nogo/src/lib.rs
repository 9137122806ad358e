//! NoGo, which is Go in which nothing may be captured.
//!
//! # Rules
//! A *group* is stones of one colour that are joined along rows and columns. A player places a stone
//! on a free square, so that every group of either colour still touches a free square. These rules
//! reproduce the published values in the tests of other tools, such as MCGS.
//!
//! # Notation
//! The rows run from the top, joined by `/` or `|`. `L` or `x` is Left's stone, and `R` or `o` is
//! Right's. `.` is a free square, and `#` a blocked one. `MxN` is the free board of M rows and N
//! columns. A board on which a group touches no free square is refused, and so is one with more
//! than [`MOST_STONES`].
//!
//! ```
//! use cgt_nogo::{NoGo, Player, Position};
//!
//! assert_eq!("1x2".parse::<NoGo>()?.value()?.to_string(), "*");
//! assert!("L..".parse::<NoGo>()?.options(Player::Right).eq(["L.R".parse()?]));
//! assert!("LR.".parse::<NoGo>().is_err());
//! # Ok::<(), cgt_nogo::Error>(())
//! ```
//!
//! # Claims
//! Not all values are numbers, as search finds on two squares. No formula is known.

pub use cgt_core::prelude::*;

use cgt_core::kit::{
    Board, Census, Direction, GridPosition, GridRules, Links, Negation, Square, Squares, Starts,
    Symmetry,
};
use cgt_core::ruleset::Ruleset;

/// The most stones on a board that is read. Testing its moves takes time by the square of that.
pub const MOST_STONES: u32 = 10_000;

/// A board of any size.
pub type NoGo = GridPosition<Rules>;

/// The rules of [`NoGo`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules;

impl GridRules for Rules {
    const PIECES: [&'static str; 2] = Board::PIECES;
    const STARTS_FREE: bool = true;
    const SYMMETRY: Symmetry = Symmetry::Square;
    const NEGATION: Negation = Negation::Colours;

    #[inline]
    fn options<S: Squares>(board: &Board<S>, player: Player) -> impl Iterator<Item = Board<S>> {
        let friendly = board.free().or(&board.pieces(player));
        let squares = board.around(&friendly, &Direction::STRAIGHT).and(&board.free());
        let placed =
            squares.singles().map(move |square| board.with(&square, Square::piece(player)));
        placed.filter(every_group_breathes)
    }

    /// Stones of different colours matter to each other only through free squares.
    #[inline]
    fn links<S: Squares>(board: &Board<S>) -> Option<Links<S>> {
        let (free, open) = (board.free(), board.open());
        let seeds = board.around(&open, &Direction::STRAIGHT).and(&free);
        Some(with_groups(board, seeds).joining(&free, &open, &Direction::STRAIGHT))
    }

    fn check(board: &Board) -> Result<()> {
        if board.open().count() - board.free().count() > MOST_STONES {
            return Err(Error::limit("the number of stones", MOST_STONES));
        }
        match every_group_breathes(board) {
            true => Ok(()),
            false => Err(Error::input("a group of stones touches no free square")),
        }
    }
}

/// Links that join the stones of each group.
#[inline]
fn with_groups<S: Squares>(board: &Board<S>, seeds: S) -> Links<S> {
    Player::BOTH.into_iter().fold(board.links_from(seeds), |links, player| {
        let stones = board.pieces(player);
        links.joining(&stones, &stones, &[Direction::East, Direction::South])
    })
}

#[inline]
fn every_group_breathes<S: Squares>(board: &Board<S>) -> bool {
    let stones = board.open().without(&board.free());
    let beside_free = board.around(&board.free(), &Direction::STRAIGHT).and(&stones);
    with_groups(board, beside_free).reached() == stones
}

/// NoGo by name, with its claims.
pub fn ruleset() -> Ruleset {
    let boards = Starts::new::<NoGo>("boards", "both sides up to N", 3, Census::Rectangles);
    Ruleset::new::<NoGo>("nogo")
        .with_rules(
            "A player places a stone so that every group of stones, of either colour, still touches \
             a free square.",
        )
        .with_notation("MxN, or the rows from the top, joined by /: L, R, . or #.", "1x2")
        .with_domain(boards.not_numbers_from(2).snapshot(3))
}
