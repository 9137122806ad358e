//! Finite automata that read several rows side by side, a column at a time.
//!
//! A row that has ended reads as the cell 0, and every word ends with a column of zeros.

mod machine;
mod moves;
mod pairs;
mod replies;

use cgt_core::{Budget, Error, Result};

pub(crate) use moves::{END, Moves, Step};
pub(crate) use pairs::{Found, Pairs};

/// Counts the states that are built, so that work can stop at the same point on every machine.
pub(crate) struct Meter<'a> {
    pub(crate) budget: &'a Budget,
    remaining: usize,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(most_work: usize, budget: &'a Budget) -> Self {
        budget.begin_counting("states of automata", "built", None);
        Self { budget, remaining: most_work }
    }

    /// Counts a state that takes so many steps to build, and joins `earlier` others in a table.
    fn count_state(&mut self, work: usize, earlier: usize) -> Result<()> {
        self.budget.advance(1);
        let remaining = self.remaining.checked_sub(work);
        self.remaining = remaining.ok_or_else(|| Error::limit("the automaton", "a first try"))?;
        // A table's index doubles at about these sizes.
        let index_bytes = if earlier.is_power_of_two() { 4 * size_of::<usize>() } else { 0 };
        self.budget.check_room(earlier.saturating_mul(index_bytes))
    }
}
