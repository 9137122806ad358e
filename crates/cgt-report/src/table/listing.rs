//! Rows of any columns, in any format.

use std::io::{self, Write};

use cgt_core::notation::Notation;
use cgt_core::text::aligned;
use serde::Serializer;

use super::format::Format;
use crate::csv::write_record;
use crate::entry::Entry;

/// Writes each row as it comes, except in text, whose widths are known only at the end.
pub(super) struct Listing<'a> {
    format: Format,
    notation: Notation,
    keys: Vec<String>,
    is_grid: bool,
    lines: Vec<Vec<String>>,
    out: &'a mut dyn Write,
}

impl<'a> Listing<'a> {
    pub(super) fn new(format: Format, notation: Notation, out: &'a mut dyn Write) -> Self {
        Self { format, notation, keys: Vec::new(), is_grid: false, lines: Vec::new(), out }
    }

    /// Starts a list with these columns.
    pub(super) fn head(&mut self, keys: Vec<String>) -> io::Result<()> {
        self.keys = keys;
        match (self.format, self.format.markup()) {
            (_, Some(markup)) => {
                let heading = Vec::from_iter(self.keys.iter().map(|key| markup.heading(key)));
                markup.open(&heading, false, self.out)?;
            }
            (Format::Text, _) => self.lines.push(self.keys.clone()),
            (Format::Csv, _) => write_fields(self.out, &self.keys)?,
            _ => {}
        }
        Ok(())
    }

    /// Starts a grid, in a format for people. Each row then begins with its own number.
    pub(super) fn head_grid(&mut self, axes: (&str, &str), columns: &[u64]) -> io::Result<()> {
        self.is_grid = true;
        if let Some(markup) = self.format.markup() {
            return markup.open_grid(axes, columns, self.out);
        }
        let corner = format!("{}\\{}", axes.0, axes.1);
        self.lines.push([corner].into_iter().chain(columns.iter().map(u64::to_string)).collect());
        Ok(())
    }

    pub(super) fn row(&mut self, entries: &[Entry]) -> io::Result<()> {
        match (self.format, self.format.markup()) {
            (_, Some(markup)) => {
                let cell = |entry: &Entry| {
                    entry
                        .marked_up(&|it| markup.value(it, self.notation), &|it| markup.verbatim(it))
                };
                markup.row(&Vec::from_iter(entries.iter().map(cell)), self.out)
            }
            (Format::Csv, _) => {
                write_fields(self.out, &Vec::from_iter(entries.iter().map(Entry::field)))
            }
            (Format::Json, _) => {
                serde_json::Serializer::new(&mut *self.out)
                    .collect_map(self.keys.iter().zip(entries))?;
                writeln!(self.out)
            }
            _ => {
                self.lines.push(entries.iter().map(Entry::plain).collect());
                Ok(())
            }
        }
    }

    /// Ends the table, even one that was cut short.
    pub(super) fn close(self) -> io::Result<()> {
        let mut lines = aligned(&self.lines, if self.is_grid { |_| true } else { |_| false });
        lines.try_for_each(|line| writeln!(self.out, "{line}"))?;
        let is_open = self.is_grid || !self.keys.is_empty();
        self.format.markup().filter(|_| is_open).map_or(Ok(()), |markup| markup.close(self.out))
    }
}

fn write_fields(out: &mut dyn Write, fields: &[String]) -> io::Result<()> {
    write_record(out, &Vec::from_iter(fields.iter().map(String::as_str)))
}
