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

    /// Counts a state of an automaton that takes so many steps, and joins `earlier` others in a table.
    pub(crate) fn count_state(&mut self, work: usize, earlier: usize) -> Result<()> {
        self.budget.advance(1);
        self.spend(work)?;
        // A table's index doubles at about these sizes.
        let index_bytes = if earlier.is_power_of_two() { 4 * size_of::<usize>() } else { 0 };
        self.budget.check_room(earlier.saturating_mul(index_bytes))
    }

    /// Runs some work with at most so much of what is left. It gives `None` if that is too little.
    pub(crate) fn allow<T>(
        &mut self,
        most: usize,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<Option<T>> {
        let kept = self.remaining.saturating_sub(most);
        self.remaining -= kept;
        let result = work(self);
        self.remaining += kept;
        within_limits(result)
    }
}

/// `None` if the work met a limit of its own, which leaves other stages free to go on.
pub(crate) fn within_limits<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::Limit => Ok(None),
        other => other.map(Some),
    }
}
