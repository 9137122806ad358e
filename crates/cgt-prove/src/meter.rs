//! Counting work, so that a stage stops at the same point on every machine.

use cgt_core::{Budget, Error, ErrorKind, Result};

pub(crate) struct Meter<'a> {
    pub(crate) budget: &'a Budget,
    remaining: usize,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(most_work: usize, budget: &'a Budget) -> Self {
        Self { budget, remaining: most_work }
    }

    pub(crate) fn remaining(&self) -> usize {
        self.remaining
    }

    /// Counts so many steps, each of some nanoseconds.
    pub(crate) fn spend(&mut self, work: usize) -> Result<()> {
        let remaining = self.remaining.checked_sub(work);
        self.remaining = remaining.unwrap_or(0);
        remaining.ok_or_else(|| Error::limit("the work", "one stage of a proof"))?;
        self.budget.check()
    }
}

/// `None` if the work met a limit of its own, which leaves other stages free to go on.
pub(crate) fn within_limits<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::Limit => Ok(None),
        other => other.map(Some),
    }
}
