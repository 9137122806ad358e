//! A family's table as aligned text. The rows are read twice, first for the widths, and none is kept.

use std::borrow::Cow;
use std::io::{self, Write};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use cgt_core::ruleset::Grid;
use cgt_core::text;

use super::listing::grid_heading;
use super::sheet::{HEADER, Row, Sheet};
use crate::columns::{Columns, width};
use crate::error::Result;
use crate::printed::Printed;

pub(super) fn write(sheet: &Sheet<'_>, out: &mut dyn Write) -> Result<()> {
    let grid = sheet.table.grid()?;
    begin("measured", sheet);
    if let Some(grid) = grid {
        return write_grid(sheet, &grid, out);
    }
    let widest = HEADER.map(|heading| AtomicUsize::new(heading.len()));
    sheet.write_rows(&mut io::sink(), |_, row| {
        for (entry, widest) in entries(&row).iter().zip(&widest) {
            // Threads share a cache line freely only while none writes to it.
            if entry.len() > widest.load(Relaxed) {
                widest.fetch_max(width(entry), Relaxed);
            }
        }
        Ok(())
    })?;
    let mut columns = Columns::new(|_| false);
    columns.fit_widths(widest.into_iter().map(AtomicUsize::into_inner));
    begin("listed", sheet);
    writeln!(out, "{}", columns.line(&HEADER))?;
    sheet.write_rows(out, |out, row| {
        columns.try_for_each_piece(&entries(&row), |piece| out.write_all(piece.as_bytes()))?;
        out.write_all(b"\n")
    })
}

fn write_grid(sheet: &Sheet<'_>, grid: &Grid, out: &mut dyn Write) -> Result<()> {
    let heading = grid_heading(grid.axis_names(), grid.columns());
    let entries = |row| sheet.grid_row(grid, row, Printed::into_string);
    let mut columns = Columns::new(|_| true);
    columns.fit(&heading);
    grid.rows().iter().try_for_each(|&row| entries(row).map(|entries| columns.fit(&entries)))?;
    begin("listed", sheet);
    writeln!(out, "{}", columns.line(&heading))?;
    grid.rows().iter().try_for_each(|&row| Ok(writeln!(out, "{}", columns.line(&entries(row)?))?))
}

fn begin(stage: &'static str, sheet: &Sheet<'_>) {
    sheet.printer.budget.begin_counting("positions", stage, Some(sheet.table.count()));
}

#[inline]
fn entries<'a>(&Row { position, value, outcome }: &Row<'a>) -> [Cow<'a, str>; 3] {
    // Most positions are plain, and bytes show that faster than characters do.
    let is_plain =
        position.bytes().fold(!position.is_empty(), |all, it| all & it.is_ascii_graphic());
    let position = if is_plain { position.into() } else { text::position(position) };
    [position, value.as_str().into(), outcome.into()]
}
