//! Errors and warnings, with their places as JavaScript counts them.

use std::ops::Range;

use cgt_core::expression::Warning;
use cgt_core::text::{clipped, printable};
use cgt_core::{Error, ErrorKind};
use serde::Serialize;

/// A message that quotes a huge name is cut to this many characters.
const LONGEST: usize = 600;

#[derive(Serialize)]
pub(crate) struct Remark {
    kind: &'static str,
    message: String,
    help: Option<String>,
    /// In units of UTF-16.
    span: Option<[usize; 2]>,
}

impl Remark {
    pub(crate) fn of_error(error: cgt_report::Error, text: &str) -> Self {
        let error = match error {
            cgt_report::Error::Work(error) => error,
            other => Error::input(other),
        };
        let kind = match error.kind() {
            ErrorKind::OutOfMemory => "memory",
            _ => cgt_report::Status::of_error(&error).word(),
        };
        Self::new(kind, error.message(), error.help(), error.span(), text)
    }

    pub(crate) fn of_warnings(warnings: &[Warning], text: &str) -> Vec<Self> {
        let of = |it: &Warning| {
            Self::new("warning", it.message(), Some(it.help()), Some(it.span()), text)
        };
        warnings.iter().map(of).collect()
    }

    fn new(
        kind: &'static str,
        message: &str,
        help: Option<&str>,
        span: Option<Range<usize>>,
        text: &str,
    ) -> Self {
        let shown = |words: &str| printable(&clipped(words, LONGEST)).into_owned();
        let units = |at: usize| text[..text.floor_char_boundary(at)].encode_utf16().count();
        Self {
            kind,
            message: shown(message),
            help: help.map(shown),
            span: span.map(|it| [it.start, it.end].map(units)),
        }
    }
}
