//! Claims, and how they came out.

use std::time::Duration;

use crate::verify::Report;

/// A statement about every position of a [`Domain`](super::Domain), and where it is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    statement: &'static str,
    source: &'static str,
    refuted_from: Option<usize>,
}

impl Claim {
    /// A claim that is expected to hold. `source` is its place in the paper, such as `Example 2.4`.
    pub const fn new(statement: &'static str, source: &'static str) -> Self {
        Self { statement, source, refuted_from: None }
    }

    /// Expects a counterexample at this size and above, and none below.
    #[must_use]
    pub const fn refuted_from(self, size: usize) -> Self {
        Self { refuted_from: Some(size), ..self }
    }

    /// What is claimed.
    pub fn statement(&self) -> &str {
        self.statement
    }

    /// Where it is claimed.
    pub fn source(&self) -> &str {
        self.source
    }

    /// Whether the claim is expected to hold up to this size.
    pub fn is_expected_to_hold(&self, size: usize) -> bool {
        self.refuted_from.is_none_or(|refuted| size < refuted)
    }
}

/// A smallest position at which a claim fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterexample {
    pub(super) position: String,
    pub(super) reason: String,
}

impl Counterexample {
    /// The position, as it prints.
    pub fn position(&self) -> &str {
        &self.position
    }

    /// How the claim fails there, on one or more lines.
    pub fn reason(&self) -> &str {
        &self.reason
    }
}

/// How one claim came out. A claim that holds does so up to the size searched: that is no proof.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub(super) claim: Claim,
    pub(super) size: usize,
    pub(super) pairs: Option<u64>,
    pub(super) counterexample: Option<Counterexample>,
    pub(super) time: Duration,
}

impl Verdict {
    /// The claim.
    pub fn claim(&self) -> &Claim {
        &self.claim
    }

    /// How many pairs of moves the claim covers, or `None` if it is not about pairs.
    pub fn pairs(&self) -> Option<u64> {
        self.pairs
    }

    /// Whether the search found no counterexample.
    pub fn holds(&self) -> bool {
        self.counterexample.is_none()
    }

    /// Whether the claim held, or was refuted, just as expected.
    pub fn is_as_expected(&self) -> bool {
        self.holds() == self.claim.is_expected_to_hold(self.size)
    }

    /// A smallest counterexample, if there is one.
    pub fn counterexample(&self) -> Option<&Counterexample> {
        self.counterexample.as_ref()
    }

    /// The time taken. A domain's first verdict includes the search that all of them share.
    pub fn time(&self) -> Duration {
        self.time
    }
}

/// How all the claims about one [`Domain`](super::Domain) came out.
#[derive(Clone, Debug)]
pub struct Verification {
    pub(super) size: usize,
    pub(super) report: Report,
    pub(super) verdicts: Vec<Verdict>,
}

impl Verification {
    /// The size that was searched.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The values and pairs of the whole family.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// A verdict for each claim, in order. If the report itself contradicts the paper's theorems,
    /// a last, failed verdict says so.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    /// Whether every claim came out as expected.
    pub fn is_as_expected(&self) -> bool {
        self.verdicts.iter().all(Verdict::is_as_expected)
    }
}
