//! Checking the paper: every claim of some rulesets, and its theorems. `cgt verify` and
//! `cargo xtask verify` both run this, and print its report.
//!
//! ```
//! use cgt_core::Budget;
//! use cgt_rulesets::audit::Audit;
//!
//! let audit = Audit::run(&["push"], Some(5), &Budget::unlimited(), |_| {})?;
//! assert!(!audit.has_surprise() && audit.first_error().is_none());
//! println!("{audit}");
//! # Ok::<(), cgt_core::Error>(())
//! ```

mod report;

use cgt_core::ruleset::{Domain, Ruleset, Verification};
use cgt_core::{Budget, Error, ErrorKind, Result};

use crate::catalogue;
use crate::theorems::{self, TheoremCheck};

/// How the claims of one ruleset came out.
#[derive(Clone, Debug)]
pub struct RulesetAudit {
    ruleset: &'static Ruleset,
    results: Vec<(usize, Result<Verification>)>,
}

impl RulesetAudit {
    /// Checks every claim at `size`, or at the default sizes. A domain that cannot be finished keeps
    /// its error, and the others are still tried.
    pub fn run(ruleset: &'static Ruleset, size: Option<usize>, budget: &Budget) -> Self {
        let verify = |domain: &Domain| {
            let size = domain.size_for(size);
            let result = domain.verify(size, budget);
            if result.as_ref().is_err_and(|error| error.kind() == ErrorKind::OutOfMemory) {
                cgt_core::release_memory();
                budget.resume();
            }
            (size, result)
        };
        Self { ruleset, results: ruleset.domains().iter().map(verify).collect() }
    }

    /// The ruleset.
    pub fn ruleset(&self) -> &'static Ruleset {
        self.ruleset
    }

    /// Each domain, the size that it was tried at, and what came of it.
    pub fn domains(&self) -> impl Iterator<Item = (&'static Domain, usize, &Result<Verification>)> {
        self.ruleset
            .domains()
            .iter()
            .zip(&self.results)
            .map(|(domain, (size, result))| (domain, *size, result))
    }
}

/// How a whole run came out. It prints as one table, with the counterexamples below.
#[derive(Clone, Debug)]
pub struct Audit {
    rulesets: Vec<RulesetAudit>,
    theorems: Result<Vec<TheoremCheck>>,
}

impl Audit {
    /// Checks the named rulesets or, if none is named, all of them and the theorems. `on_start`
    /// is told the name of each part as it begins.
    ///
    /// # Errors
    /// If a name is unknown. Work that cannot be finished is in [`first_error`](Self::first_error).
    pub fn run(
        names: &[impl AsRef<str>],
        size: Option<usize>,
        budget: &Budget,
        mut on_start: impl FnMut(&str),
    ) -> Result<Self> {
        let mut chosen: Vec<&Ruleset> = Vec::new();
        for name in names {
            let ruleset = catalogue::find(name.as_ref())?;
            if chosen.iter().all(|earlier| earlier.name() != ruleset.name()) {
                chosen.push(ruleset);
            }
        }
        let mut theorems = Ok(Vec::new());
        if names.is_empty() {
            chosen.extend(catalogue::all());
            on_start("theorems");
            theorems = theorems::check_all(budget);
        }
        let audit = |ruleset: &'static Ruleset| {
            on_start(ruleset.name());
            RulesetAudit::run(ruleset, size, budget)
        };
        Ok(Self { rulesets: chosen.into_iter().map(audit).collect(), theorems })
    }

    /// The result for each ruleset.
    pub fn rulesets(&self) -> &[RulesetAudit] {
        &self.rulesets
    }

    /// Whether any claim or theorem was decided, and not as expected.
    pub fn has_surprise(&self) -> bool {
        self.results().flatten().any(|verification| !verification.is_as_expected())
            || self.theorems.iter().flatten().any(|theorem| !theorem.is_confirmed())
    }

    /// Why some part could not be finished, if one could not.
    pub fn first_error(&self) -> Option<&Error> {
        self.theorems
            .as_ref()
            .err()
            .or_else(|| self.results().find_map(|result| result.as_ref().err()))
    }

    fn results(&self) -> impl Iterator<Item = &Result<Verification>> {
        self.rulesets.iter().flat_map(|audit| audit.results.iter().map(|(_, result)| result))
    }
}
