//! Proofs about rulesets that state their rules as a file too.

use std::time::Duration;

use cgt_core::ruleset::{Counterexample, Domain, RulesFile, Ruleset};
use cgt_core::{Budget, Error, Result, Stopwatch};
use cgt_prove::{Proof, Verdict};
use cgt_rules::Rules;

/// A brief comparison goes up to the size that has this many rows.
const BRIEF_ROWS: usize = 2048;

/// The sizes with about as many pairs of numbers, and boards.
const BRIEF_ENTRIES: usize = BRIEF_ROWS.isqrt();
const BRIEF_SQUARES: usize = 8;

pub(crate) fn file_of(ruleset: &Ruleset) -> Option<RulesFile> {
    ruleset.domains().iter().find_map(Domain::rules_file)
}

pub(crate) fn read(ruleset: &Ruleset, file: RulesFile, budget: &Budget) -> Result<Rules> {
    Rules::read(file.text(), ruleset.name(), budget)
}

pub(crate) fn in_its_own_terms(proof: Proof, file: RulesFile) -> Proof {
    let meaning = |cell: char| {
        let meaning = file.position(&cell.to_string());
        (meaning != cell.to_string()).then(|| format!("`{cell}` is `{meaning}`"))
    };
    let legend = match proof.rules() {
        Some(Rules::Rows(game)) => {
            match game.cells().filter_map(meaning).collect::<Vec<_>>().join(", ") {
                meanings if meanings.is_empty() => meanings,
                meanings => format!("As a cell, {meanings}."),
            }
        }
        _ => format!("The file writes them as {}.", proof.covers()),
    };
    proof.covering(file.covers(), &legend, |position| file.position(position))
}

/// The proof about a domain's rules file, and the check that the file has the domain's moves.
#[derive(Clone, Debug)]
pub struct ProofCheck {
    /// A file that has other moves is not proved.
    outcome: Result<Proof, Counterexample>,
    file: RulesFile,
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
        let within = |brief: usize| if in_full { size } else { size.min(brief) };
        let (size, difference) = match &rules {
            Rules::Rows(game) => {
                // Only a proof that play ends shows that there are finitely many rows to compare.
                let can_grow =
                    game.syntax().moves.iter().any(|written| written.sides.can_lengthen());
                if can_grow && !cgt_prove::prove(&rules, budget)?.verdict().is_proved() {
                    return Err(Error::input("the rules file lets rows grow, and is not proved"));
                }
                let (size, name) = (
                    within(BRIEF_ROWS.ilog(game.cells().len().max(2)) as usize),
                    ruleset.name_for(domain),
                );
                // Reading and printing a position puts it into its one spelling, as by trimming it.
                let translate = |row: &str| {
                    let printed = ruleset.parse(name, &file.position(row), budget)?.to_string();
                    Ok(printed[name.len() + 1..printed.len() - 1].to_owned())
                };
                (
                    size,
                    domain.difference_from(
                        &rules.ruleset().domains()[0],
                        size,
                        &translate,
                        budget,
                    )?,
                )
            }
            Rules::Numbers(_) | Rules::Board(_) => {
                let size =
                    within(if let Rules::Board(_) = rules { BRIEF_SQUARES } else { BRIEF_ENTRIES });
                let read = |member: &str| file.member(member).map(|text| rules.position(&text));
                (size, domain.difference_in(size, &read, budget)?)
            }
        };
        let comparing = clock.lap();
        let outcome = match difference {
            Some(difference) => Err(difference),
            None => Ok(in_its_own_terms(cgt_prove::prove(&rules, budget)?, file)),
        };
        Ok(Self { outcome, file, size, comparing, proving: clock.lap() })
    }

    /// What the prover made of the file, if it has the same moves.
    pub fn proof(&self) -> Option<&Proof> {
        self.outcome.as_ref().ok()
    }

    /// The file, and what is expected of it.
    pub fn file(&self) -> RulesFile {
        self.file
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

    /// Whether the moves are the same, and the verdict and each stated line are decided as expected.
    pub fn is_proved(&self) -> bool {
        self.proof().is_some_and(|proof| {
            let is_expected = match self.file.has_only_numbers() {
                true => proof.verdict().is_proved(),
                false => proof.verdict() == Verdict::NotNumbers,
            };
            is_expected
                && proof.claims().iter().all(|it| it.holds() == Some(self.file.expects(it.text())))
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use cgt_core::{Player, Position};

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

    /// What a file gives at each small position, by its own account.
    fn moves_by(text: &str) -> Option<Vec<BTreeSet<String>>> {
        let (rules, budget) = (text.parse::<Rules>().ok()?, Budget::unlimited());
        let options = |(cake, player)| {
            let position = rules.position(&format!("{},{}", 1 + cake / 9, 1 + cake % 9)).ok()?;
            position
                .options_within(player, &budget)
                .take(1000)
                .map(|it| Some(it.ok()?.to_string()))
                .collect()
        };
        (0..81).flat_map(|cake| Player::BOTH.map(|player| (cake, player))).map(options).collect()
    }

    #[test]
    fn no_change_of_one_symbol_in_the_moves_of_cutcake_goes_unnoticed() {
        let cutcake = cgt_cutcake::ruleset();
        let (domain, text) = (&cutcake.domains()[0], file_of(&cutcake).unwrap().text());
        let (own, start, end) =
            (moves_by(text), text.find("position:").unwrap(), text.find("\n\n").unwrap());
        let mut noticed = 0;
        for place in start..end {
            for symbol in "mnkj0129+-*<>=(), #".split("") {
                let changed = format!("{}{symbol}{}", &text[..place], &text[place + 1..]);
                if changed.parse::<Rules>().is_ok() && moves_by(&changed) != own {
                    let file = RulesFile::new(changed.clone().leak(), "cakes");
                    let check =
                        ProofCheck::run((&cutcake, domain, file), 9, true, &Budget::unlimited());
                    assert!(check.is_ok_and(|check| check.difference().is_some()), "{changed}");
                    noticed += 1;
                }
            }
        }
        assert!(noticed > 100 && is_proved(&cutcake, text.to_owned()), "{noticed}");
    }

    #[test]
    fn a_stated_line_must_come_out_as_expected() {
        let cutcake = cgt_cutcake::ruleset();
        let text = file_of(&cutcake).unwrap().text();
        assert!(!is_proved(&cutcake, format!("{text}lemma: (m, n) <= (n, m)")));
    }

    #[test]
    fn a_file_about_fewer_positions_proves_nothing() {
        let blue = "cells: L\nleft: a L b -> a".to_owned();
        assert!(!is_proved(&cgt_hackenbush::ruleset(), blue));
    }
}
