//! Proofs about rulesets that state their rules as a file too.

use std::time::Duration;

use cgt_core::ruleset::{Counterexample, Domain, RulesFile, Ruleset};
use cgt_core::{Budget, Error, Result, Stopwatch};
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
    /// A file that has other moves is not proved.
    outcome: Result<Proof, Counterexample>,
    size: usize,
    comparing: Duration,
    proving: Duration,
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
        // Only a proof that play ends shows that there are finitely many rows to compare.
        let can_grow = rules.syntax().moves.iter().any(|written| written.can_lengthen());
        if can_grow && !cgt_prove::prove(&rules, budget)?.verdict().is_proved() {
            return Err(Error::input("the rules file lets rows grow, and is not proved"));
        }
        let brief = BRIEF_ROWS.ilog(rules.cells().len().max(2)) as usize;
        let size = if in_full { size } else { size.min(brief) };
        let name = ruleset.name_for(domain);
        // Reading and printing a position puts it into its one spelling, as by trimming it.
        let translate = |row: &str| {
            let printed = ruleset.parse(name, &file.position(row), budget)?.to_string();
            Ok(printed[name.len() + 1..printed.len() - 1].to_owned())
        };
        let rows = rules.ruleset();
        let difference = domain.difference_from(&rows.domains()[0], size, &translate, budget)?;
        let comparing = clock.lap();
        let outcome = match difference {
            Some(difference) => Err(difference),
            None => Ok(in_its_own_terms(cgt_prove::prove(&rules, budget)?, file)),
        };
        Ok(Self { outcome, size, comparing, proving: clock.lap() })
    }

    /// What the prover made of the file, if it has the same moves.
    pub fn proof(&self) -> Option<&Proof> {
        self.outcome.as_ref().ok()
    }

    /// The size up to which the moves were compared.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The time taken to compare the moves, and then to prove.
    pub fn times(&self) -> (Duration, Duration) {
        (self.comparing, self.proving)
    }

    /// A position whose moves differ, if there is one.
    pub fn difference(&self) -> Option<&Counterexample> {
        self.outcome.as_ref().err()
    }

    /// Whether the moves are the same, and the file is proved to have only numbers.
    pub fn is_proved(&self) -> bool {
        self.proof().is_some_and(|proof| proof.verdict().is_proved())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_proved(ruleset: &Ruleset, text: String) -> bool {
        let domain = &ruleset.domains()[0];
        let file = RulesFile::new(text.leak(), "strips");
        let check = ProofCheck::run((ruleset, domain, file), 4, true, &Budget::unlimited());
        check.is_ok_and(|check| check.is_proved())
    }

    #[test]
    fn no_change_of_one_cell_in_the_file_of_push_goes_unnoticed() {
        let push = cgt_push::ruleset();
        let lines = file_of(&push).unwrap().text().lines().filter(|line| !line.starts_with('#'));
        let text = lines.collect::<Vec<_>>().join("\n");
        assert!(is_proved(&push, text.clone()));
        let mut changes = 0;
        for (place, cell) in text.match_indices(['.', 'L', 'R']) {
            for other in [".", "L", "R", ""].into_iter().filter(|&other| other != cell) {
                let changed = format!("{}{other}{}", &text[..place], &text[place + 1..]);
                assert!(!is_proved(&push, changed.clone()), "{changed}");
                changes += 1;
            }
        }
        assert!(changes > 50);
    }

    #[test]
    fn a_file_about_fewer_positions_proves_nothing() {
        let blue = "cells: L\nleft: a L b -> a".to_owned();
        assert!(!is_proved(&cgt_hackenbush::ruleset(), blue));
    }
}
