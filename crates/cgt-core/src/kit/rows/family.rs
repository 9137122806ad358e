//! All rows up to a length, numbered by arithmetic.

use std::fmt;
use std::marker::PhantomData;

use super::packed::bits::Bits;
use super::{Row, RowPosition, RowRules};
use crate::error::{Error, Result};
use crate::search::Family;

/// The low bit of each cell of two bits.
const LOW_BITS: u64 = u64::MAX / 3;

/// Every row up to a length, packed in a word. Tables list shorter rows first, then in the order of
/// the alphabet.
///
/// A row's number has its cells as digits, the first cell lowest, so a move that shortens the row
/// or shifts cells towards its start lowers the number. Without gaps, the digits run from 1.
pub struct RowFamily<Rules> {
    base: usize,
    /// The number of the first row of each length, and lastly the count.
    starts: Vec<usize>,
    /// For each byte of a word, what each pattern adds to the row's number.
    weights: Box<[[usize; 256]; 8]>,
    /// The cells of one byte that spell each number, in ordinary digits.
    digits: Vec<u8>,
    rules: PhantomData<Rules>,
}

impl<Rules: RowRules> RowFamily<Rules> {
    const BITS: usize = Rules::Word::BITS;
    const HAS_GAPS: bool = Rules::ALPHABET.has_gaps();
    /// So few that the weights of a word's eight bytes add without overflow.
    const MOST_ROWS: usize = usize::MAX / 8;

    /// The rows of up to `len` cells that use the first `kinds` cells of the alphabet after the
    /// blank, and the blank too if the alphabet spells it.
    ///
    /// # Errors
    /// If such rows do not fit in a word.
    pub fn new(len: usize, kinds: u8) -> Result<Self> {
        let kinds = usize::from(kinds);
        if len > Rules::Word::CAPACITY {
            return Err(Error::limit(format_args!("the size {len}"), Rules::Word::CAPACITY));
        }
        if !(1..1 << Self::BITS).contains(&kinds) || kinds + usize::from(Self::HAS_GAPS) < 2 {
            return Err(Error::input(format_args!(
                "a packed family cannot have {kinds} kinds of cell"
            )));
        }
        let base = kinds + usize::from(Self::HAS_GAPS);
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
            let cells = Rules::Word::from_word(byte.into());
            let mut digits = cells.cells().rev().map(usize::from);
            digits.try_fold(0, |value, digit| (digit <= kinds).then_some(value * base + digit))
        };
        let ordinary = |&byte: &u8| {
            Rules::Word::from_word(byte.into()).cells().all(|cell| usize::from(cell) < base)
        };
        let digits: Vec<u8> = (0..=u8::MAX).filter(ordinary).collect();
        let weights = Box::new([0, 1, 2, 3, 4, 5, 6, 7].map(|place| {
            let scale = digits.len().saturating_pow(place);
            std::array::from_fn(|byte| {
                let value = value(byte.to_le_bytes()[0]);
                value.map_or(count, |value| value.saturating_mul(scale).min(count))
            })
        }));
        Ok(Self { base, starts, weights, digits, rules: PhantomData })
    }

    /// The cells that spell a number in ordinary digits, lowest first.
    #[inline]
    fn spell(&self, mut number: usize) -> u64 {
        if self.base == 1 << Self::BITS {
            return number as u64;
        }
        let (mut word, mut shift) = (0, 0);
        while number >= self.digits.len() {
            word |= u64::from(self.digits[number % self.digits.len()]) << shift;
            (number, shift) = (number / self.digits.len(), shift + 8);
        }
        word | u64::from(self.digits[number]) << shift
    }

    /// The length of the row with this number, and its rank among the rows of that length.
    #[inline]
    fn locate(&self, index: usize) -> (usize, usize) {
        let len = self.starts.iter().rposition(|&start| start <= index).unwrap_or(0);
        (len, index - self.starts[len])
    }

    /// A word with 1 in each of its first `len` cells.
    #[inline]
    fn ones(len: usize) -> u64 {
        ((1 << (len * Self::BITS)) - 1) / ((1 << Self::BITS) - 1)
    }

    #[inline]
    fn reversed(word: u64, len: usize) -> u64 {
        let bits = word.reverse_bits() >> 1 >> (63 - len * Self::BITS);
        if Self::BITS == 1 { bits } else { (bits & LOW_BITS) << 1 | bits >> 1 & LOW_BITS }
    }
}

impl<Rules: RowRules> Family for RowFamily<Rules> {
    type Position = RowPosition<Rules, Rules::Word>;

    #[inline]
    fn count(&self) -> usize {
        self.starts[self.starts.len() - 1]
    }

    #[inline]
    fn position(&self, index: usize) -> Self::Position {
        let word = if Self::HAS_GAPS {
            self.spell(index)
        } else {
            let (len, rank) = self.locate(index);
            self.spell(rank) + Self::ones(len)
        };
        RowPosition::new(Rules::Word::from_word(word))
    }

    #[inline]
    fn index(&self, position: &Self::Position) -> usize {
        let word = position.row().word();
        if Self::BITS == 1 {
            return usize::try_from(word).unwrap_or(usize::MAX);
        }
        let filled = ((word | word >> 1) & LOW_BITS) * 3;
        if !Self::HAS_GAPS && filled & filled.wrapping_add(1) != 0 {
            return usize::MAX;
        }
        let weight = |place: usize| self.weights[place][usize::from(word.to_le_bytes()[place])];
        let low: usize = (0..4).map(weight).sum();
        if word >> 32 == 0 { low } else { low + (4..8).map(weight).sum::<usize>() }
    }

    #[inline]
    fn listed(&self, row: usize) -> Self::Position {
        let (len, rank) = self.locate(row);
        let word = if Self::HAS_GAPS && len > 0 {
            // The last cell is the one that cannot be blank.
            let kinds = self.base - 1;
            let last = (rank % kinds + 1) as u64;
            Self::reversed(self.spell(rank / kinds), len - 1) | last << ((len - 1) * Self::BITS)
        } else {
            Self::reversed(self.spell(rank), len) + Self::ones(len)
        };
        RowPosition::new(Rules::Word::from_word(word))
    }
}

impl<Rules> fmt::Debug for RowFamily<Rules> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RowFamily").field("len", &(self.starts.len() - 2)).finish_non_exhaustive()
    }
}
