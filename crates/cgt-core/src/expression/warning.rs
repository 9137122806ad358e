//! Remarks on text that was read, but may not mean what its writer meant.

use std::fmt;
use std::ops::Range;

/// A place where an [`Expression`](super::Expression) may not say what its writer meant.
///
/// ```
/// use cgt_core::{Budget, expression::Expression};
///
/// let expression = Expression::parse("1 + 2*^", &[], &Budget::unlimited())?;
/// let warning = &expression.warnings()[0];
/// assert_eq!(warning.span(), 4..7);
/// assert_eq!(warning.help(), "for a product, write `2·^`");
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    message: String,
    help: String,
    span: Range<usize>,
}

impl Warning {
    /// A warning about these bytes of a text: how they were read, and how to write the other meaning.
    pub fn new(message: String, help: String, span: Range<usize>) -> Self {
        Self { message, help, span }
    }

    /// How the text was read.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// How to write the other meaning.
    pub fn help(&self) -> &str {
        &self.help
    }

    /// The bytes of the text that it is about.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; {}", self.message, self.help)
    }
}
