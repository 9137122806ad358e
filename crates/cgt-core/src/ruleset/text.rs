//! A table as aligned text, for snapshots and for terminals.

use std::iter;

use super::table::{Grid, Table};
use crate::error::Result;
use crate::notation::Notation;

/// A longer entry sticks out of its column, rather than widen every line.
const WIDEST_COLUMN: usize = 60;

impl Table {
    /// The table as aligned lines: a grid of values where it has one, or else the position, value
    /// and outcome. The rows are read twice, first for the widths, and none is kept.
    ///
    /// # Errors
    /// If the budget runs out or a value is too long to print, here or in an item.
    pub fn lines(&self, notation: Notation) -> Result<impl Iterator<Item = Result<String>>> {
        let grid = self.grid()?;
        let is_grid = grid.is_some();
        let count = 1 + grid.as_ref().map_or(self.count(), |grid| grid.rows().len());
        let entries = move |line| match &grid {
            Some(grid) => self.grid_entries(grid, line, notation),
            None => self.list_entries(line, notation),
        };
        let mut widths = Vec::new();
        self.budget.begin("measured", Some(self.count()));
        for line in 0..count {
            let entries = entries(line)?;
            widths.resize(entries.len(), 0);
            for (width, entry) in widths.iter_mut().zip(entries) {
                *width = entry.chars().count().min(WIDEST_COLUMN).max(*width);
            }
        }
        self.budget.begin("listed", Some(self.count()));
        Ok((0..count).map(move |line| {
            let mut text = String::new();
            for (entry, &width) in entries(line)?.iter().zip(&widths) {
                let padding = width.saturating_sub(entry.chars().count());
                let before = if is_grid { padding } else { 0 };
                text.extend(iter::repeat_n(' ', before));
                text.push_str(entry);
                text.extend(iter::repeat_n(' ', padding - before + 2));
            }
            text.truncate(text.trim_end().len());
            Ok(text)
        }))
    }

    fn list_entries(&self, line: usize, notation: Notation) -> Result<Vec<String>> {
        let Some(row) = line.checked_sub(1) else {
            return Ok(["position", "value", "outcome"].map(String::from).into());
        };
        let (mut position, value) = self.row(row)?;
        if position.is_empty() {
            position.push_str("(empty)");
        }
        let outcome = value.try_outcome(&self.budget)?.to_string();
        Ok(vec![position, value.to_notation(notation, &self.budget)?, outcome])
    }

    fn grid_entries(&self, grid: &Grid, line: usize, notation: Notation) -> Result<Vec<String>> {
        let columns = grid.columns().iter();
        let Some(row) = line.checked_sub(1).map(|row| grid.rows()[row]) else {
            let (down, across) = grid.axis_names();
            return Ok(iter::once(format!("{down}\\{across}"))
                .chain(columns.map(u64::to_string))
                .collect());
        };
        let values = columns.map(|&column| {
            let Some(listed) = grid.cell(row, column) else { return Ok(String::new()) };
            self.row(listed)?.1.to_notation(notation, &self.budget)
        });
        iter::once(Ok(row.to_string())).chain(values).collect()
    }
}
