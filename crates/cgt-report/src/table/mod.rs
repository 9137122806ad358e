//! The values of a whole family, written as they are read.

mod markup;
mod sheet;

use std::borrow::Cow;
use std::io::{BufWriter, Write};

use cgt_core::Budget;
use cgt_core::notation::Notation;
use cgt_core::ruleset::Table;
use cgt_rulesets::graph::Graph;

use self::markup::Markup;
use self::sheet::{HEADER, Sheet};
use crate::csv::{inert, write_record};
use crate::error::Result;
use crate::output::write_json;

const BUFFER_BYTES: usize = 64 << 10;

/// The formats of a table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Aligned columns, or a grid where a position is two numbers.
    #[default]
    Text,
    /// A record for each position, after a header.
    Csv,
    /// An object for each position.
    Json,
    /// As text, in GitHub's Markdown.
    Markdown,
    /// As text, in one `tabular`. It needs the package `amsmath`.
    Latex,
}

impl Format {
    /// The notation that suits the format.
    pub fn notation(self) -> Notation {
        if self == Self::Latex { Notation::Latex } else { Notation::Standard }
    }
}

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
    write_sheet(Sheet::new(table, notation, budget), format, false, out)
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
    write_sheet(Sheet::new(&graph.table(budget)?, notation, budget), format, true, out)
}

fn write_sheet(
    sheet: Sheet<'_>,
    format: Format,
    has_names: bool,
    out: &mut dyn Write,
) -> Result<()> {
    // A field is too short to be worth a call through `dyn`.
    let out = &mut BufWriter::with_capacity(BUFFER_BYTES, out);
    match format {
        Format::Text => {
            for line in
                sheet.table.lines_with(|it| Ok(sheet.print(it, String::new())?.to_string()))?
            {
                writeln!(out, "{}", line?)?;
            }
        }
        Format::Csv => {
            write_record(out, &HEADER)?;
            sheet.for_each_row(|row| {
                let position =
                    if has_names { inert(row.position) } else { Cow::from(row.position) };
                write_record(out, &[&position, row.value.as_str(), row.outcome])
            })?;
        }
        Format::Json => sheet.for_each_row(|row| write_json(out, &row))?,
        Format::Markdown => Markup::Markdown.write(&sheet, out)?,
        Format::Latex => Markup::Latex.write(&sheet, out)?,
    }
    out.flush()?;
    sheet.finish()
}
