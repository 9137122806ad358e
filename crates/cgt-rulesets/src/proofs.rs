//! Proofs about rulesets that state their rules as a file too.

use std::time::Duration;

use cgt_core::ruleset::{Counterexample, Domain, RulesFile, Ruleset};
use cgt_core::{Budget, Result, Stopwatch};
use cgt_prove::Proof;
use cgt_rules::Rules;

/// A brief comparison goes up to the size that has this many rows.
const BRIEF_ROWS: usize = 2048;

pub(crate) fn file_of(ruleset: &Ruleset) -> Option<RulesFile> {
    ruleset.domains().iter().find_map(Domain::rules_file)
}

pub(crate) fn read(ruleset: &Ruleset, file: RulesFile, budget: &Budget) -> Result<Rules> {
    Rules::read(file.text(), ruleset.name(), budget)
}

pub(crate) fn in_its_own_terms(proof: Proof, file: RulesFile) -> Proof {
    let meanings = proof.rules().cells().filter_map(|cell| {
        let meaning = file.position(&cell.to_string());
        (meaning != cell.to_string()).then(|| format!("{cell} is {meaning}"))
    });
    let legend = meanings.collect::<Vec<_>>().join(", ");
    let legend = if legend.is_empty() { legend } else { format!("As a cell, {legend}.") };
    proof.covering(file.covers(), &legend)
}

/// The proof about a domain's rules file, and the check that the file has the domain's moves.
#[derive(Clone, Debug)]
pub struct ProofCheck {
    proof: Proof,
    size: usize,
    difference: Option<Counterexample>,
    pub(crate) comparing: Duration,
    pub(crate) proving: Duration,
}

impl ProofCheck {
    pub(crate) fn run(
        (ruleset, domain, file): (&Ruleset, &Domain, RulesFile),
        size: usize,
        in_full: bool,
        budget: &Budget,
    ) -> Result<Self> {
        let mut clock = Stopwatch::start();
        let rules = read(ruleset, file, budget)?;
        let brief = BRIEF_ROWS.ilog(rules.cells().len().max(2)) as usize;
        let size = if in_full { size } else { size.min(brief) };
        let name = ruleset.name_for(domain);
        // Reading and printing a position puts it into its one spelling, as by trimming it.
        let translate = |row: &str| {
            let printed = ruleset.parse_within(name, &file.position(row), budget)?.to_string();
            Ok(printed[name.len() + 1..printed.len() - 1].to_owned())
        };
        let rows = rules.ruleset();
        let difference = domain.difference_from(&rows.domains()[0], size, &translate, budget)?;
        let comparing = clock.lap();
        let proof = in_its_own_terms(cgt_prove::prove(&rules, budget)?, file);
        Ok(Self { proof, size, difference, comparing, proving: clock.lap() })
    }

    /// What the prover made of the file.
    pub fn proof(&self) -> &Proof {
        &self.proof
    }

    /// The size up to which the moves were compared.
    pub fn size(&self) -> usize {
        self.size
    }

    /// A position whose moves differ, if there is one.
    pub fn difference(&self) -> Option<&Counterexample> {
        self.difference.as_ref()
    }

    /// Whether the moves are the same, and the file is proved to have only numbers.
    pub fn is_proved(&self) -> bool {
        self.difference.is_none() && self.proof.verdict().is_proved()
    }
}
