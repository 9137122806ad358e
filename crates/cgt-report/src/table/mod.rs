//! The values of a whole family, or of an expression over a range.

mod format;
mod listing;
mod query;
mod rows;
mod sheet;
mod whole;

use std::io::Write;

use cgt_core::Budget;
use cgt_core::notation::Notation;
use cgt_core::ruleset::Table;
use cgt_rulesets::graph::Graph;
pub use format::Format;
pub use query::Query;

use crate::error::Result;

/// Writes a table of a ruleset's positions.
///
/// ```
/// use cgt_core::Budget;
/// use cgt_report::table::{self, Format};
///
/// let (budget, mut out) = (Budget::unlimited(), Vec::new());
/// let strips = cgt_rulesets::find("push")?.domains()[0].table(1, &budget)?;
/// table::write(&strips, Format::Csv, Format::Csv.notation(), &budget, &mut out)?;
/// assert_eq!(out, b"position,value,outcome\n,0,P\nL,1,L\nR,-1,R\n");
/// # Ok::<(), cgt_report::Error>(())
/// ```
///
/// # Errors
/// If the budget runs out or the writer fails, which cuts the table short. A value that is too long
/// to print is marked in its row, and is an error once all the rows are written.
pub fn write(
    table: &Table,
    format: Format,
    notation: Notation,
    budget: &Budget,
    out: &mut dyn Write,
) -> Result<()> {
    Query::new(format).with_notation(notation).write(table, budget, out)
}

/// Writes a table of a graph's positions. In CSV its names stay text in a spreadsheet.
///
/// # Errors
/// As for [`write()`].
pub fn write_graph(
    graph: &Graph,
    format: Format,
    notation: Notation,
    budget: &Budget,
    out: &mut dyn Write,
) -> Result<()> {
    Query::new(format).with_notation(notation).write_graph(graph, budget, out)
}
