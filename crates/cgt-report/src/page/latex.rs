//! Marked text as LaTeX.

use cgt_core::text::{printable, typewriter_latex};

use super::{CODE, FORMULA, TEX, formula, plain, stretches};
use crate::words::wrapped;

pub(super) const PREAMBLE: &str = r"\documentclass{article}
\usepackage{amsmath,amsthm}
\usepackage{longtable}
\usepackage[margin=1in]{geometry}
\newtheorem*{theorem}{Theorem}
\newtheorem{lemma}{Lemma}
\theoremstyle{definition}
\newtheorem*{example}{Example}
\setlength{\parindent}{0pt}
\sloppy
\begin{document}";

/// The width of a page's text, and of a character in a table, in points.
const LINE: usize = 469;
const CHARACTER: usize = 5;

pub(super) fn paragraph(indent: usize, text: &str) -> String {
    let tex = match indent {
        0 => format!(r"{}\par", sentence(text)),
        _ => format!(r"\par{{\leftskip={}em {}\par}}", indent / 2, sentence(text)),
    };
    // A line may end after `\`, which is still a space.
    wrapped(&tex, 100).join("\n")
}

/// The last column wraps, in the room that the others leave.
pub(super) fn table<const N: usize>(rows: &[[String; N]], has_heading: bool) -> String {
    let width = |column: usize| {
        let characters = |row: &[String; N]| plain(&row[column]).chars().map(columns).sum();
        rows.iter().map(characters).max().unwrap_or(0) * CHARACTER + 12
    };
    let room = LINE.saturating_sub((0..N - 1).map(width).sum::<usize>() + 24).max(LINE / 5);
    let mut lines =
        vec![format!(r"{{\small\begin{{longtable}}[l]{{{}p{{{room}pt}}}}", "l".repeat(N - 1))];
    for (place, row) in rows.iter().enumerate() {
        // A row that starts with `[` or `*` would be taken for a part of the `\\` before it.
        let cells = row.each_ref().map(|cell| sentence(cell)).join(" & ");
        // With `\endhead`, the columns would line up only after a second run.
        let rule = if has_heading && place == 0 { r"* \hline" } else { "" };
        lines.extend(wrapped(&format!(r"{{}}{cells} \\{rule}"), 100));
    }
    lines.join("\n") + "\n\\end{longtable}}"
}

fn sentence(text: &str) -> String {
    let mut tex = String::new();
    for (words, marked) in stretches(text) {
        // What stands between backticks is set as it was typed.
        for (place, part) in printable(words).split('`').enumerate() {
            tex += &if place % 2 == 1 { typewriter_latex(part) } else { prose(part) };
        }
        tex += &match marked {
            None => String::new(),
            Some((CODE, code)) => typewriter_latex(code),
            Some((FORMULA, terms)) => formula::set(terms, |math| format!("${math}$")),
            Some((TEX, math)) => format!("${math}$"),
            Some((_, heading)) => format!(r"\textit{{{}.}}", prose(heading)),
        };
    }
    tex
}

fn prose(text: &str) -> String {
    let (mut tex, mut previous) = (String::new(), ' ');
    for c in text.chars() {
        match c {
            '"' if previous == ' ' || previous == '(' => tex += "``",
            '"' => tex += "''",
            '-' if previous == '-' => tex += "{}-",
            '{' | '}' | '_' | '&' | '%' | '#' | '$' => tex.extend(['\\', c]),
            _ if is_letter_of_tex(c) || " .,:;!?'()[]+-*/=".contains(c) => tex.push(c),
            _ => tex += &typewriter_latex(&c.to_string()),
        }
        previous = c;
    }
    tex
}

/// The letters and digits that LaTeX sets with no package.
fn is_letter_of_tex(c: char) -> bool {
    c.is_alphanumeric() && (c.is_ascii() || (('À'..='ÿ').contains(&c) && !"ÐðÞþ".contains(c)))
}

/// Any other character is spelled out, as `<U+03B1>`.
fn columns(c: char) -> usize {
    if c.is_ascii() || is_letter_of_tex(c) { 1 } else { 8 }
}
