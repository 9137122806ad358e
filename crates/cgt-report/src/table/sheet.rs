//! A table's rows, with their values printed.

use std::io::{self, BufWriter, Write};
use std::iter;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use cgt_core::notation::Notation;
use cgt_core::ruleset::{Grid, Table};
use cgt_core::{Budget, Error, ErrorKind, Game};
use serde::Serialize;

use super::pages;
use crate::error::Result;
use crate::printed::{Printed, abbreviation};

pub(super) const BUFFER_BYTES: usize = 64 << 10;
pub(super) const HEADER: [&str; 3] = ["position", "value", "outcome"];

#[derive(Serialize)]
pub(super) struct Row<'a> {
    pub(super) position: &'a str,
    pub(super) value: &'a Printed,
    pub(super) outcome: &'static str,
}

pub(super) struct Sheet<'a> {
    pub(super) table: &'a Table,
    pub(super) printer: Printer<'a>,
}

pub(super) struct Printer<'a> {
    pub(super) notation: Notation,
    pub(super) budget: &'a Budget,
    /// Why some value was abbreviated: the least reason, which no order of threads changes.
    refusal: Mutex<Option<Error>>,
}

impl<'a> Printer<'a> {
    pub(super) fn new(notation: Notation, budget: &'a Budget) -> Self {
        Self { notation, budget, refusal: Mutex::default() }
    }

    /// Prints a value into a buffer that is reused, since allocating takes longer than its search.
    #[inline(always)]
    pub(super) fn print(&self, game: &Game, mut buffer: String) -> cgt_core::Result<Printed> {
        buffer.clear();
        match game.write_notation(&mut buffer, self.notation, self.budget) {
            Err(error) if error.kind() == ErrorKind::Limit => {
                self.note(error);
                Ok(Printed::Abbreviated(abbreviation(game)))
            }
            result => result.map(|()| Printed::Whole(buffer)),
        }
    }

    #[cold]
    fn note(&self, error: Error) {
        let mut refusal = self.refusal.lock().unwrap_or_else(PoisonError::into_inner);
        if refusal.as_ref().is_none_or(|earlier| error.message() < earlier.message()) {
            *refusal = Some(error);
        }
    }

    /// Fails if some value was abbreviated, since the table is then not whole.
    pub(super) fn finish(self) -> Result<()> {
        let marked = |error: Error| error.with_help("each such value is marked in its row").into();
        self.refusal
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner)
            .map(marked)
            .map_or(Ok(()), Err)
    }
}

impl<'a> Sheet<'a> {
    pub(super) fn new(table: &'a Table, notation: Notation, budget: &'a Budget) -> Self {
        Self { table, printer: Printer::new(notation, budget) }
    }

    /// Writes each row as `print` lays it out, on any thread.
    pub(super) fn write_rows(
        &self,
        out: &mut dyn Write,
        print: impl Fn(&mut BufWriter<&mut dyn Write>, Row<'_>) -> io::Result<()> + Sync,
    ) -> Result<()> {
        self.write_pages(out, &|rows, out, budget| {
            let mut out = BufWriter::with_capacity(BUFFER_BYTES, out);
            self.for_each_row(rows, budget, |row| Ok(print(&mut out, row)?))?;
            Ok(out.flush()?)
        })
    }

    pub(super) fn write_pages(&self, out: &mut dyn Write, print: pages::Print<'_>) -> Result<()> {
        pages::write(self.table.count(), print, self.printer.budget, out)
    }

    #[inline]
    pub(super) fn for_each_row(
        &self,
        rows: Range<usize>,
        budget: &Budget,
        mut visit: impl FnMut(Row<'_>) -> Result<()>,
    ) -> Result<()> {
        let mut buffer = String::new();
        self.table.for_each_row_in(rows, |position, game| {
            budget.check()?;
            let value = self.printer.print(game, std::mem::take(&mut buffer))?;
            let outcome = game.try_outcome(self.printer.budget)?.as_str();
            visit(Row { position, value: &value, outcome })?;
            buffer = value.into_string();
            Ok(())
        })
    }

    /// The number of one row of a grid, and then its values as `show` gives them.
    pub(super) fn grid_row(
        &self,
        grid: &Grid,
        row: u64,
        show: impl Fn(Printed) -> String,
    ) -> Result<Vec<String>> {
        let values = grid.columns().iter().map(|&column| {
            let Some(listed) = grid.cell(row, column) else { return Ok(String::new()) };
            Ok(show(self.printer.print(&self.table.value(listed)?, String::new())?))
        });
        iter::once(Ok(row.to_string())).chain(values).collect()
    }
}
