//! Checking the paper: every claim of some rulesets, and its theorems. `cgt verify` and
//! `cargo xtask verify` both run this, and `cgt_report::audit` prints it.

mod results;

use cgt_core::ruleset::{Domain, Ruleset};
use cgt_core::{Budget, Result};
pub use results::{Audit, RulesetAudit};

use crate::catalogue::{Catalogue, Origin};
pub use crate::proofs::ProofCheck;
use crate::theorems;
pub use crate::theorems::TheoremCheck;

/// Audits the rulesets of any [`Catalogue`].
///
/// ```
/// use cgt_core::Budget;
/// use cgt_rulesets::Catalogue;
/// use cgt_rulesets::audit::Auditor;
///
/// let catalogue = Catalogue::built_in();
/// let auditor = Auditor::new(&catalogue).up_to(Some(8)).comparing_in_full();
/// let audit = auditor.run(&["shove"], &Budget::unlimited(), |_| {})?;
/// let check = audit.rulesets()[0].proof().unwrap().clone()?;
/// assert!(check.is_proved() && check.size() == 8);
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Auditor<'a> {
    catalogue: &'a Catalogue,
    size: Option<usize>,
    compares_in_full: bool,
}

impl<'a> Auditor<'a> {
    /// One that searches each family to its default size.
    pub fn new(catalogue: &'a Catalogue) -> Self {
        Self { catalogue, size: None, compares_in_full: false }
    }

    /// Searches to this size instead, if one is given. Rulesets that are not the paper's grow much
    /// faster, so a run of all the built-in ones takes those no further than their default sizes.
    #[must_use]
    pub fn up_to(self, size: Option<usize>) -> Self {
        Self { size, ..self }
    }

    /// Holds each rules file against its crate on every position that is searched. Otherwise that
    /// stops at a few thousand rows, since it takes as long as the search.
    #[must_use]
    pub fn comparing_in_full(self) -> Self {
        Self { compares_in_full: true, ..self }
    }

    /// Checks the named rulesets. If none is named it checks those that were added to the
    /// catalogue or, if none was, all the built-in ones and the theorems. `on_start` is told the
    /// name of each part as it begins.
    ///
    /// # Errors
    /// If a name is unknown. Work that cannot be finished is in [`Audit::first_error`].
    pub fn run(
        self,
        names: &[impl AsRef<str>],
        budget: &Budget,
        mut on_start: impl FnMut(&str),
    ) -> Result<Audit<'a>> {
        let mut chosen: Vec<&Ruleset> = Vec::new();
        for name in names {
            let ruleset = self.catalogue.find(name.as_ref())?;
            if chosen.iter().all(|&earlier| !std::ptr::eq(earlier, ruleset)) {
                chosen.push(ruleset);
            }
        }
        if chosen.is_empty() {
            chosen.extend(self.catalogue.added());
        }
        let mut theorems = Ok(Vec::new());
        let is_of_all = chosen.is_empty();
        if is_of_all {
            chosen.extend(self.catalogue.rulesets());
            on_start("theorems");
            theorems = theorems::check_all(budget);
        }
        let audit = |ruleset: &'a Ruleset| {
            on_start(ruleset.name());
            let origin = self.catalogue.origin(ruleset);
            let is_held_back = is_of_all && origin != Origin::Paper;
            let size_of = |domain: &Domain| {
                domain.size_for(self.size).min(if is_held_back {
                    domain.size_for(None)
                } else {
                    usize::MAX
                })
            };
            RulesetAudit::run(ruleset, origin, &size_of, self.compares_in_full, budget)
        };
        Ok(Audit { rulesets: chosen.into_iter().map(audit).collect(), theorems })
    }
}
