//! What an audit found.

use cgt_core::ruleset::{Domain, Ruleset, Verification};
use cgt_core::{Budget, Error, ErrorKind, Result};

use crate::catalogue::Origin;
use crate::proofs::ProofCheck;
use crate::theorems::TheoremCheck;

/// How the claims of one ruleset came out.
#[derive(Clone, Debug)]
pub struct RulesetAudit<'a> {
    ruleset: &'a Ruleset,
    origin: Origin,
    results: Vec<(usize, Result<Verification>)>,
    proof: Option<Result<ProofCheck>>,
}

impl<'a> RulesetAudit<'a> {
    /// A domain that cannot be finished keeps its error, and the others are still tried.
    pub(super) fn run(
        ruleset: &'a Ruleset,
        origin: Origin,
        size_of: &dyn Fn(&Domain) -> usize,
        in_full: bool,
        budget: &Budget,
    ) -> Self {
        let mut proof = None;
        let verify = |domain: &Domain| {
            let size = size_of(domain);
            let result = recovered(domain.verify(size, budget), budget);
            if let (Some(file), Ok(_), None) = (domain.rules_file(), &result, &proof) {
                let check = ProofCheck::run((ruleset, domain, file), size, in_full, budget);
                proof = Some(recovered(check, budget));
            }
            (size, result)
        };
        Self { ruleset, origin, results: ruleset.domains().iter().map(verify).collect(), proof }
    }

    /// The ruleset.
    pub fn ruleset(&self) -> &'a Ruleset {
        self.ruleset
    }

    /// Where the ruleset comes from.
    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// Each domain, the size that it was tried at, and what came of it.
    pub fn domains(&self) -> impl Iterator<Item = (&'a Domain, usize, &Result<Verification>)> {
        let results = self.ruleset.domains().iter().zip(&self.results);
        results.map(|(domain, (size, result))| (domain, *size, result))
    }

    /// What came of the ruleset's rules file, if it has one and its domain could be searched.
    pub fn proof(&self) -> Option<&Result<ProofCheck>> {
        self.proof.as_ref()
    }

    fn has_surprise(&self) -> bool {
        // A built-in file that does not read, or has a cycle, is a fault of ours.
        let is_faulty = |check: &Result<ProofCheck>| match check {
            Ok(check) => !check.is_proved(),
            Err(error) => !error.is_undecided(),
        };
        let mut verifications = self.results.iter().filter_map(|(_, result)| result.as_ref().ok());
        verifications.any(|found| !found.is_as_expected()) || self.proof.iter().any(is_faulty)
    }

    fn first_error(&self) -> Option<&Error> {
        let of_domain = self.results.iter().find_map(|(_, result)| result.as_ref().err());
        of_domain.or(self.proof.as_ref().and_then(|check| check.as_ref().err()))
    }
}

/// Lets the next part start afresh after this one has run out of memory.
fn recovered<T>(result: Result<T>, budget: &Budget) -> Result<T> {
    if result.as_ref().is_err_and(|error| error.kind() == ErrorKind::OutOfMemory) {
        cgt_core::release_memory();
        budget.resume();
    }
    result
}

/// How a whole run came out.
#[derive(Clone, Debug)]
pub struct Audit<'a> {
    pub(super) rulesets: Vec<RulesetAudit<'a>>,
    pub(super) theorems: Result<Vec<TheoremCheck>>,
}

impl<'a> Audit<'a> {
    /// The result for each ruleset.
    pub fn rulesets(&self) -> &[RulesetAudit<'a>] {
        &self.rulesets
    }

    /// The result for each of the paper's theorems. There is none if rulesets were named.
    ///
    /// # Errors
    /// If they could not be finished.
    pub fn theorems(&self) -> Result<&[TheoremCheck], &Error> {
        self.theorems.as_deref()
    }

    /// Whether any claim or theorem was decided, and not as expected.
    pub fn has_surprise(&self) -> bool {
        self.rulesets.iter().any(RulesetAudit::has_surprise)
            || self.theorems.iter().flatten().any(|theorem| !theorem.is_confirmed())
    }

    /// Why some part could not be finished, if one could not.
    pub fn first_error(&self) -> Option<&Error> {
        self.theorems().err().or_else(|| self.rulesets.iter().find_map(RulesetAudit::first_error))
    }
}
