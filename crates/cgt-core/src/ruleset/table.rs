//! The values of a whole family, read a row at a time.

use std::fmt;
use std::ops::Range;

use super::grid::Grid;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::position::{Family, Position};
use crate::solve::{Solved, Solver};

/// How many rows are read at a time.
const BATCH: usize = 128;

/// The positions of a [`Domain`](super::Domain) in their natural order, with their values.
///
/// Rows can be read in any order, from any thread, and nothing is held for a row but its value.
pub struct Table {
    rows: Box<dyn Rows>,
    budget: Budget,
}

#[derive(Clone)]
pub(super) struct Axes<P> {
    pub(super) names: (String, String),
    pub(super) place: fn(&P) -> (u64, u64),
}

trait Rows: Send + Sync {
    fn count(&self) -> usize;
    fn read(&self, rows: Range<usize>, batch: &mut Batch, budget: &Budget) -> Result<()>;
    fn value(&self, row: usize, budget: &Budget) -> Result<Game>;
    fn grid(&self, budget: &Budget) -> Result<Option<Grid>>;
}

/// Some rows, in buffers that are reused, since allocating for each takes longer than its search.
#[derive(Default)]
struct Batch {
    values: Vec<Game>,
    /// The positions, end to end.
    text: Vec<u8>,
    ends: Vec<usize>,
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
    /// The values of a family's members, by search.
    ///
    /// # Errors
    /// If the budget runs out, play can repeat a position, or the family is not closed.
    pub fn of<F: Family>(family: F, budget: &Budget) -> Result<Self> {
        Self::new(family, false, None, budget)
    }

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

    /// The value in one row.
    ///
    /// # Errors
    /// If the budget that the table was made with runs out.
    ///
    /// # Panics
    /// If `row` is not below [`count`](Self::count).
    pub fn value(&self, row: usize) -> Result<Game> {
        assert!(row < self.count(), "row {row} is past the end of the table");
        self.budget.check()?;
        self.rows.value(row, &self.budget).inspect(|_| self.budget.advance(1))
    }

    /// Visits each position and its value in order, with no allocation for a row.
    ///
    /// # Errors
    /// If `visit` fails, or the budget that the table was made with runs out.
    pub fn for_each_row<E: From<Error>>(
        &self,
        visit: impl FnMut(&str, &Game) -> Result<(), E>,
    ) -> Result<(), E> {
        self.for_each_row_in(0..self.count(), visit)
    }

    /// Visits those of these rows that the table has, so that threads can each take some.
    ///
    /// # Errors
    /// As for [`for_each_row`](Self::for_each_row).
    pub fn for_each_row_in<E: From<Error>>(
        &self,
        rows: Range<usize>,
        mut visit: impl FnMut(&str, &Game) -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut batch, last) = (Batch::default(), rows.end.min(self.count()));
        for first in (rows.start..last).step_by(BATCH) {
            let (text, ends, values) = self.read(first..last.min(first + BATCH), &mut batch)?;
            let mut start = 0;
            for (&end, value) in ends.iter().zip(values) {
                visit(&text[start..end], value)?;
                start = end;
            }
        }
        Ok(())
    }

    fn read<'a>(
        &self,
        rows: Range<usize>,
        batch: &'a mut Batch,
    ) -> Result<(&'a str, &'a [usize], &'a [Game])> {
        self.budget.check()?;
        batch.values.clear();
        batch.text.clear();
        batch.ends.clear();
        self.rows.read(rows.clone(), batch, &self.budget)?;
        self.budget.advance(rows.len());
        let text = str::from_utf8(&batch.text).expect("positions are printed in UTF-8");
        Ok((text, &batch.ends, &batch.values))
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
            Values::ByFormula(_) => by_formula(position, budget).map(|it| batch.values.push(it)),
        })
    }

    fn value(&self, row: usize, budget: &Budget) -> Result<Game> {
        match &self.values {
            Values::Searched(solved) => solved.value(&solved.family().listed(row), budget),
            Values::ByFormula(family) => by_formula(&family.listed(row), budget),
        }
    }

    fn grid(&self, budget: &Budget) -> Result<Option<Grid>> {
        let Some(Axes { names, place }) = &self.axes else { return Ok(None) };
        let place_of = |row| place(&self.family().listed(row));
        Grid::new((&names.0, &names.1), self.count(), &place_of, budget).map(Some)
    }
}

#[inline]
fn by_formula(position: &impl Position, budget: &Budget) -> Result<Game> {
    position.closed_form(budget)?.map_or_else(|| Solver::new(budget).value(position), Ok)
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

    fn value(&self, row: usize, _: &Budget) -> Result<Game> {
        Ok(self.rows[row].1.clone())
    }

    fn grid(&self, budget: &Budget) -> Result<Option<Grid>> {
        let side = self.count().isqrt();
        let place_of = |row: usize| ((row / side + 1) as u64, (row % side + 1) as u64);
        self.axes.map(|names| Grid::new(names, side * side, &place_of, budget)).transpose()
    }
}
