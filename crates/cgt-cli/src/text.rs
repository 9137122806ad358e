//! Laying text out for people, and quoting it for CSV.

use std::borrow::Cow;
use std::io::{self, Write};

/// A longer entry sticks out of its column, rather than widen every line.
const WIDEST_COLUMN: usize = 60;

/// The text, or its first characters and an ellipsis.
pub(crate) fn clipped(text: &str, characters: usize) -> Cow<'_, str> {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("{}...", &text[..end]).into(),
        None => text.into(),
    }
}

/// The text with control characters escaped, so that it keeps to its line.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(char::is_control) {
        return text.into();
    }
    let escaped = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.into() };
    text.chars().map(escaped).collect()
}

/// A position as a person reads it.
pub(crate) fn position(text: &str) -> Cow<'_, str> {
    if text.is_empty() { "(empty)".into() } else { printable(text) }
}

/// `1 pair`, `2 pairs`.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Writes rows with their columns aligned, each after `indent`.
pub(crate) fn write_columns<const N: usize>(
    out: &mut impl Write,
    indent: &str,
    rows: &[[String; N]],
) -> io::Result<()> {
    let widths: [usize; N] = std::array::from_fn(|column| {
        let lengths = rows.iter().map(|row| row[column].chars().count());
        lengths.max().unwrap_or(0).min(WIDEST_COLUMN)
    });
    rows.iter().try_for_each(|row| {
        let cells = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  "));
        writeln!(out, "{indent}{}", cells.collect::<String>().trim_end())
    })
}

/// Writes one record of CSV, as in RFC 4180.
#[inline]
pub(crate) fn write_csv<const N: usize>(out: &mut impl Write, fields: [&str; N]) -> io::Result<()> {
    for (place, field) in fields.into_iter().enumerate() {
        // The least byte clears most fields, and takes no branch to find.
        let may_be_special = field.bytes().fold(u8::MAX, u8::min) <= b',';
        if may_be_special && field.contains([',', '"', '\n', '\r']) {
            write_quoted(out, field)?;
        } else {
            out.write_all(field.as_bytes())?;
        }
        out.write_all(if place + 1 < N { b"," } else { b"\n" })?;
    }
    Ok(())
}

fn write_quoted(out: &mut impl Write, field: &str) -> io::Result<()> {
    // A quote on each side of each piece encloses the field, and doubles the quotes within it.
    field.split('"').try_for_each(|piece| {
        [b"\"", piece.as_bytes(), b"\""].iter().try_for_each(|bytes| out.write_all(bytes))
    })
}
