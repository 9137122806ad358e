//! A table's rows, with their values printed.

use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

use cgt_core::notation::Notation;
use cgt_core::ruleset::{Page, Table};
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

    /// Writes each row as `print` lays it out in memory, on any thread.
    pub(super) fn write_rows(
        &self,
        out: &mut dyn Write,
        print: impl Fn(&mut Vec<u8>, Row<'_>) -> io::Result<()> + Sync,
    ) -> Result<()> {
        let print_row = |position: &str, game: &Game, page: &mut Page| {
            let value = self.printer.print(game, std::mem::take(&mut page.scratch))?;
            let outcome = game.try_outcome(self.printer.budget)?.as_str();
            print(&mut page.bytes, Row { position, value: &value, outcome })
                .map_err(Error::input)?;
            if let Printed::Whole(text) = value {
                page.scratch = text;
            }
            Ok(())
        };
        self.table.write_rows(print_row, |bytes| Ok(out.write_all(bytes)?))
    }

    pub(super) fn write_text(&self, out: &mut dyn Write) -> Result<()> {
        let print = |game: &Game, text: &mut String| {
            *text = self.printer.print(game, std::mem::take(text))?.into_string();
            Ok(())
        };
        self.table.write_lines(&print, |bytes| Ok(out.write_all(bytes)?))
    }
}
