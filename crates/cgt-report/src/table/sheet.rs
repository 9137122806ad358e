//! A table's rows, with their values printed.

use std::cell::RefCell;
use std::io;

use cgt_core::notation::Notation;
use cgt_core::ruleset::Table;
use cgt_core::{Budget, Error, ErrorKind, Game};
use serde::Serialize;

use crate::error::Result;
use crate::printed::{Printed, abbreviation};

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
    /// Why the first value that was abbreviated could not be printed.
    refusal: RefCell<Option<Error>>,
}

impl<'a> Printer<'a> {
    pub(super) fn new(notation: Notation, budget: &'a Budget) -> Self {
        Self { notation, budget, refusal: RefCell::default() }
    }

    /// Prints a value into a buffer that is reused, since allocating takes longer than its search.
    #[inline(always)]
    pub(super) fn print(&self, game: &Game, mut buffer: String) -> cgt_core::Result<Printed> {
        buffer.clear();
        match game.write_notation(&mut buffer, self.notation, self.budget) {
            Err(error) if error.kind() == ErrorKind::Limit => {
                self.refusal.borrow_mut().get_or_insert(error);
                Ok(Printed::Abbreviated(abbreviation(game)))
            }
            result => result.map(|()| Printed::Whole(buffer)),
        }
    }

    /// Fails if some value was abbreviated, since the table is then not whole.
    pub(super) fn finish(self) -> Result<()> {
        let marked = |error: Error| error.with_help("each such value is marked in its row").into();
        self.refusal.into_inner().map(marked).map_or(Ok(()), Err)
    }
}

impl<'a> Sheet<'a> {
    pub(super) fn new(table: &'a Table, notation: Notation, budget: &'a Budget) -> Self {
        Self { table, printer: Printer::new(notation, budget) }
    }

    pub(super) fn for_each_row(
        &self,
        mut write: impl FnMut(Row<'_>) -> io::Result<()>,
    ) -> Result<()> {
        let mut buffer = String::new();
        self.table.for_each_row(|position, game| {
            let value = self.printer.print(game, std::mem::take(&mut buffer))?;
            write(Row {
                position,
                value: &value,
                outcome: game.try_outcome(self.printer.budget)?.as_str(),
            })?;
            if let Printed::Whole(text) = value {
                buffer = text;
            }
            Ok(())
        })
    }
}
