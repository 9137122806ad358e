//! Rows of text with their columns aligned.

use std::fmt::Write;

/// A longer entry sticks out of its column, rather than widen every line.
const WIDEST_COLUMN: usize = 60;
const GAP: usize = 2;

/// The widths of some columns. Rows are shown to it twice, so that none need be kept.
#[derive(Clone, Debug)]
pub(crate) struct Columns {
    widths: Vec<usize>,
    is_flush_right: fn(usize) -> bool,
}

impl Columns {
    /// Columns that are flush left, but for those whose numbers, from 0, are picked out.
    pub(crate) fn new(is_flush_right: fn(usize) -> bool) -> Self {
        Self { widths: Vec::new(), is_flush_right }
    }

    /// Widens the columns to hold this row.
    pub(crate) fn fit(&mut self, row: &[impl AsRef<str>]) {
        self.fit_widths(row.iter().map(|entry| width(entry.as_ref())));
    }

    pub(crate) fn fit_widths(&mut self, row: impl ExactSizeIterator<Item = usize>) {
        self.widths.resize(self.widths.len().max(row.len()), 0);
        for (width, needed) in self.widths.iter_mut().zip(row) {
            *width = needed.min(WIDEST_COLUMN).max(*width);
        }
    }

    /// A row that has been fitted, as one line.
    pub(crate) fn line(&self, row: &[impl AsRef<str>]) -> String {
        let mut line = String::with_capacity(self.widths.iter().map(|width| width + GAP).sum());
        let _ = self.try_for_each_piece(row, |piece| line.write_str(piece));
        line.truncate(line.trim_end().len());
        line
    }

    /// Visits each entry of a row that has been fitted, and the spaces before it.
    #[inline]
    pub(crate) fn try_for_each_piece<E>(
        &self,
        row: &[impl AsRef<str>],
        mut visit: impl FnMut(&str) -> Result<(), E>,
    ) -> Result<(), E> {
        const SPACES: &str = match str::from_utf8(&[b' '; 2 * WIDEST_COLUMN + GAP]) {
            Ok(spaces) => spaces,
            Err(_) => unreachable!(),
        };
        let mut owed = 0;
        for (column, (entry, &room)) in row.iter().zip(&self.widths).enumerate() {
            let padding = room.saturating_sub(width(entry.as_ref()));
            let before = if (self.is_flush_right)(column) { padding } else { 0 };
            visit(&SPACES[..owed + before])?;
            visit(entry.as_ref())?;
            owed = padding - before + GAP;
        }
        Ok(())
    }
}

#[inline]
pub(crate) fn width(entry: &str) -> usize {
    if entry.is_ascii() { entry.len() } else { entry.chars().count() }
}

/// The lines of rows that are all at hand.
pub(crate) fn aligned(
    rows: &[impl AsRef<[String]>],
    is_flush_right: fn(usize) -> bool,
) -> impl Iterator<Item = String> {
    let mut columns = Columns::new(is_flush_right);
    rows.iter().for_each(|row| columns.fit(row.as_ref()));
    rows.iter().map(move |row| columns.line(row.as_ref()))
}
