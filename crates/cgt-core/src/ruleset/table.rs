//! The values of a whole family, read a row at a time.

use std::fmt;
use std::ops::Range;

use super::grid::Grid;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::search::{Family, Position, Solved, Solver};

/// How many rows are read at a time.
const BATCH: usize = 128;

/// The positions of a [`Domain`](super::Domain) in their natural order, with their values.
///
/// Rows can be read in any order, from any thread, and nothing is held for a row but its value.
pub struct Table {
    rows: Box<dyn Rows>,
    pub(super) budget: Budget,
}

#[derive(Clone)]
pub(super) struct Axes<P> {
    pub(super) names: (&'static str, &'static str),
    pub(super) place: fn(&P) -> (u64, u64),
}

trait Rows: Send + Sync {
    fn count(&self) -> usize;
    fn read(&self, rows: Range<usize>, batch: &mut Batch, budget: &Budget) -> Result<()>;
    fn grid(&self, budget: &Budget) -> Result<Option<Grid>>;
}

/// Some rows, in buffers that are reused, since allocating for each takes longer than its search.
#[derive(Default)]
pub(super) struct Batch {
    values: Vec<Game>,
    /// The positions, end to end.
    text: Vec<u8>,
    ends: Vec<usize>,
}

impl Batch {
    fn text(&self) -> &str {
        str::from_utf8(&self.text).expect("positions are printed in UTF-8")
    }
}

enum Values<F> {
    Searched(Box<Solved<F>>),
    ByFormula(F),
}

struct Listing<F: Family> {
    values: Values<F>,
    axes: Option<Axes<F::Position>>,
}

impl Table {
    pub(super) fn new<F: Family>(
        family: F,
        by_formula: bool,
        axes: Option<Axes<F::Position>>,
        budget: &Budget,
    ) -> Result<Self> {
        let count = family.count();
        let values = if by_formula {
            Values::ByFormula(family)
        } else {
            Values::Searched(Box::new(Solved::new(family, budget)?))
        };
        budget.begin("listed", Some(count));
        Ok(Self { rows: Box::new(Listing { values, axes }), budget: budget.clone() })
    }

    /// A table of these rows. With `axes`, they are a square grid, numbered from 1, row by row.
    pub(crate) fn of_rows(
        rows: Vec<(String, Game)>,
        axes: Option<(&'static str, &'static str)>,
        budget: &Budget,
    ) -> Self {
        budget.begin("listed", Some(rows.len()));
        Self { rows: Box::new(Given { rows, axes }), budget: budget.clone() }
    }

    /// How many rows there are: one for each distinct position.
    pub fn count(&self) -> usize {
        self.rows.count()
    }

    /// The position and the value in one row.
    ///
    /// # Errors
    /// If the budget that the table was made with runs out.
    ///
    /// # Panics
    /// If `row` is not below [`count`](Self::count).
    pub fn row(&self, row: usize) -> Result<(String, Game)> {
        assert!(row < self.count(), "row {row} is past the end of the table");
        let mut batch = Batch::default();
        self.read(row..row + 1, &mut batch)?;
        Ok((batch.text().to_owned(), batch.values.remove(0)))
    }

    /// Visits each position and its value in order, with no allocation for a row.
    ///
    /// # Errors
    /// If `visit` fails, or the budget that the table was made with runs out.
    pub fn for_each_row<E: From<Error>>(
        &self,
        visit: impl FnMut(&str, &Game) -> Result<(), E>,
    ) -> Result<(), E> {
        self.visit(0..self.count(), &mut Batch::default(), visit)
    }

    pub(super) fn visit<E: From<Error>>(
        &self,
        rows: Range<usize>,
        batch: &mut Batch,
        mut visit: impl FnMut(&str, &Game) -> Result<(), E>,
    ) -> Result<(), E> {
        for first in rows.clone().step_by(BATCH) {
            self.read(first..rows.end.min(first + BATCH), batch)?;
            let (text, mut start) = (batch.text(), 0);
            for (&end, value) in batch.ends.iter().zip(&batch.values) {
                visit(&text[start..end], value)?;
                start = end;
            }
        }
        Ok(())
    }

    /// The value in each cell of one row of a grid.
    pub(super) fn values_across(&self, grid: &Grid, row: u64) -> Result<Vec<Option<Game>>> {
        let mut batch = Batch::default();
        let value = |&column: &u64| {
            let Some(listed) = grid.cell(row, column) else { return Ok(None) };
            self.read(listed..listed + 1, &mut batch).map(|()| batch.values.pop())
        };
        grid.columns().iter().map(value).collect()
    }

    fn read(&self, rows: Range<usize>, batch: &mut Batch) -> Result<()> {
        self.budget.check()?;
        batch.values.clear();
        batch.text.clear();
        batch.ends.clear();
        self.rows.read(rows.clone(), batch, &self.budget)?;
        self.budget.advance(rows.len());
        Ok(())
    }

    /// The table laid out as a grid, where a position is two numbers.
    ///
    /// # Errors
    /// If the budget that the table was made with runs out.
    pub fn grid(&self) -> Result<Option<Grid>> {
        self.rows.grid(&self.budget)
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("count", &self.count()).finish_non_exhaustive()
    }
}

impl<F: Family> Listing<F> {
    fn family(&self) -> &F {
        match &self.values {
            Values::Searched(solved) => solved.family(),
            Values::ByFormula(family) => family,
        }
    }
}

impl<F: Family> Rows for Listing<F> {
    fn count(&self) -> usize {
        self.family().count()
    }

    fn read(&self, rows: Range<usize>, batch: &mut Batch, budget: &Budget) -> Result<()> {
        let positions: Vec<_> = rows.map(|row| self.family().listed(row)).collect();
        for position in &positions {
            // Rows are scattered over the memo, so their cells are fetched while they are spelled.
            if let Values::Searched(solved) = &self.values {
                solved.expect(position);
            }
            self.family().spell(position, &mut batch.text);
            batch.ends.push(batch.text.len());
        }
        positions.iter().try_for_each(|position| match &self.values {
            Values::Searched(solved) => solved.push_value(position, &mut batch.values, budget),
            Values::ByFormula(_) => {
                let formula = position.closed_form(budget)?;
                batch.values.push(formula.map_or_else(|| Solver::new(budget).value(position), Ok)?);
                Ok(())
            }
        })
    }

    fn grid(&self, budget: &Budget) -> Result<Option<Grid>> {
        let Some(Axes { names, place }) = self.axes else { return Ok(None) };
        let place_of = |row| place(&self.family().listed(row));
        Grid::new(names, self.count(), &place_of, budget).map(Some)
    }
}

struct Given {
    rows: Vec<(String, Game)>,
    axes: Option<(&'static str, &'static str)>,
}

impl Rows for Given {
    fn count(&self) -> usize {
        self.rows.len()
    }

    fn read(&self, rows: Range<usize>, batch: &mut Batch, _: &Budget) -> Result<()> {
        for (position, value) in &self.rows[rows] {
            batch.values.push(value.clone());
            batch.text.extend(position.bytes());
            batch.ends.push(batch.text.len());
        }
        Ok(())
    }

    fn grid(&self, budget: &Budget) -> Result<Option<Grid>> {
        let side = self.count().isqrt();
        let place_of = |row: usize| ((row / side + 1) as u64, (row % side + 1) as u64);
        self.axes.map(|names| Grid::new(names, side * side, &place_of, budget)).transpose()
    }
}
