//! From a game to a verdict.

use cgt_core::ruleset::{Domain, Ruleset};
use cgt_core::{Budget, Result};
use cgt_rules::Rules;

use crate::meter::within_limits;
use crate::proof::{Grounds, Proof, Verdict};
use crate::search::SEARCHED_POSITIONS;
use crate::{boards, numbers, rows};

/// Decides, if it can, whether every position of a game is a number, and each line that its file
/// states.
///
/// The [crate's page](crate) has an example.
///
/// # Errors
/// If the budget runs out, or a search meets a cycle.
pub fn prove(rules: &Rules, budget: &Budget) -> Result<Proof> {
    let (mut proof, stated) = (Proof::of_rules(rules), rules.stated());
    let decided = match rules {
        Rules::Rows(game) => rows::decide(&mut proof, game, stated, budget),
        Rules::Numbers(game) => numbers::decide(&mut proof, game, stated, budget),
        Rules::Board(game) => boards::decide(&mut proof, game, stated, budget),
    };
    match decided {
        // A position that is no number stands, whatever becomes of the rest.
        _ if proof.witness.is_some() => {
            proof.refute_kinds(stated, None);
            Ok(Proof { verdict: Verdict::NotNumbers, ..proof })
        }
        // So does a proof, if time runs out in the search against some stated line.
        Err(error) if error.is_undecided() && proof.verdict.is_proved() => Ok(proof.finished()),
        Err(error) if error.is_undecided() && !proof.gaps.is_empty() => {
            let gaps = proof.gaps.join("; and ");
            Err(error.with_help(format_args!(
                "a larger budget could refute it but not prove it: {gaps}"
            )))
        }
        result => result.map(|()| proof.finished()),
    }
}

/// Searches a domain by size for a position that is no number. This is all that can be done for a
/// ruleset with no rules file.
///
/// # Errors
/// If the budget runs out, or the search meets a cycle.
pub fn refute(ruleset: &Ruleset, domain: &Domain, budget: &Budget) -> Result<Proof> {
    let mut proof =
        Proof::unknown(ruleset.name_for(domain), "all its positions".into(), Grounds::Search);
    proof.gaps.push("it has no rules file, which is what the prover reads".into());
    for size in 0..=domain.size_for(None) {
        let Some(table) = within_limits(domain.table_by_search(size, budget))? else { break };
        table.for_each_row(|position, value| -> Result<()> {
            if proof.witness.is_none() && !value.is_number() {
                proof.witness = Some((position.to_owned(), value.clone()));
            }
            Ok(())
        })?;
        if proof.witness.is_some() {
            return Ok(Proof { verdict: Verdict::NotNumbers, ..proof });
        }
        proof.numbers_up_to = Some(size);
        if table.count() > SEARCHED_POSITIONS / 4 {
            break;
        }
    }
    Ok(proof)
}
