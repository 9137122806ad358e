//! Rows of any columns, in any format.

use std::cell::Cell;
use std::io::{self, BufWriter, Write};
use std::iter;

use cgt_core::notation::Notation;
use cgt_core::text::printable;
use serde::{Serialize, Serializer};

use super::format::Format;
use crate::columns::aligned;
use crate::csv;
use crate::entry::Entry;
use crate::error::Result;
use crate::markup::Markup;
use crate::output::write_json;
use crate::printed::Printed;

/// Writes each row as it comes, except in text, whose widths are known only at the end.
pub(super) struct Listing<'a> {
    notation: Notation,
    keys: Vec<String>,
    is_grid: bool,
    /// Whether the middle of some value has been left out.
    is_shortened: Cell<bool>,
    sink: Sink<'a>,
}

enum Sink<'a> {
    Text(Vec<Vec<String>>, Out<'a>),
    Csv(Box<::csv::Writer<&'a mut dyn Write>>),
    Json(Out<'a>),
    MarkedUp(Markup, Out<'a>),
}

type Out<'a> = BufWriter<&'a mut dyn Write>;

impl<'a> Listing<'a> {
    pub(super) fn new(format: Format, notation: Notation, out: &'a mut dyn Write) -> Self {
        let sink = match (format, format.markup()) {
            (_, Some(markup)) => Sink::MarkedUp(markup, BufWriter::new(out)),
            (Format::Csv, _) => Sink::Csv(Box::new(csv::writer(out))),
            (Format::Json, _) => Sink::Json(BufWriter::new(out)),
            _ => Sink::Text(Vec::new(), BufWriter::new(out)),
        };
        Self { notation, keys: Vec::new(), is_grid: false, is_shortened: Cell::new(false), sink }
    }

    /// Starts a list with these columns.
    pub(super) fn head(&mut self, keys: Vec<String>) -> Result<()> {
        match &mut self.sink {
            Sink::Text(lines, _) => lines.push(keys.clone()),
            Sink::Csv(out) => out.write_record(&keys).map_err(csv::failure)?,
            Sink::Json(_) => {}
            Sink::MarkedUp(markup, out) => {
                let heading = Vec::from_iter(keys.iter().map(|key| markup.heading(key)));
                markup.open(&heading, false, out)?;
            }
        }
        self.keys = keys;
        Ok(())
    }

    /// Starts a grid, in a format for people. Each row then begins with its own number.
    pub(super) fn head_grid(&mut self, axes: (&str, &str), columns: &[u64]) -> Result<()> {
        self.is_grid = true;
        match &mut self.sink {
            Sink::MarkedUp(markup, out) => Ok(markup.open_grid(axes, columns, out)?),
            _ => self.head(grid_heading(axes, columns)),
        }
    }

    pub(super) fn row(&mut self, entries: &[Entry]) -> Result<()> {
        match &mut self.sink {
            Sink::Text(lines, _) => {
                let value = |it: &Printed| {
                    self.is_shortened.update(|is_shortened| is_shortened || it.is_long());
                    it.shortened()
                };
                let cell = |it: &Entry| it.marked_up(&value, &|text| printable(text).into_owned());
                lines.push(entries.iter().map(cell).collect());
            }
            Sink::Csv(out) => {
                out.write_record(entries.iter().map(Entry::field)).map_err(csv::failure)?;
            }
            Sink::Json(out) => write_json(out, &Object(&self.keys, entries))?,
            Sink::MarkedUp(markup, out) => {
                let value = |it: &_| markup.value(it, self.notation);
                let cells =
                    entries.iter().map(|it| it.marked_up(&value, &|it| markup.verbatim(it)));
                markup.row(&Vec::from_iter(cells), out)?;
            }
        }
        Ok(())
    }

    /// Ends the table, even one that was cut short.
    pub(super) fn close(self) -> io::Result<()> {
        match self.sink {
            Sink::Text(lines, mut out) => {
                let mut lines = aligned(&lines, if self.is_grid { |_| true } else { |_| false });
                lines.try_for_each(|line| writeln!(out, "{line}"))?;
                if self.is_shortened.get() {
                    writeln!(
                        out,
                        "\nLong values are shortened here. They are whole with `--format csv` or `json`."
                    )?;
                }
                out.flush()
            }
            Sink::MarkedUp(markup, mut out) if self.is_grid || !self.keys.is_empty() => {
                markup.close(&mut out).and_then(|()| out.flush())
            }
            Sink::Csv(mut out) => out.flush(),
            Sink::Json(mut out) | Sink::MarkedUp(_, mut out) => out.flush(),
        }
    }
}

/// The first line of a grid in text.
pub(super) fn grid_heading((down, across): (&str, &str), columns: &[u64]) -> Vec<String> {
    iter::once(format!("{down}\\{across}")).chain(columns.iter().map(u64::to_string)).collect()
}

struct Object<'a>(&'a [String], &'a [Entry]);

impl Serialize for Object<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().zip(self.1))
    }
}
