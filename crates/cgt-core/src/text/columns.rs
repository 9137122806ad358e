//! Rows of text with their columns aligned.

use std::iter;

/// A longer entry sticks out of its column, rather than widen every line.
const WIDEST_COLUMN: usize = 60;
const GAP: usize = 2;

/// The widths of some columns. Rows are shown to it twice, so that none need be kept.
#[derive(Clone, Debug)]
pub struct Columns {
    widths: Vec<usize>,
    is_flush_right: fn(usize) -> bool,
}

impl Columns {
    /// Columns that are flush left, but for those whose numbers, from 0, are picked out.
    pub fn new(is_flush_right: fn(usize) -> bool) -> Self {
        Self { widths: Vec::new(), is_flush_right }
    }

    /// Widens the columns to hold this row.
    pub fn fit(&mut self, row: &[String]) {
        self.widths.resize(self.widths.len().max(row.len()), 0);
        for (width, entry) in self.widths.iter_mut().zip(row) {
            *width = entry.chars().count().min(WIDEST_COLUMN).max(*width);
        }
    }

    /// A row that has been fitted, as one line.
    pub fn line(&self, row: &[String]) -> String {
        let mut line = String::with_capacity(self.widths.iter().map(|width| width + GAP).sum());
        for (column, (entry, &width)) in row.iter().zip(&self.widths).enumerate() {
            let padding = width.saturating_sub(entry.chars().count());
            let before = if (self.is_flush_right)(column) { padding } else { 0 };
            line.extend(iter::repeat_n(' ', before));
            line.push_str(entry);
            line.extend(iter::repeat_n(' ', padding - before + GAP));
        }
        line.truncate(line.trim_end().len());
        line
    }
}

/// The lines of rows that are all at hand.
pub fn aligned(
    rows: &[impl AsRef<[String]>],
    is_flush_right: fn(usize) -> bool,
) -> impl Iterator<Item = String> {
    let mut columns = Columns::new(is_flush_right);
    rows.iter().for_each(|row| columns.fit(row.as_ref()));
    rows.iter().map(move |row| columns.line(row.as_ref()))
}
