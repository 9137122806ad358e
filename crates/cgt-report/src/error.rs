//! Why a report could not be written.

use std::io;

use serde::Serialize;

/// A result whose error is this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a report could not be written, or was cut short.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The work behind it failed.
    #[error(transparent)]
    Work(#[from] cgt_core::Error),
    /// The writer failed.
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

/// Why an answer is missing, as a member of a JSON object.
#[derive(Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Reason {
    Error(String),
    Undecided(String),
}

impl From<&cgt_core::Error> for Reason {
    fn from(error: &cgt_core::Error) -> Self {
        (if error.is_undecided() { Self::Undecided } else { Self::Error })(error.to_string())
    }
}
