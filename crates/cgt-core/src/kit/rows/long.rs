//! A row of any length.

use std::ops::Range;

use smallvec::SmallVec;

use super::{Row, sealed};
use crate::error::Result;
use crate::kit::Reader;

/// A [`Row`] of any length, with a byte for each cell.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct Long(SmallVec<[u8; 24]>);

impl Long {
    /// Reads cells, as [`Reader::symbol`] does, up to the end or to one of the characters `until`.
    ///
    /// # Errors
    /// If a character is no cell, or the reader's budget runs out.
    pub fn read(
        reader: &mut Reader<'_>,
        noun: &str,
        spellings: &[&str],
        until: &str,
    ) -> Result<Self> {
        let mut cells = SmallVec::new();
        while reader.peek().is_some_and(|next| !until.contains(next)) {
            cells.push(u8::try_from(reader.symbol(noun, spellings)?).unwrap_or(u8::MAX));
        }
        reader.check_room_for(&cells)?;
        Ok(Self(cells).trimmed())
    }

    /// The cells, in order.
    #[inline]
    pub fn as_slice(&self) -> &[u8] {
        &self.0
    }

    fn trimmed(mut self) -> Self {
        let len = self.0.iter().rposition(|&cell| cell != 0).map_or(0, |last| last + 1);
        self.0.truncate(len);
        self
    }
}

impl Clone for Long {
    #[inline]
    fn clone(&self) -> Self {
        // The derived clone copies a cell at a time.
        Self(SmallVec::from_slice(&self.0))
    }
}

impl From<&[u8]> for Long {
    #[inline]
    fn from(cells: &[u8]) -> Self {
        Self(SmallVec::from_slice(cells)).trimmed()
    }
}

impl FromIterator<u8> for Long {
    fn from_iter<I: IntoIterator<Item = u8>>(cells: I) -> Self {
        Self(cells.into_iter().collect()).trimmed()
    }
}

impl sealed::Sealed for Long {
    const IS_PACKED: bool = false;
}

impl Row for Long {
    #[inline]
    fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    fn get(&self, place: usize) -> u8 {
        self.0.get(place).copied().unwrap_or(0)
    }

    #[inline]
    fn places(&self, cell: u8, within: Range<usize>) -> impl DoubleEndedIterator<Item = usize> {
        (within.start..within.end.min(self.len())).filter(move |&place| self.0[place] == cell)
    }

    fn with(mut self, place: usize, cell: u8) -> Self {
        self.0.resize(self.len().max(place + 1), 0);
        self.0[place] = cell;
        self.trimmed()
    }

    fn without(mut self, place: usize) -> Self {
        if place < self.len() {
            self.0.remove(place);
        }
        self.trimmed()
    }

    fn with_gap(mut self, place: usize) -> Self {
        if place < self.len() {
            self.0.insert(place, 0);
        }
        self
    }

    fn suffix(self, start: usize) -> Self {
        Self::from(&self.0[start.min(self.len())..])
    }

    fn prefix(mut self, len: usize) -> Self {
        self.0.truncate(len);
        // A memo may keep this row, and should not keep room for the longer one too.
        self.0.shrink_to_fit();
        self.trimmed()
    }
}
