//! CSV, as in RFC 4180.

use std::borrow::Cow;
use std::io::{self, Write};

use cgt_core::text::printable;

/// Writes one record. Inlined, its loop over a table's three fields is unrolled.
#[inline(always)]
pub(crate) fn write_record(out: &mut (impl Write + ?Sized), fields: &[&str]) -> io::Result<()> {
    for (place, field) in fields.iter().enumerate() {
        // The least byte clears most fields, and takes no branch to find.
        let may_be_special = field.bytes().fold(u8::MAX, u8::min) <= b',';
        if may_be_special && field.contains([',', '"', '\n', '\r']) {
            write_quoted(out, field)?;
        } else {
            out.write_all(field.as_bytes())?;
        }
        out.write_all(if place + 1 < fields.len() { b"," } else { b"\n" })?;
    }
    Ok(())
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
