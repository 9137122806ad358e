//! A table as aligned text, for snapshots and for terminals.

use std::borrow::Cow;
use std::iter;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::grid::Grid;
use super::pages::Page;
use super::table::Table;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::notation::Notation;
use crate::text::{self, Columns};

const HEADING: [&str; 3] = ["position", "value", "outcome"];

/// Prints a value in an empty text.
type Print<'a> = &'a (dyn Fn(&Game, &mut String) -> Result<()> + Sync);

impl Table {
    /// The table as aligned lines: a grid of values where it has one, or else the position, value
    /// and outcome. The rows are read twice, first for the widths, and none is kept.
    ///
    /// # Errors
    /// If the budget runs out or a value is too long to print, here or in an item.
    pub fn lines(&self, notation: Notation) -> Result<impl Iterator<Item = Result<String>>> {
        let print = move |value: &Game, text: &mut String| {
            value.write_notation(text, notation, &self.budget)
        };
        let (grid, columns) = self.measure(&print)?;
        let count = 1 + grid.as_ref().map_or(self.count(), |grid| grid.rows().len());
        Ok((0..count).map(move |line| match (&grid, line.checked_sub(1)) {
            (Some(grid), _) => Ok(columns.line(&self.grid_entries(grid, line, &print)?)),
            (None, None) => Ok(columns.line(&HEADING)),
            (None, Some(row)) => {
                let ((position, value), mut scratch) = (self.row(row)?, String::new());
                Ok(columns.line(&self.list_entries(&position, &value, &print, &mut scratch)?))
            }
        }))
    }

    /// Writes the [`lines`](Self::lines), with each value as `print` gives it.
    #[doc(hidden)]
    pub fn write_lines<E: From<Error>>(
        &self,
        print: Print<'_>,
        mut write: impl FnMut(&[u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        let (grid, columns) = self.measure(print)?;
        if let Some(grid) = grid {
            return (0..=grid.rows().len()).try_for_each(|line| {
                write((columns.line(&self.grid_entries(&grid, line, print)?) + "\n").as_bytes())
            });
        }
        write((columns.line(&HEADING) + "\n").as_bytes())?;
        let print_row = |position: &str, value: &Game, Page { bytes, scratch }: &mut Page| {
            let entries = self.list_entries(position, value, print, scratch)?;
            columns.for_each_piece(&entries, |piece| bytes.extend_from_slice(piece.as_bytes()));
            bytes.push(b'\n');
            Ok(())
        };
        self.write_rows(print_row, write)
    }

    fn measure(&self, print: Print<'_>) -> Result<(Option<Grid>, Columns)> {
        let grid = self.grid()?;
        let mut columns = Columns::new(if grid.is_some() { |_| true } else { |_| false });
        self.budget.begin("measured", Some(self.count()));
        if let Some(grid) = &grid {
            for line in 0..=grid.rows().len() {
                columns.fit(&self.grid_entries(grid, line, print)?);
            }
        } else {
            let widest = HEADING.map(|heading| AtomicUsize::new(heading.len()));
            let measure_row = |position: &str, value: &Game, page: &mut Page| {
                let entries = self.list_entries(position, value, print, &mut page.scratch)?;
                for (entry, widest) in entries.iter().zip(&widest) {
                    // Threads share a cache line freely only while none writes to it.
                    if entry.len() > widest.load(Relaxed) {
                        widest.fetch_max(text::width(entry), Relaxed);
                    }
                }
                Ok(())
            };
            self.write_rows(measure_row, |_| Ok::<(), Error>(()))?;
            columns.fit_widths(widest.into_iter().map(AtomicUsize::into_inner));
        }
        self.budget.begin("listed", Some(self.count()));
        Ok((grid, columns))
    }

    #[inline]
    fn list_entries<'a>(
        &self,
        position: &'a str,
        value: &Game,
        print: Print<'_>,
        scratch: &'a mut String,
    ) -> Result<[Cow<'a, str>; 3]> {
        // Most positions are plain, and bytes show that faster than characters do.
        let is_plain =
            position.bytes().fold(!position.is_empty(), |all, it| all & it.is_ascii_graphic());
        let position = if is_plain { position.into() } else { text::position(position) };
        scratch.clear();
        print(value, scratch)?;
        Ok([position, scratch.as_str().into(), value.try_outcome(&self.budget)?.as_str().into()])
    }

    fn grid_entries(&self, grid: &Grid, line: usize, print: Print<'_>) -> Result<Vec<String>> {
        let Some(row) = line.checked_sub(1).map(|row| grid.rows()[row]) else {
            let (down, across) = grid.axis_names();
            let columns = grid.columns().iter().map(u64::to_string);
            return Ok(iter::once(format!("{down}\\{across}")).chain(columns).collect());
        };
        let values = self.values_across(grid, row)?.into_iter().map(|value| {
            let mut text = String::new();
            value.map_or(Ok(()), |value| print(&value, &mut text)).map(|()| text)
        });
        iter::once(Ok(row.to_string())).chain(values).collect()
    }
}
