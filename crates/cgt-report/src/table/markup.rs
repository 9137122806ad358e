//! Tables for documents: Markdown and LaTeX.

use std::io::{self, Write};
use std::iter;

use cgt_core::notation::Notation;
use cgt_core::ruleset::Grid;
use cgt_core::text;

use super::sheet::{HEADER, Sheet};
use crate::error::Result;
use crate::printed::Printed;

#[derive(Clone, Copy)]
pub(super) enum Markup {
    Markdown,
    Latex,
}

impl Markup {
    pub(super) fn write(self, sheet: &Sheet<'_>, out: &mut dyn Write) -> Result<()> {
        if let Some(grid) = sheet.table.grid()? {
            self.write_grid(sheet, &grid, out)?;
        } else {
            self.open(&HEADER.map(String::from), false, out)?;
            sheet.for_each_row(|row| {
                let position = match row.position {
                    "" => text::position("").into_owned(),
                    position => self.verbatim(position),
                };
                self.row(&[position, self.value(row.value, sheet), row.outcome.into()], out)
            })?;
        }
        if let Self::Latex = self {
            writeln!(out, r"\end{{tabular}}}}")?;
        }
        Ok(())
    }

    fn write_grid(self, sheet: &Sheet<'_>, grid: &Grid, out: &mut dyn Write) -> Result<()> {
        let (down, across) = grid.axis_names();
        let corner = match self {
            Self::Markdown => format!(r"{down} \\ {across}"),
            Self::Latex => format!(r"$\mathit{{{down}}} \backslash \mathit{{{across}}}$"),
        };
        let heading = iter::once(corner).chain(grid.columns().iter().map(u64::to_string));
        self.open(&heading.collect::<Vec<_>>(), true, out)?;
        for &row in grid.rows() {
            let values = grid.columns().iter().map(|&column| {
                let Some(listed) = grid.cell(row, column) else { return Ok(String::new()) };
                let (_, game) = sheet.table.row(listed)?;
                Ok(self.value(&sheet.print(&game, String::new())?, sheet))
            });
            let cells = iter::once(Ok(row.to_string())).chain(values);
            self.row(&cells.collect::<Result<Vec<_>>>()?, out)?;
        }
        Ok(())
    }

    fn open(self, heading: &[String], is_grid: bool, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Markdown => {
                self.row(heading, out)?;
                let rule = if is_grid { "--:|" } else { "---|" };
                writeln!(out, "|{}", rule.repeat(heading.len()))
            }
            Self::Latex => {
                let (first, other) = if is_grid { ("r|", "r") } else { ("l", "l") };
                let columns = other.repeat(heading.len() - 1);
                // Fractions in neighbouring rows would touch at the usual spacing.
                writeln!(out, r"{{\renewcommand{{\arraystretch}}{{1.3}}%")?;
                writeln!(out, r"\begin{{tabular}}{{{first}{columns}}}")?;
                self.row(heading, out)?;
                writeln!(out, r"\hline")
            }
        }
    }

    fn row(self, cells: &[String], out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Markdown => writeln!(out, "| {} |", cells.join(" | ")),
            Self::Latex => writeln!(out, r"{} \\", cells.join(" & ")),
        }
    }

    fn value(self, value: &Printed, sheet: &Sheet<'_>) -> String {
        match (value, sheet.notation, self) {
            (Printed::Whole(tex), Notation::Latex, Self::Latex) => format!("${tex}$"),
            (Printed::Whole(tex), Notation::Latex, Self::Markdown) => {
                format!("${}$", tex.replace('|', r"\vert "))
            }
            _ => self.verbatim(value.as_str()),
        }
    }

    /// Text in a typewriter font, none of it taken for markup.
    fn verbatim(self, text: &str) -> String {
        let text = text::printable(text);
        if let Self::Latex = self {
            return text::typewriter_latex(&text);
        }
        // A code span ends at as many backticks as open it, and drops one space at each end.
        let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
        let fence = "`".repeat(longest_run + 1);
        let pad = if text.starts_with(['`', ' ']) || text.ends_with(['`', ' ']) { " " } else { "" };
        format!("{fence}{pad}{}{pad}{fence}", text.replace('|', r"\|"))
    }
}
