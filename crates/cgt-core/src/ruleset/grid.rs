//! A table laid out by two numbers.

use std::collections::BTreeSet;

use crate::budget::Budget;
use crate::error::Result;

/// Where the rows of a [`Table`](super::Table) stand in a grid.
#[derive(Clone, Debug)]
pub struct Grid {
    names: (String, String),
    rows: Vec<u64>,
    columns: Vec<u64>,
    /// In order of place. Cells are read in that order, so a search stays in the cache.
    cells: Vec<((u64, u64), usize)>,
}

impl Grid {
    pub(super) fn new(
        names: (&str, &str),
        count: usize,
        place_of: &dyn Fn(usize) -> (u64, u64),
        budget: &Budget,
    ) -> Result<Self> {
        let (mut rows, mut columns, mut cells) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
        for listed in 0..count {
            budget.check()?;
            let (row, column) = place_of(listed);
            rows.insert(row);
            columns.insert(column);
            budget.push(&mut cells, ((row, column), listed))?;
        }
        cells.sort_unstable();
        let names = (names.0.to_owned(), names.1.to_owned());
        Ok(Self { names, rows: Vec::from_iter(rows), columns: Vec::from_iter(columns), cells })
    }

    /// What the number of a row stands for, and what that of a column does.
    pub fn axis_names(&self) -> (&str, &str) {
        (&self.names.0, &self.names.1)
    }

    /// The numbers down the side, in order.
    pub fn rows(&self) -> &[u64] {
        &self.rows
    }

    /// The numbers along the top, in order.
    pub fn columns(&self) -> &[u64] {
        &self.columns
    }

    /// The row of the table that stands here, if these two numbers are a position.
    pub fn cell(&self, row: u64, column: u64) -> Option<usize> {
        let up_to = &self.cells[..self.cells.partition_point(|&(place, _)| place <= (row, column))];
        up_to.last().filter(|&&(place, _)| place == (row, column)).map(|&(_, listed)| listed)
    }
}
