//! A table as aligned text, for snapshots and for terminals.

use std::iter;

use super::table::{Grid, Table};
use crate::error::Result;
use crate::game::Game;
use crate::notation::Notation;
use crate::text::{self, Columns};

type Print<'a> = &'a dyn Fn(&Game) -> Result<String>;

impl Table {
    /// The table as aligned lines: a grid of values where it has one, or else the position, value
    /// and outcome. The rows are read twice, first for the widths, and none is kept.
    ///
    /// # Errors
    /// If the budget runs out or a value is too long to print, here or in an item.
    pub fn lines(&self, notation: Notation) -> Result<impl Iterator<Item = Result<String>>> {
        self.lines_with(move |value| value.to_notation(notation, &self.budget))
    }

    /// As [`lines`](Self::lines), with each value as `print` gives it.
    #[doc(hidden)]
    pub fn lines_with(
        &self,
        print: impl Fn(&Game) -> Result<String>,
    ) -> Result<impl Iterator<Item = Result<String>>> {
        let grid = self.grid()?;
        let mut columns = Columns::new(if grid.is_some() { |_| true } else { |_| false });
        let count = 1 + grid.as_ref().map_or(self.count(), |grid| grid.rows().len());
        let entries = move |line| match &grid {
            Some(grid) => self.grid_entries(grid, line, &print),
            None => self.list_entries(line, &print),
        };
        self.budget.begin("measured", Some(self.count()));
        for line in 0..count {
            columns.fit(&entries(line)?);
        }
        self.budget.begin("listed", Some(self.count()));
        Ok((0..count).map(move |line| Ok(columns.line(&entries(line)?))))
    }

    fn list_entries(&self, line: usize, print: Print<'_>) -> Result<Vec<String>> {
        let Some(row) = line.checked_sub(1) else {
            return Ok(["position", "value", "outcome"].map(String::from).into());
        };
        let (position, value) = self.row(row)?;
        // Most positions are plain, and a table has too many to copy each.
        let is_plain = !position.is_empty() && position.bytes().all(|it| it.is_ascii_graphic());
        let position = if is_plain { position } else { text::position(&position).into_owned() };
        let outcome = value.try_outcome(&self.budget)?.to_string();
        Ok(vec![position, print(&value)?, outcome])
    }

    fn grid_entries(&self, grid: &Grid, line: usize, print: Print<'_>) -> Result<Vec<String>> {
        let columns = grid.columns().iter();
        let Some(row) = line.checked_sub(1).map(|row| grid.rows()[row]) else {
            let (down, across) = grid.axis_names();
            return Ok(iter::once(format!("{down}\\{across}"))
                .chain(columns.map(u64::to_string))
                .collect());
        };
        let values = columns.map(|&column| {
            let Some(listed) = grid.cell(row, column) else { return Ok(String::new()) };
            print(&self.row(listed)?.1)
        });
        iter::once(Ok(row.to_string())).chain(values).collect()
    }
}
