//! Writing for people, or for programs.

use std::io::{self, Write};

use cgt_core::Outcome;
use serde::Serialize;

/// The formats of the reports that answer both people and programs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Laid out for people. A later release may change it.
    #[default]
    Text,
    /// One object a line, whose keys are kept in later releases.
    Json,
}

/// Writes one JSON object on a line of its own.
pub(crate) fn write_json<W: Write + ?Sized>(
    out: &mut W,
    object: &impl Serialize,
) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}

/// Who wins, as a clause.
pub(crate) fn who_wins(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Left => "Left wins, whoever starts",
        Outcome::Right => "Right wins, whoever starts",
        Outcome::Next => "whoever starts wins",
        Outcome::Previous => "whoever starts loses",
    }
}
