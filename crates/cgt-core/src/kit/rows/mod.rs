//! Games played on a row of cells, with the rules written once for rows of any length and for rows
//! packed in a word.

mod family;
mod long;
mod numbering;
mod packed;
mod position;
mod spelling;

use std::fmt::{self, Debug};
use std::hash::Hash;
use std::ops::Range;

pub use family::RowFamily;
pub use long::Long;
pub use numbering::RowNumbering;
pub use packed::{Packed, Word};
pub use position::{Alphabet, RowPosition, RowRules};
pub use spelling::RowSpelling;

/// A row of small cells, counted from 0. A cell of 0 is blank, and a row ends at its last cell that
/// is not blank.
///
/// Under [`RowRules`] a row never grows, so what fits a [`Packed`] row keeps fitting. The trait is sealed.
pub trait Row:
    Clone + Default + Debug + Eq + Hash + Send + Sync + 'static + sealed::Sealed
{
    /// The number of cells, up to the last that is not blank.
    fn len(&self) -> usize;

    /// Whether every cell is blank.
    #[inline]
    fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The cell at a place, which is blank past the end.
    fn get(&self, place: usize) -> u8;

    /// The cells, in order.
    #[inline]
    fn cells(&self) -> impl DoubleEndedIterator<Item = u8> + ExactSizeIterator + Clone {
        (0..self.len()).map(|place| self.get(place))
    }

    /// The places that hold `cell`, in order, among those in `within` that are before the end.
    fn places(&self, cell: u8, within: Range<usize>) -> impl DoubleEndedIterator<Item = usize>;

    /// The row with another cell at a place.
    #[must_use]
    fn with(self, place: usize, cell: u8) -> Self;

    /// The row with a cell taken out, and the gap closed.
    #[must_use]
    fn without(self, place: usize) -> Self;

    /// The row with a blank put in at a place, and the cells from there on moved along.
    #[must_use]
    fn with_gap(self, place: usize) -> Self;

    /// The first `len` cells.
    #[must_use]
    fn prefix(self, len: usize) -> Self;

    /// The cells from a place on, moved to the start.
    #[must_use]
    fn suffix(self, start: usize) -> Self;

    /// Prints the row, padded to any width. `symbols[cell]` is the ASCII character of a cell.
    ///
    /// # Errors
    /// If the formatter fails.
    #[inline]
    fn print(&self, symbols: &[u8], f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (len, mut short, mut long) = (self.len(), [0; 64], Vec::new());
        let text = short.get_mut(..len).unwrap_or_else(|| {
            long.resize(len, 0);
            &mut long
        });
        let spelled = self.cells().map(|cell| symbols[usize::from(cell)]);
        text.iter_mut().zip(spelled).for_each(|(byte, symbol)| *byte = symbol);
        f.pad(std::str::from_utf8(text).map_err(|_| fmt::Error)?)
    }

    /// The same cells in a word, or `None` if they do not fit or are in a word already.
    fn pack<W: Word>(&self) -> Option<W> {
        let fits = !Self::IS_PACKED
            && self.len() <= W::CAPACITY
            && self.cells().all(|cell| usize::from(cell) < 1 << W::BITS);
        let cells = self.cells().enumerate();
        fits.then(|| cells.fold(W::default(), |word, (place, cell)| word.with(place, cell)))
    }
}

mod sealed {
    pub trait Sealed {
        /// Whether the row is already as cheap as a row can be.
        const IS_PACKED: bool;
    }
}
