//! A row in one word.

use std::ops::Range;

use super::{Row, sealed};

/// A [`Row`] in one word, with `BITS` bits for each cell. `BITS` is 1 or 2.
///
/// # Panics
/// Its methods panic rather than lose a cell that does not fit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Packed<const BITS: usize>(u64);

/// A [`Packed`] row of either width. The trait is sealed.
pub trait Word: Row + Copy + bits::Bits {}

impl Word for Packed<1> {}
impl Word for Packed<2> {}

pub(super) mod bits {
    pub trait Bits: Sized {
        const BITS: usize;
        /// The most cells that fit. One is kept spare, so that no shift is by the whole word.
        const CAPACITY: usize = 64 / Self::BITS - 1;

        fn from_word(word: u64) -> Self;
        fn word(&self) -> u64;
    }
}

impl<const BITS: usize> bits::Bits for Packed<BITS> {
    const BITS: usize = BITS;

    #[inline]
    fn from_word(word: u64) -> Self {
        Self(word)
    }

    #[inline]
    fn word(&self) -> u64 {
        self.0
    }
}

impl<const BITS: usize> Packed<BITS> {
    const CELL: u64 = (1 << BITS) - 1;
    /// The low bit of every cell.
    const ONES: u64 = u64::MAX / Self::CELL;
    const CAPACITY: usize = <Self as bits::Bits>::CAPACITY;

    /// The row that these bits spell, the first cell lowest.
    #[inline]
    pub fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The bits of the row.
    #[inline]
    pub fn to_bits(self) -> u64 {
        self.0
    }

    /// The bits of the first `len` cells.
    #[inline]
    fn before(len: usize) -> u64 {
        (1 << (len.min(Self::CAPACITY) * BITS)) - 1
    }
}

impl<const BITS: usize> sealed::Sealed for Packed<BITS> {
    const IS_PACKED: bool = true;
}

impl<const BITS: usize> Row for Packed<BITS> {
    #[inline]
    fn len(&self) -> usize {
        (64 - self.0.leading_zeros() as usize).div_ceil(BITS)
    }

    #[inline]
    fn get(&self, place: usize) -> u8 {
        if place < Self::CAPACITY {
            (self.0 >> (place * BITS) & Self::CELL).to_le_bytes()[0]
        } else {
            0
        }
    }

    #[inline]
    fn places(&self, cell: u8, within: Range<usize>) -> impl DoubleEndedIterator<Item = usize> {
        if u64::from(cell) > Self::CELL {
            return Places::<BITS>(0);
        }
        let different = self.0 ^ (Self::ONES * u64::from(cell));
        let equal = !(different | different >> (BITS - 1)) & Self::ONES;
        let end = if cell == 0 { within.end.min(self.len()) } else { within.end };
        Places(equal & Self::before(end) & !Self::before(within.start))
    }

    #[inline]
    fn with(self, place: usize, cell: u8) -> Self {
        assert!(place < Self::CAPACITY && u64::from(cell) <= Self::CELL, "the cell does not fit");
        let shift = place * BITS;
        Self(self.0 & !(Self::CELL << shift) | u64::from(cell) << shift)
    }

    #[inline]
    fn without(self, place: usize) -> Self {
        let kept = Self::before(place);
        Self(self.0 & kept | self.0 >> BITS & !kept)
    }

    #[inline]
    fn with_gap(self, place: usize) -> Self {
        let kept = Self::before(place);
        let word = self.0 & kept | (self.0 & !kept) << BITS;
        assert!(word <= Self::before(Self::CAPACITY), "the row does not fit");
        Self(word)
    }

    #[inline]
    fn prefix(self, len: usize) -> Self {
        Self(self.0 & Self::before(len))
    }

    #[inline]
    fn suffix(self, start: usize) -> Self {
        Self(self.0 >> (start.min(Self::CAPACITY) * BITS))
    }
}

/// The cells whose low bit is set.
struct Places<const BITS: usize>(u64);

impl<const BITS: usize> Iterator for Places<BITS> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let bit = (self.0 != 0).then(|| self.0.trailing_zeros())?;
        self.0 &= self.0 - 1;
        Some(bit as usize / BITS)
    }
}

impl<const BITS: usize> DoubleEndedIterator for Places<BITS> {
    #[inline]
    fn next_back(&mut self) -> Option<usize> {
        let bit = self.0.checked_ilog2()?;
        self.0 ^= 1 << bit;
        Some(bit as usize / BITS)
    }
}
