//! The libraries' errors as Python exceptions.

use cgt_core::text::{clipped, printable};
use cgt_core::{Error, ErrorKind, Result};
use pyo3::exceptions::{PyException, PyValueError};
use pyo3::{PyErr, create_exception};

/// A message that quotes a huge text is cut to this many characters.
const LONGEST_MESSAGE: usize = 2000;

create_exception!(
    partizan,
    Undecided,
    PyException,
    "Time or memory ran out before there was an answer."
);

pub(crate) fn raised(error: Error) -> PyErr {
    let cure = match error.kind() {
        ErrorKind::OutOfTime => "; raise `timeout`",
        ErrorKind::OutOfMemory if error.help().is_none() => "; raise `max_memory`",
        _ => "",
    };
    let message = printable(&clipped(&format!("{error}{cure}"), LONGEST_MESSAGE)).into_owned();
    if error.is_undecided() { Undecided::new_err(message) } else { PyValueError::new_err(message) }
}

/// What a report writes.
pub(crate) fn written<T>(
    write: impl FnOnce(&mut Vec<u8>) -> cgt_report::Result<T>,
) -> Result<String> {
    let mut out = Vec::new();
    match write(&mut out) {
        Ok(_) => Ok(String::from_utf8_lossy(&out).into_owned()),
        Err(cgt_report::Error::Work(error)) => Err(error),
        Err(other) => Err(Error::input(other)),
    }
}
