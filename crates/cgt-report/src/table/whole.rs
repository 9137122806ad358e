//! The usual table of a family. It may have many millions of rows, so it keeps none.

use std::borrow::Cow;
use std::io::{BufWriter, Write};
use std::iter;

use cgt_core::ruleset::Grid;
use cgt_core::text;

use super::format::Format;
use super::sheet::{HEADER, Sheet};
use crate::csv::{inert, write_field, write_record};
use crate::error::Result;
use crate::markup::Markup;
use crate::output::write_json;

const BUFFER_BYTES: usize = 64 << 10;

pub(super) fn write(
    sheet: Sheet<'_>,
    format: Format,
    has_names: bool,
    out: &mut dyn Write,
) -> Result<()> {
    let out = &mut BufWriter::with_capacity(BUFFER_BYTES, out);
    match format {
        Format::Text => sheet.write_text(out)?,
        Format::Csv => {
            write_record(out, &HEADER)?;
            sheet.write_rows(out, |out, row| {
                let position =
                    if has_names { inert(row.position) } else { Cow::from(row.position) };
                write_field(out, &position)?;
                out.push(b',');
                write_field(out, row.value.as_str())?;
                out.write_all(&[b',', row.outcome.as_bytes()[0], b'\n'])
            })?;
        }
        Format::Json => sheet.write_rows(out, |out, row| write_json(out, &row))?,
        Format::Markdown => write_marked_up(Markup::Markdown, &sheet, out)?,
        Format::Latex => write_marked_up(Markup::Latex, &sheet, out)?,
    }
    out.flush()?;
    sheet.printer.finish()
}

fn write_marked_up(markup: Markup, sheet: &Sheet<'_>, out: &mut dyn Write) -> Result<()> {
    if let Some(grid) = sheet.table.grid()? {
        write_grid(markup, sheet, &grid, out)?;
    } else {
        markup.open(&HEADER.map(String::from), false, out)?;
        sheet.write_rows(out, |out, row| {
            let position = match row.position {
                "" => text::EMPTY.to_owned(),
                position => markup.verbatim(position),
            };
            let value = markup.value(row.value, sheet.printer.notation);
            markup.row(&[position, value, row.outcome.into()], out)
        })?;
    }
    Ok(markup.close(out)?)
}

fn write_grid(markup: Markup, sheet: &Sheet<'_>, grid: &Grid, out: &mut dyn Write) -> Result<()> {
    markup.open_grid(grid.axis_names(), grid.columns(), out)?;
    for &row in grid.rows() {
        let values = grid.columns().iter().map(|&column| {
            let Some(listed) = grid.cell(row, column) else { return Ok(String::new()) };
            let (_, game) = sheet.table.row(listed)?;
            Ok(markup.value(&sheet.printer.print(&game, String::new())?, sheet.printer.notation))
        });
        let cells = iter::once(Ok(row.to_string())).chain(values);
        markup.row(&cells.collect::<Result<Vec<_>>>()?, out)?;
    }
    Ok(())
}
