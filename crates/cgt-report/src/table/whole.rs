//! The usual table of a family. It may have many millions of rows, so it keeps none.

use std::borrow::Cow;
use std::io::{BufWriter, Write};

use ::csv::ByteRecord;
use cgt_core::text;

use super::aligned;
use super::format::Format;
use super::sheet::{BUFFER_BYTES, HEADER, Sheet};
use crate::csv::{self, inert};
use crate::error::Result;
use crate::markup::Markup;
use crate::output::write_json;

pub(super) fn write(
    sheet: Sheet<'_>,
    format: Format,
    has_names: bool,
    out: &mut dyn Write,
) -> Result<()> {
    let out = &mut BufWriter::with_capacity(BUFFER_BYTES, out);
    match format {
        Format::Text => aligned::write(&sheet, out)?,
        Format::Csv => write_csv(&sheet, has_names, out)?,
        Format::Json => sheet.write_rows(out, |out, row| write_json(out, &row))?,
        Format::Markdown => write_marked_up(Markup::Markdown, &sheet, out)?,
        Format::Html => write_marked_up(Markup::Html, &sheet, out)?,
        Format::Latex => write_marked_up(Markup::Latex, &sheet, out)?,
    }
    out.flush()?;
    sheet.printer.finish()
}

fn write_csv(sheet: &Sheet<'_>, has_names: bool, out: &mut dyn Write) -> Result<()> {
    sheet.write_pages(out, &|rows, out, budget| {
        // A record of bytes is the writer's fast path.
        let (mut out, mut record) = (csv::writer(out), ByteRecord::new());
        if rows.start == 0 {
            out.write_record(HEADER).map_err(csv::failure)?;
        }
        sheet.for_each_row(rows, budget, |row| {
            let position = if has_names { inert(row.position) } else { Cow::from(row.position) };
            record.clear();
            record.extend([&position, row.value.as_str(), row.outcome]);
            out.write_byte_record(&record).map_err(csv::failure)
        })?;
        Ok(out.flush()?)
    })
}

fn write_marked_up(markup: Markup, sheet: &Sheet<'_>, out: &mut dyn Write) -> Result<()> {
    if let Some(grid) = sheet.table.grid()? {
        markup.open_grid(grid.axis_names(), grid.columns(), out)?;
        let show = |value| markup.value(&value, sheet.printer.notation);
        for &row in grid.rows() {
            markup.row(&sheet.grid_row(&grid, row, show)?, out)?;
        }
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
