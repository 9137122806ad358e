//! CSV, as in RFC 4180.

use std::borrow::Cow;
use std::io::{self, Write};

use cgt_core::text::printable;

pub(crate) fn write_record(out: &mut (impl Write + ?Sized), fields: &[&str]) -> io::Result<()> {
    for (place, field) in fields.iter().enumerate() {
        write_field(out, field)?;
        out.write_all(if place + 1 < fields.len() { b"," } else { b"\n" })?;
    }
    Ok(())
}

#[inline(always)]
pub(crate) fn write_field(out: &mut (impl Write + ?Sized), field: &str) -> io::Result<()> {
    if has_low_byte(field.as_bytes()) && field.contains([',', '"', '\n', '\r']) {
        return write_quoted(out, field);
    }
    out.write_all(field.as_bytes())
}

/// Whether any byte is a comma or below. That clears most fields, eight bytes at a time.
#[inline(always)]
fn has_low_byte(bytes: &[u8]) -> bool {
    let is_low = |eight: &[u8; 8]| eight.iter().fold(false, |any, &byte| any | (byte <= b','));
    match bytes.last_chunk() {
        Some(last) => is_low(last) || bytes.as_chunks().0.iter().any(is_low),
        None => bytes.iter().any(|&byte| byte <= b','),
    }
}

fn write_quoted(out: &mut (impl Write + ?Sized), field: &str) -> io::Result<()> {
    // A quote on each side of each piece encloses the field, and doubles the quotes within it.
    field.split('"').try_for_each(|piece| {
        [b"\"", piece.as_bytes(), b"\""].iter().try_for_each(|bytes| out.write_all(bytes))
    })
}

/// A name that a user chose, as a field that neither a spreadsheet nor a terminal will act on.
///
/// A formula starts with `=`, `@` or a sign. After a sign it can do harm only by naming something,
/// so `-1` and `-1/2` are left as they are.
pub(crate) fn inert(name: &str) -> Cow<'_, str> {
    let start = name.trim_start();
    let names_something = || name.contains(|c: char| c.is_alphabetic() || "(|".contains(c));
    let is_formula =
        start.starts_with(['=', '@']) || (start.starts_with(['+', '-']) && names_something());
    if is_formula { format!("'{}", printable(name)).into() } else { printable(name) }
}
