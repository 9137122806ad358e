//! An audit as JSON.

use cgt_core::ruleset::{self, Claim, Domain, Verdict};
use cgt_core::verify::Report;
use cgt_core::{Budget, Error, Result};
use cgt_rulesets::audit::{ProofCheck, RulesetAudit, TheoremCheck};
use serde::Serialize;

use crate::error::Reason;
use crate::findings::json::Findings;

/// The findings for a ruleset's main family, and the claims about all its families.
#[derive(Serialize)]
pub(super) struct Claims<'a> {
    ruleset: &'a str,
    size: Option<usize>,
    #[serde(flatten)]
    findings: Findings,
    claims: Vec<Checked<'a>>,
    proof: Option<Proved>,
}

/// What came of the ruleset's rules file.
#[derive(Default, Serialize)]
struct Proved {
    proved: Option<bool>,
    verdict: Option<String>,
    covers: Option<String>,
    /// Whether each line that the file states holds.
    claims: Option<Vec<Stated>>,
    compared_to_size: Option<usize>,
    difference: Option<Counterexample>,
    #[serde(flatten)]
    reason: Option<Reason>,
}

#[derive(Serialize)]
struct Stated {
    text: String,
    holds: Option<bool>,
    expected: bool,
}

#[derive(Default, Serialize)]
struct Checked<'a> {
    claim: String,
    source: String,
    family: &'a str,
    size: Option<usize>,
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

impl<'a> Claims<'a> {
    pub(super) fn new(audit: &RulesetAudit<'a>) -> Result<Self> {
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
        let proof = audit.proof().map(Proved::new);
        Ok(Self { ruleset: audit.ruleset().name(), size, findings, claims, proof })
    }

    /// The paper's theorems, which are checked on a sample of forms and so have no size.
    pub(super) fn of_theorems(theorems: Result<&[TheoremCheck], &Error>) -> Self {
        let expected = || Checked { family: "forms", expected: true, ..Checked::default() };
        let checked = |theorem: &TheoremCheck| Checked {
            claim: theorem.statement().to_owned(),
            source: theorem.source().to_owned(),
            positions: Some(theorem.positions()),
            holds: Some(theorem.is_confirmed()),
            counterexample: theorem.counterexample().map(|form| Counterexample {
                position: form.to_owned(),
                reason: "it meets the hypothesis, and not the conclusion".to_owned(),
            }),
            ..expected()
        };
        let claims = match theorems {
            Ok(theorems) => theorems.iter().map(checked).collect(),
            Err(error) => {
                let claim = "the paper's theorems hold".to_owned();
                vec![Checked { claim, reason: Some(error.into()), ..expected() }]
            }
        };
        Self { ruleset: "(forms)", size: None, findings: Findings::default(), claims, proof: None }
    }
}

impl Proved {
    fn new(check: &Result<ProofCheck>) -> Self {
        match check {
            Ok(check) => Self {
                proved: Some(check.is_proved()),
                verdict: check.proof().map(|proof| proof.verdict().to_string()),
                covers: check.proof().map(|proof| proof.covers().to_owned()),
                claims: check.proof().map(|proof| {
                    let stated = |claim: &cgt_prove::Claim| Stated {
                        text: claim.text().to_owned(),
                        holds: claim.holds(),
                        expected: check.file().expects(claim.text()),
                    };
                    proof.claims().iter().map(stated).collect()
                }),
                compared_to_size: Some(check.size()),
                difference: check.difference().map(Counterexample::new),
                reason: None,
            },
            Err(error) => Self { reason: Some(error.into()), ..Self::default() },
        }
    }
}

impl Counterexample {
    fn new(found: &ruleset::Counterexample) -> Self {
        Self { position: found.position().to_owned(), reason: found.reason().to_owned() }
    }
}

impl<'a> Checked<'a> {
    fn new(claim: &Claim, domain: &'a Domain, size: usize) -> Self {
        Self {
            claim: claim.statement().to_owned(),
            source: claim.source().to_owned(),
            family: domain.name(),
            size: Some(size),
            expected: claim.is_expected_to_hold(size),
            ..Self::default()
        }
    }

    fn with_verdict(self, verdict: &Verdict, report: &Report) -> Self {
        let counterexample = verdict.counterexample().map(Counterexample::new);
        let (positions, holds) = (Some(report.positions()), Some(verdict.holds()));
        Self { positions, pairs: verdict.pairs(), holds, counterexample, ..self }
    }
}
