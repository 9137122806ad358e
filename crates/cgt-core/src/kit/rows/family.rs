//! All positions of a row game up to a length.

use std::fmt;
use std::marker::PhantomData;

use super::{RowNumbering, RowPosition, RowRules, RowSpelling};
use crate::error::Result;
use crate::position::Family;

/// Every row up to a length, packed in a word. Tables list shorter rows first, then in the order of
/// the alphabet.
///
/// A row's number has its cells as digits, the first cell lowest, so a move that shortens the row
/// or shifts cells towards its start lowers the number.
pub struct RowFamily<Rules> {
    numbering: RowNumbering,
    spelling: RowSpelling,
    rules: PhantomData<Rules>,
}

impl<Rules: RowRules> RowFamily<Rules> {
    /// The rows of up to `len` cells that use the first `kinds` cells of the alphabet after the
    /// blank, and the blank too if the alphabet spells it.
    ///
    /// # Errors
    /// If such rows do not fit in a word.
    pub fn new(len: usize, kinds: u8) -> Result<Self> {
        let numbering = RowNumbering::new::<Rules::Word>(len, kinds, Rules::ALPHABET.has_gaps())?;
        let spelling = RowSpelling::new::<Rules::Word>(&Rules::ALPHABET.symbols());
        Ok(Self { numbering, spelling, rules: PhantomData })
    }
}

impl<Rules: RowRules> Family for RowFamily<Rules> {
    type Position = RowPosition<Rules, Rules::Word>;

    #[inline]
    fn count(&self) -> usize {
        self.numbering.count()
    }

    #[inline]
    fn position(&self, index: usize) -> Self::Position {
        RowPosition::new(self.numbering.row(index))
    }

    #[inline]
    fn index(&self, position: &Self::Position) -> usize {
        self.numbering.index(*position.row())
    }

    #[inline]
    fn is_member_at(&self, _: usize, _: &Self::Position) -> bool {
        true
    }

    #[inline]
    fn listed(&self, row: usize) -> Self::Position {
        RowPosition::new(self.numbering.listed(row))
    }

    #[inline]
    fn spell(&self, member: &Self::Position, text: &mut Vec<u8>) {
        self.spelling.spell(*member.row(), text);
    }
}

impl<Rules> fmt::Debug for RowFamily<Rules> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("RowFamily").field(&self.numbering).finish()
    }
}
