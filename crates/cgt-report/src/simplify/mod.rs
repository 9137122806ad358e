//! From a form as it was written to its canonical form, one step at a time.
//!
//! Left's option is *dominated* if another of hers is at least as large, and can be removed. It is
//! *reversible* if Right has a reply to it that is at most the whole game, and can then be replaced
//! by her options from that reply. Right's are the mirror image. A form with neither is canonical.
//!
//! ```
//! use cgt_report::simplify::{Reason, Simplification};
//! use cgt_core::{Form, Game, Solver};
//!
//! let simplification = Simplification::of(&"{^,*|0}".parse::<Form>()?, &mut Solver::default())?;
//! let steps = simplification.steps();
//! assert!(matches!(steps[0].reason(), Reason::Reversible { option, .. } if *option == Game::UP));
//! assert_eq!(steps[0].form().to_string(), "{0,*|0}");
//! assert_eq!(steps[1].form().to_string(), "^*");
//! assert!(simplification.is_confirmed());
//! # Ok::<(), cgt_core::Error>(())
//! ```

mod json;
mod order;
mod prose;
mod simplification;
mod step;
mod working;

use std::io::Write;

use cgt_core::Budget;
use cgt_core::notation::Notation;
pub use simplification::Simplification;
pub use step::{Reason, Step};

use crate::error::Result;
use crate::page::Style;

/// The formats of a simplification.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Numbered steps, each followed by the whole form.
    #[default]
    Text,
    /// As text, in an `enumerate`. It needs the package `amsmath`.
    Latex,
    /// As text, in a fragment that [`html`](crate::html) describes.
    Html,
    /// One object.
    Json,
}

impl Format {
    /// The notation that suits the format.
    pub fn notation(self) -> Notation {
        if matches!(self, Self::Latex | Self::Html) { Notation::Latex } else { Notation::Standard }
    }
}

/// Writes the steps, and whether they end at the solver's value.
///
/// ```
/// use cgt_core::{Budget, Solver};
/// use cgt_report::simplify::{self, Format, Simplification};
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
    let style = match format {
        Format::Json => return json::write(simplification, notation, budget, out),
        Format::Text => Style::Text,
        Format::Latex => Style::Latex,
        Format::Html => Style::Html,
    };
    prose::Prose::new(style, notation, budget).write(simplification, out)
}
