//! Solving every member of a family, in the order of their numbers.
//!
//! Threads take blocks in turn. Where a member needs one in an earlier block that is not finished,
//! its thread works on that block too for a while. So none waits for a thread that is not running.

use std::iter;
use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::engine::{Engine, Memo};
use super::terms::Terms;
use crate::budget::Budget;
use crate::error::{Error, Result};

/// A smaller family is not worth the threads.
const FEWEST_TO_SHARE: usize = 1 << 14;

/// How many members are solved between reports of progress.
const RUN: usize = 256;

/// A memo that has a place for every member from the start.
pub(super) trait Members: Memo {
    fn count(&self) -> usize;

    /// Solves members in turn while they and their options are small numbers, and adds them to
    /// `order`. Gives the first that is not so, or has an option that is not known.
    fn solve_small(
        &self,
        indices: Range<usize>,
        order: Option<&mut Vec<usize>>,
        budget: &Budget,
    ) -> Result<Option<usize>>;
}

/// Solves all the members. `order`, which takes one thread, gets each after all its followers.
pub(super) fn solve_all(
    members: &dyn Members,
    order: Option<&mut Vec<usize>>,
    budget: &Budget,
) -> Result<()> {
    let (count, threads) = (members.count(), budget.threads());
    let is_shared = order.is_none() && threads > 1 && count >= FEWEST_TO_SHARE;
    let fault = if is_shared { share(members, threads, budget)? } else { None };
    // After threads, this finishes their last blocks, or finds the cycle that one thread would.
    Sweep::new(members, order, budget).solve_block(0..count, count)?;
    fault.map_or(Ok(()), Err)
}

/// Solves all but the last few blocks. Gives a fault, if some thread met one.
fn share(members: &dyn Members, threads: usize, budget: &Budget) -> Result<Option<Error>> {
    let count = members.count();
    let block = (count / 64 / threads).clamp(RUN, 1 << 15).next_power_of_two();
    let (taken, fault) = (AtomicUsize::new(0), OnceLock::new());
    let work = |budget: &Budget| {
        let mut sweep = Sweep::new(members, None, budget);
        let starts = iter::repeat_with(|| taken.fetch_add(block, Relaxed));
        let mut starts = starts.take_while(|&start| start < count && fault.get().is_none());
        match starts.try_for_each(|start| sweep.solve_block(start..count.min(start + block), block))
        {
            Err(error) if error.is_fault() => fault.set(error).or(Ok(())),
            result => result,
        }
    };
    budget.with_helpers(threads - 1, &|_, budget| drop(work(budget)), |_| work(budget))?;
    Ok(fault.into_inner())
}

struct Sweep<'a> {
    members: &'a dyn Members,
    order: Option<&'a mut Vec<usize>>,
    engine: Engine,
    options: Terms,
    budget: &'a Budget,
}

impl<'a> Sweep<'a> {
    fn new(
        members: &'a dyn Members,
        order: Option<&'a mut Vec<usize>>,
        budget: &'a Budget,
    ) -> Self {
        Self { members, order, engine: Engine::new(), options: Terms::default(), budget }
    }

    fn solve_block(&mut self, indices: Range<usize>, block: usize) -> Result<()> {
        for start in indices.clone().step_by(RUN) {
            let end = indices.end.min(start + RUN);
            // Where values are not small numbers, help costs more than it gives.
            let (mut next, mut does_help_work) = (start, true);
            while let Some(stuck) =
                self.members.solve_small(next..end, self.order.as_deref_mut(), self.budget)?
            {
                does_help_work = does_help_work && self.help_earlier_block(stuck, block)?;
                if !does_help_work {
                    self.search(stuck)?;
                }
                next = stuck;
            }
        }
        Ok(())
    }

    /// If the member waits for one in an earlier block, and small numbers reach that, solves it and
    /// a few more. Says whether it did.
    fn help_earlier_block(&mut self, stuck: usize, block: usize) -> Result<bool> {
        if stuck < block {
            return Ok(false);
        }
        self.options.truncate(0, 0);
        self.members.expand(stuck, &mut self.options, self.budget)?;
        let own_start = stuck - stuck % block;
        let needed = self.options.waiting.iter().map(|waiting| waiting.place);
        let Some(needed) = needed.filter(|&index| index < own_start).min() else {
            return Ok(false);
        };
        let (mut next, end) = (needed - needed % block, own_start.min(needed + 1 + block / 32));
        while let Some(stuck) = self.members.solve_small(next..end, None, self.budget)? {
            if !self.help_earlier_block(stuck, block)? {
                break;
            }
            next = stuck;
        }
        Ok(self.members.cell(needed).get().is_known())
    }

    fn search(&mut self, root: usize) -> Result<()> {
        let no_shortcut = &mut |_| Ok(None);
        while let Some(solved) =
            self.engine.solve_next(self.members, root, no_shortcut, self.budget)?
        {
            self.budget.advance(1);
            if let Some(order) = &mut self.order {
                self.budget.push(order, solved)?;
            }
        }
        Ok(())
    }
}

impl Drop for Sweep<'_> {
    fn drop(&mut self) {
        self.engine.abandon(self.members);
    }
}
