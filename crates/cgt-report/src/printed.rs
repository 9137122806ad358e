//! A value that may be too long to print.

use std::fmt;

use cgt_core::notation::Notation;
use cgt_core::{Budget, ErrorKind, Game, Result};
use serde::{Serialize, Serializer};

/// The most characters of a value that a table in text shows whole.
const LONGEST: usize = 90;

/// A value as text. One that is past the limits on printing is abbreviated, and is `null` in JSON,
/// so that the rest of a report can still be shown.
#[derive(Clone, Debug)]
pub(crate) enum Printed {
    Whole(String),
    Abbreviated(&'static str),
}

impl Printed {
    pub(crate) fn new(value: &Game, notation: Notation, budget: &Budget) -> Result<Self> {
        match value.to_notation(notation, budget) {
            Err(error) if error.kind() == ErrorKind::Limit => {
                Ok(Self::Abbreviated(abbreviation(value)))
            }
            text => text.map(Self::Whole),
        }
    }

    pub(crate) fn into_string(self) -> String {
        match self {
            Self::Whole(text) => text,
            Self::Abbreviated(text) => text.to_owned(),
        }
    }

    /// Whether text for people leaves out its middle.
    pub(crate) fn is_long(&self) -> bool {
        self.as_str().chars().nth(LONGEST).is_some()
    }

    /// The two ends of a long value, with how much it has in all. That reads back as no value.
    pub(crate) fn shortened(&self) -> String {
        if !self.is_long() {
            return self.to_string();
        }
        let characters = || self.as_str().chars();
        let count = characters().count();
        let [start, end] = [0..LONGEST / 2, count - LONGEST / 6..count]
            .map(|range| String::from_iter(characters().skip(range.start).take(range.len())));
        format!("{start} ... {end} ({count} characters)")
    }

    /// For a page, whose values are in LaTeX unless it is plain text.
    pub(crate) fn marked(&self) -> String {
        if let Self::Whole(text) = self { crate::page::tex(text) } else { self.to_string() }
    }

    pub(crate) fn as_str(&self) -> &str {
        match self {
            Self::Whole(text) => text,
            Self::Abbreviated(text) => text,
        }
    }
}

/// What stands for a value that is too long. It reads back as no value.
pub(crate) fn abbreviation(value: &Game) -> &'static str {
    if value.is_number() { "... (too long to print)" } else { "{...|...} (too long to print)" }
}

impl fmt::Display for Printed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl Serialize for Printed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Whole(text) => serializer.serialize_str(text),
            Self::Abbreviated(_) => serializer.serialize_none(),
        }
    }
}
