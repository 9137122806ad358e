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

mod hints;

pub use cgt_core::prelude::*;

use cgt_core::kit::{
    Board, Census, Direction, GridPosition, GridRules, Links, Negation, Square, Squares, Starts,
    Symmetry,
};
use cgt_core::ruleset::Ruleset;
use cgt_core::{Bounds, ByPlayer};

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
    const JOINS_RUNS: bool = true;

    #[inline]
    fn options<S: Squares>(board: &Board<S>, player: Player) -> impl Iterator<Item = Board<S>> {
        let squares = legal_squares(board)[player].clone();
        squares.singles().map(move |square| board.with(&square, Square::piece(player)))
    }

    /// Stones of different colours matter to each other only through free squares.
    #[inline]
    fn links<S: Squares>(board: &Board<S>) -> Option<Links<S>> {
        let (free, open) = (board.free(), board.open());
        let seeds = board.around(&open, &Direction::STRAIGHT).and(&free);
        Some(with_groups(board, seeds).joining(&free, &open, &Direction::STRAIGHT))
    }

    #[inline]
    fn promising_options<S: Squares>(
        board: &Board<S>,
        player: Player,
    ) -> Option<impl Iterator<Item = (i32, Board<S>)>> {
        let before = hints::standing(board, player);
        Some(
            Self::options(board, player)
                .map(move |option| (hints::standing(&option, player) - before, option)),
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

/// A stone needs a free neighbour, or a friendly group that keeps one. Nor may it take the last
/// free neighbour of an enemy group.
#[inline]
fn legal_squares<S: Squares>(board: &Board<S>) -> ByPlayer<S> {
    let free = board.free();
    let around = |squares: &S| board.around(squares, &Direction::STRAIGHT);
    let (mut once, mut twice) = (S::default(), S::default());
    for direction in Direction::STRAIGHT {
        let beside = board.step(&free, direction);
        (twice, once) = (twice.or(&once.and(&beside)), once.or(&beside));
    }
    let stones = board.open().without(&free);
    let mut doubtful = once.and(&stones).without(&with_groups(board, twice.and(&stones)).reached());
    let mut with_one_liberty = S::default();
    while let Some(stone) = doubtful.clone().singles().next() {
        let group = with_groups(board, stone).reached();
        if around(&group).and(&free).count() == 1 {
            with_one_liberty = with_one_liberty.or(&group);
        }
        doubtful = doubtful.without(&group);
    }
    ByPlayer::from_fn(|player| {
        let breathing = once.or(&around(&board.pieces(player).without(&with_one_liberty)));
        let capturing = around(&board.pieces(player.opponent()).and(&with_one_liberty));
        breathing.and(&free).without(&capturing)
    })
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
        .with_play("3x3", "Choose the square for your stone.")
        .with_domain(boards.not_numbers_from(2).snapshot(3))
}
