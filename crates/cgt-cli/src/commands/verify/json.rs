//! What `cgt verify` finds, as JSON.

use cgt_core::notation::Notation;
use cgt_core::ruleset::{Claim, Domain, Verdict};
use cgt_core::verify::{PairWitness, Report, Valued};
use cgt_core::{Budget, Game, Player, Result};
use cgt_rulesets::audit::RulesetAudit;
use serde::Serialize;

use crate::failure::Reason;

/// The values and pairs of a set of positions. All are `null` if the search was not finished.
#[derive(Default, Serialize)]
pub(super) struct Findings {
    values: Option<String>,
    all_f1: Option<bool>,
    all_f2: Option<bool>,
    positions: Option<u64>,
    pairs: Option<u64>,
    f1_pairs: Option<u64>,
    f2_pairs: Option<u64>,
    f1_witness: Option<FailingPair>,
    f2_witness: Option<FailingPair>,
    number_witness: Option<NoNumber>,
}

#[derive(Serialize)]
struct Position {
    position: String,
    value: String,
}

#[derive(Serialize)]
struct FailingPair {
    #[serde(flatten)]
    from: Position,
    left: Move,
    right: Move,
}

#[derive(Serialize)]
struct Move {
    #[serde(flatten)]
    to: Position,
    replies: Vec<Position>,
}

/// Whoever starts wins the position plus `x`.
#[derive(Serialize)]
struct NoNumber {
    #[serde(flatten)]
    position: Position,
    x: String,
}

impl Findings {
    pub(super) fn new(report: &Report, budget: &Budget) -> Result<Self> {
        let pair = |witness| FailingPair::new(witness, budget);
        let number_witness = report.number_witness().map(|witness| -> Result<_> {
            let x = Game::from(witness.shift().clone()).to_notation(Notation::Standard, budget)?;
            Ok(NoNumber { position: Position::new(witness.position(), budget)?, x })
        });
        Ok(Self {
            values: Some(report.values().to_string()),
            all_f1: Some(report.all_f1()),
            all_f2: Some(report.all_f2()),
            positions: Some(report.positions()),
            pairs: Some(report.pairs()),
            f1_pairs: Some(report.f1_pairs()),
            f2_pairs: Some(report.f2_pairs()),
            f1_witness: report.f1_witness().map(pair).transpose()?,
            f2_witness: report.f2_witness().map(pair).transpose()?,
            number_witness: number_witness.transpose()?,
        })
    }
}

impl Position {
    fn new(valued: &Valued, budget: &Budget) -> Result<Self> {
        let value = valued.value().to_notation(Notation::Standard, budget)?;
        Ok(Self { position: valued.text().to_owned(), value })
    }
}

impl FailingPair {
    fn new(witness: &PairWitness, budget: &Budget) -> Result<Self> {
        let (pair, position) = (witness.pair(), |valued| Position::new(valued, budget));
        let [left, right] = Player::BOTH.map(|player| -> Result<_> {
            let replies = pair.replies(player.opponent()).map(position).collect::<Result<_>>()?;
            Ok(Move { to: position(pair.option(player))?, replies })
        });
        Ok(Self { from: position(witness.position())?, left: left?, right: right? })
    }
}

/// The findings for a ruleset's main family, and the claims about all its families.
#[derive(Serialize)]
pub(super) struct Claims {
    ruleset: &'static str,
    size: Option<usize>,
    #[serde(flatten)]
    findings: Findings,
    claims: Vec<Checked>,
}

#[derive(Serialize)]
struct Checked {
    claim: String,
    source: String,
    family: &'static str,
    size: usize,
    positions: Option<u64>,
    pairs: Option<u64>,
    holds: Option<bool>,
    expected: bool,
    counterexample: Option<Counterexample>,
    #[serde(flatten)]
    reason: Option<Reason>,
}

#[derive(Serialize)]
struct Counterexample {
    position: String,
    reason: String,
}

impl Claims {
    pub(super) fn new(audit: &RulesetAudit) -> Result<Self> {
        let mut claims = Vec::new();
        for (domain, size, result) in audit.domains() {
            let unchecked = |claim: &Claim| Checked::new(claim, domain, size);
            match result {
                Ok(found) => claims.extend(found.verdicts().iter().map(|verdict| {
                    unchecked(verdict.claim()).with_verdict(verdict, found.report())
                })),
                Err(error) => claims.extend(
                    domain
                        .claims()
                        .iter()
                        .map(|claim| Checked { reason: Some(error.into()), ..unchecked(claim) }),
                ),
            }
        }
        let main = audit.domains().next();
        let findings = match main {
            // The budget may have run out since, and what was found in time is still reported.
            Some((_, _, Ok(found))) => Findings::new(found.report(), &Budget::unlimited())?,
            _ => Findings::default(),
        };
        let size = main.map(|(_, size, _)| size);
        Ok(Self { ruleset: audit.ruleset().name(), size, findings, claims })
    }
}

impl Checked {
    fn new(claim: &Claim, domain: &'static Domain, size: usize) -> Self {
        Self {
            claim: claim.statement().to_owned(),
            source: claim.source().to_owned(),
            family: domain.name(),
            size,
            positions: None,
            pairs: None,
            holds: None,
            expected: claim.is_expected_to_hold(size),
            counterexample: None,
            reason: None,
        }
    }

    fn with_verdict(self, verdict: &Verdict, report: &Report) -> Self {
        let counterexample = verdict.counterexample().map(|found| Counterexample {
            position: found.position().to_owned(),
            reason: found.reason().to_owned(),
        });
        let (positions, holds) = (Some(report.positions()), Some(verdict.holds()));
        Self { positions, pairs: verdict.pairs(), holds, counterexample, ..self }
    }
}
