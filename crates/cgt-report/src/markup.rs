//! Text and tables for documents: Markdown, LaTeX and HTML.

use std::io::{self, Write};
use std::iter;

use cgt_core::notation::Notation;
use cgt_core::text;

use crate::page::html;
use crate::printed::Printed;

#[derive(Clone, Copy)]
pub(crate) enum Markup {
    Markdown,
    Latex,
    Html,
}

impl Markup {
    pub(crate) fn open_grid(
        self,
        (down, across): (&str, &str),
        columns: &[u64],
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let corner = match self {
            Self::Markdown => format!(r"{down} \\ {across}"),
            Self::Latex => format!(r"${} \backslash {}$", italic(down), italic(across)),
            Self::Html => html::math(&format!(r"{} \backslash {}", italic(down), italic(across))),
        };
        let heading = iter::once(corner).chain(columns.iter().map(u64::to_string));
        self.open(&heading.collect::<Vec<_>>(), true, out)
    }

    /// A column's key, or a variable's letter, as a heading.
    pub(crate) fn heading(self, key: &str) -> String {
        match self {
            Self::Latex if key.chars().count() == 1 => format!("${}$", italic(key)),
            Self::Html if key.chars().count() == 1 => html::math(&italic(key)),
            _ => key.replace('_', " "),
        }
    }

    pub(crate) fn close(self, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Markdown => Ok(()),
            Self::Html => writeln!(out, "{}", html::CLOSE_TABLE),
            Self::Latex => writeln!(out, r"\end{{tabular}}}}"),
        }
    }

    pub(crate) fn open(
        self,
        heading: &[String],
        is_grid: bool,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match self {
            Self::Markdown => {
                self.row(heading, out)?;
                let rule = if is_grid { "--:|" } else { "---|" };
                writeln!(out, "|{}", rule.repeat(heading.len()))
            }
            Self::Html => writeln!(out, "{}{}", html::OPEN_TABLE, html::row(heading, true)),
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

    pub(crate) fn row(self, cells: &[String], out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Markdown => writeln!(out, "| {} |", cells.join(" | ")),
            Self::Latex => writeln!(out, r"{} \\", cells.join(" & ")),
            Self::Html => writeln!(out, "{}", html::row(cells, false)),
        }
    }

    pub(crate) fn value(self, value: &Printed, notation: Notation) -> String {
        match (value, notation, self) {
            (Printed::Whole(tex), Notation::Latex, Self::Latex) => format!("${tex}$"),
            (Printed::Whole(tex), Notation::Latex, Self::Markdown) => {
                format!("${}$", tex.replace('|', r"\vert "))
            }
            (Printed::Whole(tex), Notation::Latex, Self::Html) => html::math(tex),
            _ => self.verbatim(value.as_str()),
        }
    }

    /// Text in a typewriter font, none of it taken for markup.
    pub(crate) fn verbatim(self, text: &str) -> String {
        let text = text::printable(text);
        match self {
            Self::Latex => return text::typewriter_latex(&text),
            Self::Html => return html::code(&text),
            Self::Markdown => {}
        }
        // A code span ends at as many backticks as open it, and drops one space at each end.
        let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
        let fence = "`".repeat(longest_run + 1);
        let pad = if text.starts_with(['`', ' ']) || text.ends_with(['`', ' ']) { " " } else { "" };
        format!("{fence}{pad}{}{pad}{fence}", text.replace('|', r"\|"))
    }
}

/// A name in math mode. A letter outside ASCII may have no glyph there.
fn italic(name: &str) -> String {
    if name.is_ascii() { format!(r"\mathit{{{name}}}") } else { text::typewriter_latex(name) }
}
