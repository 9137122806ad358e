//! How the claims about some rulesets came out.

mod json;
mod text;

use std::io::Write;

use cgt_core::Budget;
use cgt_rulesets::audit::{Audit, RulesetAudit};

use self::json::Claims;
use crate::error::Result;
use crate::findings;
use crate::output::{Format, write_json};

/// Writes the table of claims, or in JSON a line for each ruleset and one for the theorems. For a
/// ruleset that claims nothing, such as that of a rules file, text gives its findings.
///
/// ```
/// use cgt_core::Budget;
/// use cgt_report::{Format, audit};
/// use cgt_rulesets::Catalogue;
/// use cgt_rulesets::audit::Auditor;
///
/// let (catalogue, mut out) = (Catalogue::built_in(), Vec::new());
/// let push = Auditor::new(&catalogue).up_to(Some(4)).run(&["push"], &Budget::unlimited(), |_| {})?;
/// audit::write(&push, Format::Text, &mut out)?;
/// assert!(String::from_utf8_lossy(&out).contains("1 is proved for every size"));
/// # Ok::<(), cgt_report::Error>(())
/// ```
///
/// # Errors
/// If the writer fails.
pub fn write(audit: &Audit<'_>, format: Format, out: &mut dyn Write) -> Result<()> {
    if format == Format::Json {
        for ruleset in audit.rulesets() {
            write_json(out, &Claims::new(ruleset)?)?;
        }
        if !matches!(audit.theorems(), Ok([])) {
            write_json(out, &Claims::of_theorems(audit.theorems()))?;
        }
        return Ok(());
    }
    let has_claims =
        |audit: &&RulesetAudit<'_>| audit.domains().any(|(domain, ..)| !domain.claims().is_empty());
    let (with_claims, without): (Vec<_>, Vec<_>) = audit.rulesets().iter().partition(has_claims);
    let mut gap = "";
    for ruleset in without {
        for (domain, size, result) in ruleset.domains() {
            let Ok(verification) = result else { continue };
            let (name, covers) = (ruleset.ruleset().name(), domain.description());
            writeln!(out, "{gap}{name}: {covers}, for N = {size}\n")?;
            findings::write(verification.report(), Format::Text, &Budget::unlimited(), out)?;
            writeln!(out, "\nThis is a search. `cgt prove` looks for a proof for every length.")?;
            gap = "\n";
        }
    }
    if !with_claims.is_empty() {
        write!(out, "{gap}")?;
        text::write(audit, out)?;
    }
    Ok(())
}
