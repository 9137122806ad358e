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
    /// The number of the first board of each shape, by its outline: a bit for the number of
    /// squares up to the end of each row.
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
                let outline = widths.iter().rev().fold(0, |above, width| (above | 1) << width);
                boards.starts.insert(outline, start);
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
        let (mut squares, mut outline, mut colouring) = (0, 0, 0);
        for row in &board.rows {
            let below = squares;
            squares += row.len();
            if squares > MOST_SQUARES {
                return usize::MAX;
            }
            outline |= 1 << squares;
            // The poison has no digit, so those of the rows above it are one place lower.
            for column in row.places(Alphabet::piece(Player::Right), 0..usize::MAX) {
                colouring |= 1 << (squares - 1 - column - usize::from(below > 0));
            }
        }
        self.starts.get(&outline).map_or(usize::MAX, |start| start + colouring)
    }

    #[inline]
    fn is_member_at(&self, _: usize, _: &Narrow) -> bool {
        true
    }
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
