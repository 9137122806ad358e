//! What the targets share.

use std::sync::LazyLock;
use std::time::Duration;

use cgt_core::{Budget, Result};
use cgt_rulesets::Catalogue;

/// A budget that lets no input hold the fuzzer up. One is reused, since each has a thread.
pub fn brief_budget() -> &'static Budget {
    static BUDGET: LazyLock<Budget> =
        LazyLock::new(|| Budget::unlimited().with_timeout(Duration::from_millis(20)));
    BUDGET.restart();
    &BUDGET
}

/// The result, if there is one. An error must point at a real place in the text, or at none.
pub fn accepted<T>(result: Result<T>, text: &str) -> Option<T> {
    result.inspect_err(|error| assert!(text.get(error.span().unwrap_or(0..0)).is_some())).ok()
}

/// The result of work that can fail only by running out of time.
pub fn in_time<T>(result: Result<T>) -> Option<T> {
    result.inspect_err(|error| assert!(error.is_undecided(), "{error}")).ok()
}

/// The built-in rulesets.
pub static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::built_in);
