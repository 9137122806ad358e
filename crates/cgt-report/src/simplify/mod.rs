//! The steps from a form to its canonical form.

mod json;
mod prose;

use std::io::Write;

use cgt_core::Budget;
use cgt_core::notation::Notation;
use cgt_core::simplify::Simplification;

use crate::error::Result;

/// The formats of a simplification.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Numbered steps, each followed by the whole form.
    #[default]
    Text,
    /// As text, in an `enumerate`. It needs the package `amsmath`.
    Latex,
    /// One object.
    Json,
}

impl Format {
    /// The notation that suits the format.
    pub fn notation(self) -> Notation {
        if self == Self::Latex { Notation::Latex } else { Notation::Standard }
    }
}

/// Writes the steps, and whether they end at the solver's value.
///
/// ```
/// use cgt_core::simplify::Simplification;
/// use cgt_core::{Budget, Solver};
/// use cgt_report::simplify::{self, Format};
///
/// let (steps, mut out) = (Simplification::of(&"{0,1|}".parse()?, &mut Solver::default())?, Vec::new());
/// simplify::write(&steps, Format::Text, Format::Text.notation(), &Budget::unlimited(), &mut out)?;
/// assert!(String::from_utf8_lossy(&out).contains("Left's option 0 is dominated by 1"));
/// # Ok::<(), cgt_report::Error>(())
/// ```
///
/// # Errors
/// If the budget runs out, a form is too long to print, or the writer fails.
pub fn write(
    simplification: &Simplification,
    format: Format,
    notation: Notation,
    budget: &Budget,
    out: &mut dyn Write,
) -> Result<()> {
    match format {
        Format::Json => json::write(simplification, notation, budget, out),
        _ => {
            prose::Prose::new(format == Format::Latex, notation, budget).write(simplification, out)
        }
    }
}
