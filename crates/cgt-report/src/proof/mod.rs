//! A proof for every size, or what stands in its way.

mod board;
mod cases;
pub(crate) mod claims;
mod json;
mod numbers;
pub(crate) mod prose;
mod row_cases;
mod rows;

use std::io::{self, Write};

use cgt_core::ruleset::Ruleset;
use cgt_core::{Budget, Error, text};
use cgt_prove::{Proof, Rules, Verdict};

use self::json::Record;
use crate::error::Result;
use crate::output::{Format, write_json};
use crate::page::{Page, Style};

/// Writes a proof in words, or as one object.
///
/// ```
/// use cgt_core::Budget;
/// use cgt_report::{Format, proof};
///
/// let (budget, mut out) = (Budget::unlimited(), Vec::new());
/// let found = cgt_rulesets::Catalogue::built_in().prove("hackenbush", &budget)?;
/// proof::write(&found, Format::Json, &budget, &mut out)?;
/// let start = r#"{"ruleset":"hackenbush","covers":"blue-red strings","verdict":"numbers","#;
/// assert!(out.starts_with(start.as_bytes()));
/// # Ok::<(), cgt_report::Error>(())
/// ```
///
/// # Errors
/// If the budget runs out, or the writer fails.
pub fn write(proof: &Proof, format: Format, budget: &Budget, out: &mut dyn Write) -> Result<()> {
    match format {
        Format::Text => prose::write(proof, budget, &mut Page::text(out)),
        _ => Ok(write_json(out, &Record::new(proof, budget)?)?),
    }
}

/// Writes the same words as a LaTeX document, with the theorem and its lemmas in `amsthm`.
///
/// # Errors
/// As for [`write()`].
pub fn write_latex(proof: &Proof, budget: &Budget, out: &mut dyn Write) -> Result<()> {
    Page::write(Style::Latex, out, |page| prose::write(proof, budget, page))
}

/// What another program can check the proof by, if anything is proved: a file's extension, `mona` or
/// `smt2`, and its text.
///
/// # Errors
/// As for [`cgt_prove::to_mona`] and [`cgt_prove::to_smt2`].
pub fn certificate(proof: &Proof) -> Result<Option<(&'static str, String)>> {
    Ok(match proof.rules() {
        Some(rules @ Rules::Rows(_)) if proof.verdict().is_proved() => {
            Some(("mona", cgt_prove::to_mona(rules, Some(proof))?))
        }
        Some(Rules::Rows(_)) | None => None,
        Some(_) => cgt_prove::to_smt2(proof)?.map(|script| ("smt2", script)),
    })
}

/// Writes the verdict `unknown` for a ruleset whose proof was stopped by an error.
///
/// # Errors
/// If the writer fails.
pub fn write_unknown(
    ruleset: &Ruleset,
    error: &Error,
    format: Format,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (name, reason) = (ruleset.name(), error.to_string());
    if format == Format::Text {
        return writeln!(
            out,
            "{name}: {}\n\nThere is no proof: {}.",
            Verdict::Unknown,
            text::printable(&reason)
        );
    }
    let file = ruleset.domains().iter().find_map(|domain| domain.rules_file());
    write_json(
        out,
        &Record::unknown(name, file.map_or("all its positions", |file| file.covers()), reason),
    )
}
