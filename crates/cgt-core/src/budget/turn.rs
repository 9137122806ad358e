//! A share of a budget, for one of several methods that take turns.

use std::sync::Arc;
use std::time::Duration;

use super::Budget;
use super::watch::{INTERVAL, Limit, Watch};
use crate::error::Error;

impl Budget {
    /// A budget that adds to this one's progress. It stops when this one does, or after about `time`, or
    /// short of the last `reserve`th of the memory. This one then goes on.
    pub(crate) fn turn(&self, time: Duration, reserve: usize) -> Self {
        let watch = Arc::new(Watch::within(Arc::clone(&self.watch)));
        watch.set(Limit::Time(time.max(INTERVAL)));
        if let Some((spare, allowed)) = self.watch.memory() {
            watch.set(Limit::Memory(spare.saturating_sub(allowed / reserve)));
        }
        Self { watch, ..self.clone() }
    }

    /// The shortest [turn](Self::turn), which costs next to nothing to start.
    pub(crate) fn moment(&self) -> Self {
        Self { watch: Arc::new(Watch::for_a_moment(Arc::clone(&self.watch))), ..self.clone() }
    }

    /// The same budget, for a method that had better run out of memory than risk a browser's stack.
    pub(crate) fn dispensable(&self) -> Self {
        Self { is_dispensable: true, ..self.clone() }
    }

    /// The least limit on memory, of this budget and of those that it lies within.
    pub(crate) fn memory_allowed(&self) -> Option<usize> {
        self.watch.least_allowance()
    }

    /// The error for work that this budget has no room for, given that of a turn.
    pub(crate) fn out_of_memory(&self, of_turn: Error) -> Error {
        self.memory_allowed()
            .and_then(|all| self.check_room(all.max(1 << 20)).err())
            .unwrap_or(of_turn)
    }
}
