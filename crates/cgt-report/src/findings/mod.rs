//! F1, F2 and the kind of the values, over a set of positions that is closed under moves.

pub(crate) mod json;
pub(crate) mod text;

use std::io::Write;

use cgt_core::Budget;
use cgt_core::notation::Notation;
use cgt_core::verify::Report;

use crate::error::Result;
use crate::narrator::Narrator;
use crate::output::{Format, write_json};
use crate::page::Page;

/// Writes the counts, what follows from them by which theorem, and the smallest witnesses.
///
/// ```
/// use cgt_core::{Budget, Game, verify};
/// use cgt_report::{Format, findings};
///
/// let (budget, mut out) = (Budget::unlimited(), Vec::new());
/// findings::write(&verify::followers([Game::STAR], &budget)?, Format::Json, &budget, &mut out)?;
/// assert!(out.starts_with(br#"{"values":"not numbers","all_f1":false,"#));
/// # Ok::<(), cgt_report::Error>(())
/// ```
///
/// # Errors
/// If the budget runs out, or the writer fails.
pub fn write(report: &Report, format: Format, budget: &Budget, out: &mut dyn Write) -> Result<()> {
    match format {
        Format::Text => text::write(
            report,
            &Narrator::new(Notation::Standard, true, budget),
            &mut Page::text(out),
        ),
        Format::Json => Ok(write_json(out, &json::Findings::new(report, budget)?)?),
    }
}
