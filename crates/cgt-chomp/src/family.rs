//! All boards up to a number of squares, numbered by shape and then by colouring.

use ahash::AHashMap;
use cgt_core::kit::{Alphabet, Packed, Row};
use cgt_core::{Error, Family, Player, Result};

use crate::position::{Narrow, POISON};

/// A row of this many squares still fits in a word.
const MOST_SQUARES: usize = 31;

/// Every colouring of every shape, smaller shapes first, so that every move lowers the number.
///
/// A colouring is a binary number: a digit for each square but the poison, in printed order, with 1
/// for Right.
pub(crate) struct Boards {
    shapes: Vec<Shape>,
    /// The number of the first board of each shape, by its [`outline`].
    starts: AHashMap<u64, usize>,
    count: usize,
}

struct Shape {
    /// The lengths of the rows, from the bottom up.
    widths: Vec<usize>,
    /// The number of the first board of this shape.
    start: usize,
}

impl Boards {
    pub(crate) fn new(size: usize) -> Result<Self> {
        if size > MOST_SQUARES {
            return Err(Error::limit(format_args!("the size {size}"), MOST_SQUARES));
        }
        let mut boards = Self { shapes: Vec::new(), starts: AHashMap::new(), count: 0 };
        for squares in 1..=size {
            for widths in partitions(squares, squares) {
                let start = boards.count;
                boards.count = start
                    .checked_add(1 << (squares - 1))
                    .ok_or_else(|| Error::limit("the number of positions", usize::MAX))?;
                boards.starts.insert(outline(widths.iter().copied()), start);
                boards.shapes.push(Shape { widths, start });
            }
        }
        Ok(boards)
    }
}

impl Family for Boards {
    type Position = Narrow;

    fn count(&self) -> usize {
        self.count
    }

    fn position(&self, index: usize) -> Narrow {
        let shape = &self.shapes[self.shapes.partition_point(|shape| shape.start <= index) - 1];
        let mut colouring = index - shape.start;
        let rows = shape.widths.iter().enumerate().map(|(row, &width)| {
            (0..width).rev().fold(Packed::default(), |squares, column| {
                if (row, column) == (0, 0) {
                    return squares.with(column, POISON);
                }
                let owner = Player::BOTH[colouring % 2];
                colouring /= 2;
                squares.with(column, Alphabet::piece(owner))
            })
        });
        Narrow { rows: rows.collect() }
    }

    #[inline]
    fn index(&self, board: &Narrow) -> usize {
        let widths = board.rows.iter().map(Row::len);
        if widths.clone().sum::<usize>() > MOST_SQUARES {
            return usize::MAX;
        }
        let Some(start) = self.starts.get(&outline(widths)) else { return usize::MAX };
        let squares = board.rows.iter().rev().flat_map(Row::cells).filter_map(Alphabet::owner);
        start + squares.fold(0, |colouring, owner| 2 * colouring + owner.orient(0, 1).0)
    }
}

/// A shape in one word: each row as a 1, and a 0 for each further square.
#[inline]
fn outline(widths: impl Iterator<Item = usize>) -> u64 {
    widths.fold(0, |outline, width| (2 * outline + 1) << (width - 1))
}

/// The ways to lay `squares` in rows of at most `widest`, with no row longer than the one before.
fn partitions(squares: usize, widest: usize) -> Vec<Vec<usize>> {
    if squares == 0 {
        return vec![Vec::new()];
    }
    let starting_with = |width| {
        let above = partitions(squares - width, width);
        above.into_iter().map(move |above| [vec![width], above].concat())
    };
    (1..=widest.min(squares)).rev().flat_map(starting_with).collect()
}
