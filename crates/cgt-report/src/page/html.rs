//! Marked text as HTML.

use cgt_core::text::{self, clipped, printable};

use super::{CODE, DRAWING, FORMULA, TEX, formula, stretches};

/// A browser would stand still while it set longer mathematics, or laid out longer text.
pub(crate) const LONGEST_MATH: usize = 4000;

pub(crate) const OPEN_TABLE: &str = r#"<div class="scroll"><table>"#;
pub(crate) const CLOSE_TABLE: &str = "</table></div>";

pub(crate) fn math(tex: &str) -> String {
    match tex.len() {
        ..=LONGEST_MATH => format!(r#"<span class="math">{}</span>"#, text::html(tex)),
        length => format!("(too long to set: {length} characters of LaTeX)"),
    }
}

pub(crate) fn code(text: &str) -> String {
    format!("<code>{}</code>", text::html(&printable(&clipped(text, LONGEST_MATH))))
}

/// The cells are in HTML already.
pub(crate) fn row(cells: &[String], is_heading: bool) -> String {
    let tag = if is_heading { "th" } else { "td" };
    format!("<tr>{}</tr>", String::from_iter(cells.iter().map(|it| format!("<{tag}>{it}</{tag}>"))))
}

pub(super) fn table<const N: usize>(rows: &[[String; N]], has_heading: bool) -> String {
    let set = |(place, cells): (usize, &[String; N])| {
        row(&cells.each_ref().map(|cell| sentence(cell)), has_heading && place == 0)
    };
    format!("{OPEN_TABLE}{}{CLOSE_TABLE}", String::from_iter(rows.iter().enumerate().map(set)))
}

pub(crate) fn sentence(marked: &str) -> String {
    let mut html = String::new();
    for (words, marked) in stretches(marked) {
        // What stands between backticks is set as it was typed.
        for (place, part) in printable(words).split('`').enumerate() {
            html += &if place % 2 == 1 { code(part) } else { prose(part) };
        }
        html += &match marked {
            None => String::new(),
            Some((CODE, text)) => code(text),
            Some((FORMULA, terms)) => formula::set(terms, math),
            Some((TEX, tex)) => math(tex),
            Some((DRAWING, svg)) => svg.to_owned(),
            Some((_, heading)) => format!("<b>{}.</b>", text::html(heading)),
        };
    }
    html
}

fn prose(words: &str) -> String {
    const SET: [(&str, &str); 7] = [
        ("<=", "≤"),
        (">=", "≥"),
        ("->", "→"),
        ("'s", "’s"),
        (" \"", " “"),
        ("(\"", "(“"),
        ("\"", "”"),
    ];
    let opened = match words.strip_prefix('"') {
        Some(rest) => format!("“{rest}"),
        None => words.to_owned(),
    };
    text::html(&SET.iter().fold(opened, |words, (typed, set)| words.replace(typed, set)))
}
