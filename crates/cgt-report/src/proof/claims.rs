//! The lines that a file states, in words.

use cgt_core::{Budget, Game};
use cgt_prove::{Claim, Counterexample, Fault, Proof};

use crate::error::Result;
use crate::page::{Page, code, plain};
use crate::printed::Printed;

pub(crate) fn word(claim: &Claim) -> &'static str {
    claim.holds().map_or("unknown", |holds| if holds { "proved" } else { "false" })
}

pub(super) fn write_summary(proof: &Proof, page: &mut Page<'_>) -> Result<()> {
    let row =
        |claim: &Claim| [format!("line {}", claim.line()), word(claim).into(), code(claim.text())];
    let rows: Vec<_> = proof.claims().iter().map(row).collect();
    if rows.is_empty() { Ok(()) } else { Ok(page.table(None, &rows)?) }
}

/// Each line that is false, unknown or vacuous. The lines of a formula have one paragraph.
pub(super) fn write_doubts(proof: &Proof, budget: &Budget, page: &mut Page<'_>) -> Result<()> {
    let mut has_formula = false;
    for claim in
        proof.claims().iter().filter(|claim| claim.holds() != Some(true) || claim.is_vacuous())
    {
        let subject = match claim.text().starts_with("value:") {
            true if std::mem::replace(&mut has_formula, true) => continue,
            true => "The formula".to_owned(),
            false => format!("Line {}", claim.line()),
        };
        let text = match (claim.counterexample(), claim.reason()) {
            _ if claim.is_vacuous() => {
                format!("{subject} holds only because it is about no position.")
            }
            (Some(found), _) => {
                format!("{subject} is false: {}.", marked_refutation(proof, found, budget)?)
            }
            (None, Some(reason)) => format!("{subject} is neither proved nor refuted: {reason}."),
            (None, None) => format!("{subject} is neither proved nor refuted."),
        };
        page.paragraph(&text)?;
    }
    Ok(())
}

fn printed(value: &Game, budget: &Budget) -> Result<String> {
    Ok(Printed::new(value, Default::default(), budget)?.into_string())
}

/// `cutcake(2,4) = 1`.
pub(super) fn valued(
    proof: &Proof,
    position: &str,
    value: &Game,
    budget: &Budget,
) -> Result<String> {
    Ok(code(format_args!("{}({position}) = {}", proof.name(), printed(value, budget)?)))
}

/// A clause that shows a line to be false.
pub(crate) fn refutation(proof: &Proof, found: &Counterexample, budget: &Budget) -> Result<String> {
    Ok(plain(&marked_refutation(proof, found, budget)?))
}

fn marked_refutation(proof: &Proof, found: &Counterexample, budget: &Budget) -> Result<String> {
    let valued = |position, value| valued(proof, position, value, budget);
    let fault = match &found.fault {
        Fault::NoNumber => "which is no number".into(),
        Fault::NoInteger => "which is no integer".into(),
        Fault::Formula(None) => "and no line `value:` applies there".into(),
        Fault::Formula(Some(stated)) => {
            format!("and the formula gives {}", printed(&stated.clone().into(), budget)?)
        }
        Fault::NotAtMost(other, value) if other.is_empty() && *value == Game::ZERO => {
            "which is not at most 0".into()
        }
        Fault::NotAtMost(other, value) => format!("which is not at most {}", valued(other, value)?),
        Fault::NotAtLeastZero => "which is not at least 0".into(),
        Fault::Pair(options) => format!(
            "and the test fails for Left's move to {} with Right's to {}",
            valued(&options.left.0, &options.left.1)?,
            valued(&options.right.0, &options.right.1)?
        ),
    };
    Ok(match &found.value {
        Some(value) => format!("{}, {fault}", valued(&found.position, value)?),
        None => format!("{}({}) is a position, {fault}", proof.name(), found.position),
    })
}
