//! Finite automata that read several rows side by side, a column at a time.
//!
//! A row that has ended reads as the cell 0, and every word ends with a column of zeros.

mod machine;
mod moves;
mod pairs;
mod replies;

use cgt_core::Result;

use crate::meter::Meter;
pub(crate) use moves::{END, Moves, Step};
pub(crate) use pairs::{Found, Pairs};

impl Meter<'_> {
    /// Counts a state that takes so many steps to build, and joins `earlier` others in a table.
    fn count_state(&mut self, work: usize, earlier: usize) -> Result<()> {
        self.budget.advance(1);
        self.spend(work)?;
        // A table's index doubles at about these sizes.
        let index_bytes = if earlier.is_power_of_two() { 4 * size_of::<usize>() } else { 0 };
        self.budget.check_room(earlier.saturating_mul(index_bytes))
    }
}
