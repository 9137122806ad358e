//! Prose that is written once, and set as plain text, LaTeX or HTML.
//!
//! A sentence is a string. Its formulas and positions are marked within it, by control characters that
//! [`printable`] keeps out of all other text.

mod formula;
pub(crate) mod html;
mod latex;

use std::fmt::Display;
use std::io::{self, Write};

use cgt_core::picture::Picture;
use cgt_core::text::printable;

use crate::columns::aligned;
use crate::words::wrapped;

const WIDTH: usize = 96;

const CODE: char = '\u{1}';
const FORMULA: char = '\u{2}';
const TEX: char = '\u{3}';
const CLOSE: char = '\u{4}';
const HEADING: char = '\u{5}';
const DRAWING: char = '\u{6}';

fn marked(mark: char, text: impl Display) -> String {
    format!("{mark}{}{CLOSE}", printable(&text.to_string()))
}

/// Text that stands letter for letter, such as a position.
pub(crate) fn code(text: impl Display) -> String {
    marked(CODE, text)
}

/// Terms and guards as a rules file has them.
pub(crate) fn formula(text: impl Display) -> String {
    marked(FORMULA, text)
}

/// Mathematics that is in LaTeX already, for a page that is typeset.
pub(crate) fn tex(text: impl Display) -> String {
    marked(TEX, text)
}

/// A picture, for a page in HTML.
pub(crate) fn drawing(picture: &Picture) -> String {
    format!("{DRAWING}{}{CLOSE}", picture.to_svg())
}

/// Each run of words, and then the mark and the text of what follows it, if anything does.
fn stretches(text: &str) -> impl Iterator<Item = (&str, Option<(char, &str)>)> {
    text.split(CLOSE).map(|stretch| {
        let start = stretch.find([CODE, FORMULA, TEX, HEADING, DRAWING]).unwrap_or(stretch.len());
        let mut rest = stretch[start..].chars();
        (&stretch[..start], rest.next().map(|mark| (mark, rest.as_str())))
    })
}

/// The text without its marks.
pub(crate) fn plain(text: &str) -> String {
    printable(&text.replace([CODE, FORMULA, TEX, CLOSE], "")).into_owned()
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Style {
    Text,
    /// A whole document, which needs only `amsmath`, `amsthm` and what comes with LaTeX.
    Latex,
    /// A fragment, as [`crate::html`] describes.
    Html,
}

pub(crate) struct Page<'a> {
    pub(crate) style: Style,
    out: &'a mut dyn Write,
}

impl<'a> Page<'a> {
    pub(crate) fn text(out: &'a mut dyn Write) -> Self {
        Self { style: Style::Text, out }
    }

    /// Writes a whole page.
    pub(crate) fn write<T, E: From<io::Error>>(
        style: Style,
        out: &'a mut dyn Write,
        body: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut page = Self { style, out };
        page.only_latex(latex::PREAMBLE)?;
        let result = body(&mut page)?;
        page.only_latex("\n\\end{document}")?;
        Ok(result)
    }

    fn only_latex(&mut self, tex: &str) -> io::Result<()> {
        if self.style == Style::Latex { writeln!(self.out, "{tex}") } else { Ok(()) }
    }

    /// Starts an environment of `amsthm`. Plain text shows nothing of it.
    pub(crate) fn begin(&mut self, environment: &str) -> io::Result<()> {
        match self.style {
            Style::Html => writeln!(self.out, r#"<div class="{environment}">"#),
            _ => self.only_latex(&format!("\n\\begin{{{environment}}}")),
        }
    }

    pub(crate) fn end(&mut self, environment: &str) -> io::Result<()> {
        match self.style {
            Style::Html => writeln!(self.out, "</div>"),
            _ => self.only_latex(&format!("\\end{{{environment}}}")),
        }
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    pub(crate) fn gap(&mut self) -> io::Result<()> {
        let gap = match self.style {
            Style::Text => "",
            Style::Latex => "\n\\smallskip",
            Style::Html => r#"<div class="gap"></div>"#,
        };
        writeln!(self.out, "{gap}")
    }

    pub(crate) fn paragraph(&mut self, text: &str) -> io::Result<()> {
        self.gap()?;
        match self.style {
            Style::Text => writeln!(self.out, "{}", wrapped(&plain(text), WIDTH).join("\n")),
            _ => self.line(0, text),
        }
    }

    /// A paragraph that starts with a word or two on what it is.
    pub(crate) fn section(&mut self, heading: &str, text: &str) -> io::Result<()> {
        match self.style {
            Style::Text => self.paragraph(&format!("{heading}. {text}")),
            _ => self.paragraph(&format!("{} {text}", marked(HEADING, heading))),
        }
    }

    /// The theorem. All that follows is its proof, until that is [ended](Self::end).
    pub(crate) fn theorem(&mut self, text: &str) -> io::Result<()> {
        match self.style {
            Style::Text => self.section("Theorem", text),
            _ => self.statement("theorem", "Theorem", text),
        }
    }

    /// As for the theorem. Lemmas must be numbered in order, as LaTeX does.
    pub(crate) fn lemma(&mut self, number: usize, text: &str) -> io::Result<()> {
        match self.style {
            Style::Text => {
                self.gap().and_then(|()| self.line(0, &format!("Lemma {number}. {text}")))
            }
            _ => self.statement("lemma", &format!("Lemma {number}"), text),
        }
    }

    /// The first words of a lemma's proof.
    pub(crate) fn proof(&mut self, text: &str) -> io::Result<()> {
        self.indented(0, &self.led_by("Proof", text))
    }

    fn statement(&mut self, environment: &str, label: &str, text: &str) -> io::Result<()> {
        self.begin(environment)?;
        self.line(0, &self.led_by(label, text))?;
        self.end(environment)?;
        self.begin("proof")
    }

    /// LaTeX labels its environments itself.
    fn led_by(&self, label: &str, text: &str) -> String {
        match self.style {
            Style::Text => format!("{label}. {text}"),
            Style::Latex => text.to_owned(),
            Style::Html => format!("{} {text}", marked(HEADING, label)),
        }
    }

    /// A line that is set in by so many spaces, and is kept whole in plain text.
    pub(crate) fn line(&mut self, indent: usize, text: &str) -> io::Result<()> {
        match self.style {
            Style::Text => writeln!(self.out, "{:indent$}{}", "", plain(text)),
            Style::Latex => writeln!(self.out, "{}", latex::paragraph(indent, text)),
            Style::Html => {
                writeln!(self.out, r#"<p class="in{indent}">{}</p>"#, html::sentence(text))
            }
        }
    }

    /// Text that is set in by so many spaces, and further on its later lines.
    pub(crate) fn indented(&mut self, indent: usize, text: &str) -> io::Result<()> {
        if self.style != Style::Text {
            return self.line(indent, text);
        }
        let lines = wrapped(&plain(text), WIDTH - indent - 4);
        writeln!(self.out, "{:indent$}{}", "", lines.join(&format!("\n{:indent$}    ", "")))
    }

    /// Rows with their columns aligned.
    pub(crate) fn columns<const N: usize>(
        &mut self,
        indent: usize,
        rows: &[[String; N]],
    ) -> io::Result<()> {
        self.grid(indent, rows, false)
    }

    /// The same, where the first row may be a heading.
    pub(crate) fn grid<const N: usize>(
        &mut self,
        indent: usize,
        rows: &[[String; N]],
        has_heading: bool,
    ) -> io::Result<()> {
        match self.style {
            Style::Latex => writeln!(self.out, "{}", latex::table(rows, has_heading)),
            Style::Html => writeln!(self.out, "{}", html::table(rows, has_heading)),
            Style::Text => {
                let rows: Vec<_> =
                    rows.iter().map(|row| row.each_ref().map(|cell| plain(cell))).collect();
                aligned(&rows, |_| false).try_for_each(|line| self.line(indent, &line))
            }
        }
    }

    pub(crate) fn table<const N: usize>(
        &mut self,
        heading: Option<[&str; N]>,
        rows: &[[String; N]],
    ) -> io::Result<()> {
        let all: Vec<_> = heading
            .map(|it| it.map(String::from))
            .into_iter()
            .chain(rows.iter().cloned())
            .collect();
        if self.style == Style::Text {
            self.gap()?;
        }
        self.grid(2, &all, heading.is_some())
    }
}
