//! What a game on a board says of itself.

use std::fmt::Debug;
use std::hash::Hash;
use std::iter::Empty;

use super::board::Board;
use super::links::Links;
use super::squares::Squares;
use crate::error::Result;
use crate::game::Game;
use crate::picture::Cell;
use crate::player::Player;
use crate::position::Bounds;

/// The ways of turning a board over that keep each player's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// No way does.
    None,
    /// Left to right, and top to bottom.
    Mirrors,
    /// Those, and changing rows for columns: all eight symmetries of a square.
    Square,
}

/// The change to a board that gives each player the other's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Negation {
    /// No change does.
    None,
    /// Swapping the colours of the pieces.
    Colours,
    /// Swapping the colours, and turning the board half round.
    ColoursAndHalfTurn,
    /// Changing rows for columns.
    Transposition,
}

/// Which squares a player points at, to make a move on the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pointing {
    /// Any that their piece leaves, then any that it comes to, and then any that are blocked.
    Path,
    /// The one that is left free.
    Lifted,
    /// The two that are blocked, in either order. They are then drawn as a domino: Left's if it is upright.
    Domino,
}

/// The rules of a game on a board. Implement it on a unit struct, and
/// [`GridPosition`](super::GridPosition) is the game's position type. Only
/// [`options`](Self::options) is required.
///
/// ```
/// use cgt_core::kit::{Board, Direction, GridPosition, GridRules, Links, Square, Squares, Symmetry};
/// use cgt_core::{Player, Position};
///
/// /// Obstruction: block a free square, and all the squares round it.
/// #[derive(Clone, Debug, PartialEq, Eq, Hash)]
/// struct Obstruction;
///
/// impl GridRules for Obstruction {
///     const SYMMETRY: Symmetry = Symmetry::Square;
///
///     fn options<S: Squares>(board: &Board<S>, _: Player) -> impl Iterator<Item = Board<S>> {
///         board.free().singles().map(|chosen| {
///             board.with(&board.around(&chosen, &Direction::ALL).or(&chosen), Square::Blocked)
///         })
///     }
///
///     fn links<S: Squares>(board: &Board<S>) -> Option<Links<S>> {
///         let free = board.free();
///         Some(board.links_from(board.free()).joining(&free, &free, &Direction::ALL))
///     }
/// }
///
/// // On one row this is Dawson's Chess, whose values have the period 34.
/// let value = |text: &str| text.parse::<GridPosition<Obstruction>>()?.value();
/// assert_eq!(value("1x5")?.to_string(), "*3");
/// assert_eq!(value("1x134")?, value("1x100")?);
/// # Ok::<(), cgt_core::Error>(())
/// ```
pub trait GridRules: Clone + Debug + Eq + Hash + Send + Sync + 'static {
    /// The characters that are read as Left's piece and as Right's, in either case, and first the
    /// ASCII one that is printed. By default there are no pieces. The usual ones are
    /// [`Board::PIECES`].
    const PIECES: [&'static str; 2] = ["", ""];

    /// Whether play starts from a board that is all free, which is then printed as `MxN`.
    const STARTS_FREE: bool = Self::PIECES[0].is_empty();

    /// Whether the rows are separate games, so that a position is most often one row.
    const HAS_LANES: bool = false;

    /// Boards that this turns into each other are searched once.
    const SYMMETRY: Symmetry = Symmetry::None;

    /// A board and its negative are searched once.
    const NEGATION: Negation = Negation::None;

    /// Whether, on a board of one row, like pieces that stand side by side act as one piece.
    const JOINS_RUNS: bool = false;

    /// How a move is made on the picture.
    const POINTING: Pointing = Pointing::Path;

    /// The board after each of the player's moves. A blocked square must be like one off the board.
    fn options<S: Squares>(board: &Board<S>, player: Player) -> impl Iterator<Item = Board<S>>;

    /// Which squares touch, or `None` to keep the board whole. As for
    /// [`Position::components`](crate::Position::components), the parts together must have the
    /// board's game tree, and the links of a part must keep all of it.
    #[inline]
    fn links<S: Squares>(board: &Board<S>) -> Option<Links<S>> {
        let _ = board;
        None
    }

    /// As [`Position::closed_form`](crate::Position::closed_form).
    #[inline]
    fn closed_form<S: Squares>(board: &Board<S>) -> Option<Game> {
        let _ = board;
        None
    }

    /// As [`Position::promising_options`](crate::Position::promising_options).
    #[inline]
    fn promising_options<S: Squares>(
        board: &Board<S>,
        player: Player,
    ) -> Option<impl Iterator<Item = (i32, Board<S>)>> {
        let _ = (board, player);
        None::<Empty<_>>
    }

    /// As [`Position::bounds`](crate::Position::bounds).
    #[inline]
    fn bounds<S: Squares>(board: &Board<S>) -> Option<Bounds> {
        let _ = board;
        None
    }

    /// As [`Position::size`](crate::Position::size).
    #[inline]
    fn size<S: Squares>(board: &Board<S>) -> Option<u32> {
        let _ = board;
        None
    }

    /// Checks that a board which has been read is a position.
    ///
    /// # Errors
    /// If it is none.
    fn check(board: &Board) -> Result<()> {
        let _ = board;
        Ok(())
    }

    /// How the player's piece is drawn.
    fn drawn(player: Player) -> Cell {
        Cell::Piece(player)
    }
}
