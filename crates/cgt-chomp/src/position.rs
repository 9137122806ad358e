//! A board, its moves and its picture.

use cgt_core::kit::{Alphabet, Long, Packed, Row};
use cgt_core::picture::{Cell, Draw, Gesture, Picture, Place};
use cgt_core::{Play, Player, Position, Result, Visitor};
use smallvec::SmallVec;

/// The cell of the poison square. The players' cells are their [`Alphabet::piece`]s.
pub(crate) const POISON: u8 = 3;

/// A row and a column, counted from the poison square.
pub(crate) type Square = (usize, usize);

/// A board that is narrow enough to have each row in a word.
pub(crate) type Narrow = Chomp<Packed<2>>;

/// A board of any size. `R` holds one row, and the default holds any length.
///
/// A move is the row and the column of the bite, counted from the poison square at `(0, 0)`.
///
/// ```
/// use cgt_chomp::{Chomp, Play, Player};
///
/// let board: Chomp = "LRL/RRL/XLR".parse()?;
/// assert_eq!(board.play(Player::Right, (1, 1)), Some("L/R/XLR".parse()?));
/// assert_eq!(board.play(Player::Left, (1, 1)), None);
/// # Ok::<(), cgt_chomp::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Chomp<R = Long> {
    /// From the bottom up. None is empty, or longer than the one before.
    pub(crate) rows: SmallVec<[R; 12]>,
}

impl<R: Row> Position for Chomp<R> {
    #[inline]
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.moves(player).filter_map(move |bite| self.play(player, bite))
    }

    fn delegate<V: Visitor>(&self, visitor: V) -> Option<V::Output> {
        let rows: Option<_> = self.rows.iter().map(Row::pack).collect();
        rows.map(|rows| visitor.visit(&Narrow { rows }))
    }
}

impl<R: Row> Play for Chomp<R> {
    type Move = (usize, usize);

    #[inline]
    fn moves(&self, player: Player) -> impl Iterator<Item = Square> {
        self.rows.iter().enumerate().flat_map(move |(row, squares)| {
            squares.places(Alphabet::piece(player), 0..usize::MAX).map(move |column| (row, column))
        })
    }

    #[inline]
    fn play(&self, player: Player, (row, column): Square) -> Option<Self> {
        (self.rows.get(row)?.get(column) == Alphabet::piece(player)).then(|| {
            let height = if column == 0 { row } else { self.rows.len() };
            let mut rows: SmallVec<_> = self.rows[..height].into();
            for squares in &mut rows[row..] {
                *squares = std::mem::take::<R>(squares).prefix(column);
            }
            Self { rows }
        })
    }
}

impl<R: Row> Draw for Chomp<R> {
    fn picture(&self) -> Result<Picture> {
        let drawn = |square| Alphabet::owner(square).map_or(Cell::Poison, Cell::Square);
        Picture::board(self.rows.iter().rev().map(|row| row.cells().map(drawn)))
    }

    fn gestures(&self, player: Player, _: &[Self]) -> Vec<Gesture> {
        let bite = |(option, (row, column))| {
            Gesture::new(option, [Place::Cell(self.rows.len() - 1 - row, column)])
        };
        self.moves(player).enumerate().map(bite).collect()
    }
}
