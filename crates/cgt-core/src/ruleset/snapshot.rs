//! A table as a snapshot file holds it. Unlike text for people, this layout must not change.

use std::iter;

use super::table::Table;
use crate::budget::Budget;
use crate::error::Result;
use crate::notation::Notation;
use crate::text;

/// A longer entry sticks out of its column, so that it does not change every line of a diff.
const WIDEST_COLUMN: usize = 60;

pub(super) fn text(table: &Table, budget: &Budget) -> Result<String> {
    let Some(grid) = table.grid()? else {
        let mut rows = vec![["position", "value", "outcome"].map(String::from).to_vec()];
        table.for_each_row(|position, value| -> Result<()> {
            let printed = value.to_notation(Notation::Standard, budget)?;
            let outcome = value.try_outcome(budget)?.to_string();
            rows.push(vec![text::position(position).into(), printed, outcome]);
            Ok(())
        })?;
        return Ok(padded(&rows, |entry, width| format!("{entry:<width$}")));
    };
    let corner = format!("{}\\{}", grid.axis_names().0, grid.axis_names().1);
    let heading = iter::once(corner).chain(grid.columns().iter().map(u64::to_string)).collect();
    let line = |&row: &u64| {
        let values = grid.columns().iter().map(|&column| match grid.cell(row, column) {
            Some(listed) => table.value(listed)?.to_notation(Notation::Standard, budget),
            None => Ok(String::new()),
        });
        iter::once(Ok(row.to_string())).chain(values).collect()
    };
    let rows = budget.collect(iter::once(Ok(heading)).chain(grid.rows().iter().map(line)))?;
    Ok(padded(&rows, |entry, width| format!("{entry:>width$}")))
}

fn padded(rows: &[Vec<String>], pad: fn(&str, usize) -> String) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].len().min(WIDEST_COLUMN)).max();
    let widths = Vec::from_iter((0..rows[0].len()).filter_map(width));
    let line = |row: &Vec<String>| {
        let entries = row.iter().zip(&widths).map(|(entry, &width)| pad(entry, width));
        Vec::from_iter(entries).join("  ").trim_end().to_owned()
    };
    Vec::from_iter(rows.iter().map(line)).join("\n")
}
