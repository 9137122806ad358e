//! CSV, as in RFC 4180.

use std::borrow::Cow;
use std::io::Write;

use cgt_core::text::printable;
use csv::{Terminator, Writer, WriterBuilder};

use crate::error::Error;

const BUFFER_BYTES: usize = 64 << 10;

/// A writer that quotes only where it must, and ends each record with a line feed.
pub(crate) fn writer<W: Write>(out: W) -> Writer<W> {
    let mut builder = WriterBuilder::new();
    builder.terminator(Terminator::Any(b'\n')).buffer_capacity(BUFFER_BYTES).from_writer(out)
}

/// The writer's own error, by which a front end knows a closed pipe.
pub(crate) fn failure(error: csv::Error) -> Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error.into(),
        other => unreachable!("records are text, and all of one length: {other:?}"),
    }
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
