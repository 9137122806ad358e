//! The exit status, which never depends on the format.

use cgt_core::Error;
use cgt_core::verify::Report;
use cgt_prove::{Claim, Proof, Verdict};
use cgt_rulesets::audit::Audit;

use crate::simplify::Simplification;

/// How some work came out. Of several, [`and`](Self::and) gives the one that prevails.
///
/// ```
/// use cgt_report::Status;
///
/// let bad_input = Status::of_error(&cgt_core::Error::input("no such game"));
/// assert_eq!(Status::Done.and(Status::Undecided).and(bad_input).code(), 2);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// It was done, whatever it found.
    #[default]
    Done = 0,
    /// A claim, or one of the paper's theorems, did not come out as expected, or a stated line is
    /// false.
    Surprise = 1,
    /// The input is bad or past a limit, or a file cannot be read or written.
    BadInput = 2,
    /// Time or memory ran out, or there is neither a proof nor a counterexample.
    Undecided = 3,
}

impl Status {
    /// The status of work that failed.
    pub fn of_error(error: &Error) -> Self {
        if error.is_undecided() { Self::Undecided } else { Self::BadInput }
    }

    /// The status of the verifier's report.
    pub fn of_report(report: &Report) -> Self {
        if report.agrees_with_theorems() { Self::Done } else { Self::Surprise }
    }

    /// The status of a simplification.
    pub fn of_simplification(simplification: &Simplification) -> Self {
        if simplification.is_confirmed() { Self::Done } else { Self::Surprise }
    }

    /// The status of an audit.
    pub fn of_audit(audit: &Audit<'_>) -> Self {
        match audit.first_error() {
            _ if audit.has_surprise() => Self::Surprise,
            error => error.map_or(Self::Done, Self::of_error),
        }
    }

    /// The status of a proof, and of the lines that its file states.
    pub fn of_proof(proof: &Proof) -> Self {
        let of_claim = |claim: &Claim| match claim.holds() {
            Some(true) => Self::Done,
            Some(false) => Self::Surprise,
            None => Self::Undecided,
        };
        let of_verdict =
            if proof.verdict() == Verdict::Unknown { Self::Undecided } else { Self::Done };
        proof.claims().iter().map(of_claim).fold(of_verdict, Self::and)
    }

    /// The status of both: the lowest that is not [`Done`](Self::Done).
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        std::cmp::min_by_key(self, other, |&status| (status == Self::Done, status.code()))
    }

    /// The number that a process exits with.
    pub fn code(self) -> u8 {
        self as u8
    }

    /// The word that stands where an answer would have been: `undecided` or `error`.
    pub fn word(self) -> &'static str {
        if self == Self::Undecided { "undecided" } else { "error" }
    }
}
