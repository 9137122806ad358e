//! All rows up to a length, numbered by arithmetic.

use std::fmt;

use super::Word;
use crate::error::{Error, Result};

/// The low bit of each cell of two bits.
const LOW_BITS: u64 = u64::MAX / 3;

/// The numbers of all rows up to a length, packed in a word, from which a
/// [`Family`](crate::Family) is made. Tables list shorter rows first, then in the order of
/// the alphabet.
///
/// A row's number has its cells as digits, the first cell lowest, so a move that shortens the row
/// or shifts cells towards its start lowers the number. Without gaps, the digits run from 1.
///
/// Every method must be given the same `W`.
pub struct RowNumbering {
    has_gaps: bool,
    base: usize,
    /// The number of the first row of each length, and lastly the count.
    starts: Vec<usize>,
    /// For each byte of a word, what each pattern adds to the row's number.
    weights: Box<[[usize; 256]; 8]>,
    /// The cells of one byte that spell each number, in ordinary digits.
    digits: Vec<u8>,
}

impl RowNumbering {
    /// So few that the weights of a word's eight bytes add without overflow.
    const MOST_ROWS: usize = usize::MAX / 8;

    /// The rows of up to `len` cells that use the cells 1 to `kinds`, and the blank too if they
    /// have gaps.
    ///
    /// # Errors
    /// If such rows do not fit in a word.
    pub fn new<W: Word>(len: usize, kinds: u8, has_gaps: bool) -> Result<Self> {
        let kinds = usize::from(kinds);
        if len > W::CAPACITY {
            return Err(Error::limit(format_args!("the size {len}"), W::CAPACITY));
        }
        if !(1..1 << W::BITS).contains(&kinds) || kinds + usize::from(has_gaps) < 2 {
            return Err(Error::input(format_args!(
                "a packed family cannot have {kinds} kinds of cell"
            )));
        }
        let base = kinds + usize::from(has_gaps);
        let (mut starts, mut of_length) = (vec![0_usize, 1], kinds);
        for _ in 0..len {
            starts.push(starts[starts.len() - 1].saturating_add(of_length));
            of_length = of_length.saturating_mul(base);
        }
        let count = starts[starts.len() - 1];
        if count > Self::MOST_ROWS {
            return Err(Error::limit("the number of positions", Self::MOST_ROWS));
        }
        let value = |byte: u8| {
            let cells = W::from_word(byte.into());
            let mut digits = cells.cells().rev().map(usize::from);
            digits.try_fold(0, |value, digit| (digit <= kinds).then_some(value * base + digit))
        };
        let ordinary =
            |&byte: &u8| W::from_word(byte.into()).cells().all(|cell| usize::from(cell) < base);
        let digits: Vec<u8> = (0..=u8::MAX).filter(ordinary).collect();
        let weights = Box::new([0, 1, 2, 3, 4, 5, 6, 7].map(|place| {
            let scale = digits.len().saturating_pow(place);
            std::array::from_fn(|byte| {
                let value = value(byte.to_le_bytes()[0]);
                value.map_or(count, |value| value.saturating_mul(scale).min(count))
            })
        }));
        Ok(Self { has_gaps, base, starts, weights, digits })
    }

    /// The cells that spell a number in ordinary digits, lowest first.
    #[inline]
    fn spell<W: Word>(&self, number: usize) -> u64 {
        if self.base == 1 << W::BITS {
            return number as u64;
        }
        // A constant divisor needs no division.
        match self.base {
            2 => self.spell_bytes::<16>(number as u64),
            _ => self.spell_bytes::<81>(number as u64),
        }
    }

    /// `BYTE` is the base to the power of the four cells in a byte.
    #[inline]
    fn spell_bytes<const BYTE: u64>(&self, number: u64) -> u64 {
        let byte = |place: u32| {
            let digit = (number / BYTE.pow(place) % BYTE).to_le_bytes()[0];
            u64::from(self.digits[usize::from(digit)]) << (8 * place)
        };
        let low: u64 = (0..4).map(byte).sum();
        if number < BYTE.pow(4) { low } else { low + (4..8).map(byte).sum::<u64>() }
    }

    /// The length of the row with this number, and its rank among the rows of that length.
    #[inline]
    fn locate(&self, index: usize) -> (usize, usize) {
        let len = self.starts.iter().rposition(|&start| start <= index).unwrap_or(0);
        (len, index - self.starts[len])
    }

    /// A word with 1 in each of its first `len` cells.
    #[inline]
    fn ones<W: Word>(len: usize) -> u64 {
        ((1 << (len * W::BITS)) - 1) / ((1 << W::BITS) - 1)
    }

    #[inline]
    fn reversed<W: Word>(word: u64, len: usize) -> u64 {
        let bits = word.reverse_bits() >> 1 >> (63 - len * W::BITS);
        if W::BITS == 1 { bits } else { (bits & LOW_BITS) << 1 | bits >> 1 & LOW_BITS }
    }

    /// How many rows there are.
    #[inline]
    pub fn count(&self) -> usize {
        self.starts[self.starts.len() - 1]
    }

    /// The row with this number.
    #[inline]
    pub fn row<W: Word>(&self, index: usize) -> W {
        let word = if self.has_gaps {
            self.spell::<W>(index)
        } else {
            let (len, rank) = self.locate(index);
            self.spell::<W>(rank) + Self::ones::<W>(len)
        };
        W::from_word(word)
    }

    /// The number of a row. One that is not numbered gets [`count`](Self::count) or more.
    #[inline]
    pub fn index<W: Word>(&self, row: W) -> usize {
        let word = row.word();
        if W::BITS == 1 {
            return usize::try_from(word).unwrap_or(usize::MAX);
        }
        let filled = ((word | word >> 1) & LOW_BITS) * 3;
        if !self.has_gaps && filled & filled.wrapping_add(1) != 0 {
            return usize::MAX;
        }
        let weight = |place: usize| self.weights[place][usize::from(word.to_le_bytes()[place])];
        let low: usize = (0..4).map(weight).sum();
        if word >> 32 == 0 { low } else { low + (4..8).map(weight).sum::<usize>() }
    }

    /// The row at this place in a table.
    #[inline]
    pub fn listed<W: Word>(&self, row: usize) -> W {
        let (len, rank) = self.locate(row);
        let word = if self.has_gaps && len > 0 {
            // The last cell is the one that cannot be blank.
            let (earlier, last) = match self.base - 1 {
                1 => (rank, 0),
                2 => (rank / 2, rank % 2),
                _ => (rank / 3, rank % 3),
            };
            Self::reversed::<W>(self.spell::<W>(earlier), len - 1)
                | (last as u64 + 1) << ((len - 1) * W::BITS)
        } else {
            Self::reversed::<W>(self.spell::<W>(rank), len) + Self::ones::<W>(len)
        };
        W::from_word(word)
    }
}

impl fmt::Debug for RowNumbering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RowNumbering")
            .field("len", &(self.starts.len() - 2))
            .finish_non_exhaustive()
    }
}
