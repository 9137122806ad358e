//! Solving one position: alone at first, and then with helpers that search the same memo from the
//! same root.

use std::sync::{Arc, OnceLock};

use super::Solver;
use super::memos::Search;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::solve::value::engine::Engine;

/// A search solves this many positions before it starts threads, so a small one pays for none.
const ALONE: u64 = 2048;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Alone,
    /// It has all the helpers that it will get.
    Leader,
    Helper,
}

impl Role {
    pub(super) fn engine(self) -> Engine {
        if self == Self::Helper { Engine::helper() } else { Engine::new() }
    }
}

impl Solver {
    /// Finds the value of the position at this place in the memo.
    pub(super) fn solve(&mut self, search: &mut Search, root: usize) -> Result<()> {
        if self.role != Role::Alone {
            return self.run_to_end(search, root);
        }
        let result = match self.run(search, root, self.solved + ALONE) {
            Ok(false) => self.lead(search, root, self.budget.threads() - 1),
            done => done.map(drop),
        };
        if self.was_helped && result.as_ref().is_err_and(Error::is_fault) {
            // Of several faults, find the one that a single thread would. Solved positions have
            // none below them, so they change nothing.
            self.searches.clear();
            search.engine.abandon(&*search.memo);
            return self.lead(search, root, 0);
        }
        result
    }

    fn lead(&mut self, search: &mut Search, root: usize, helpers: usize) -> Result<()> {
        let (budget, closed_forms) = (self.budget.clone(), self.closed_forms);
        let (memos, at_work) = (self.memos.clone(), self.at_work.clone());
        let (kind, memo) = (search.kind, search.memo.clone());
        let fault = Arc::new(OnceLock::new());
        let help = |_, budget: &Budget| {
            let (memos, at_work, role) = (memos.clone(), at_work.clone(), Role::Helper);
            let mut helper = Self { closed_forms, role, memos, at_work, ..Self::new(budget) };
            let mut search = Search::new(kind, memo.clone(), role.engine());
            if let Some(error) = helper.run_to_end(&mut search, root).err().filter(Error::is_fault)
            {
                fault.get_or_init(|| error);
            }
        };
        self.was_helped |= helpers > 0;
        (self.role, self.fault) = (Role::Leader, Some(fault.clone()));
        let result = budget.with_helpers(helpers, &help, |_| self.run_to_end(search, root));
        (self.role, self.fault) = (Role::Alone, None);
        result
    }

    fn run_to_end(&mut self, search: &mut Search, root: usize) -> Result<()> {
        self.run(search, root, u64::MAX).map(drop)
    }

    /// Says whether the root is solved. It stops short once this thread has solved `most` in all.
    fn run(&mut self, search: &mut Search, root: usize, most: u64) -> Result<bool> {
        let (Search { kind, memo, engine, .. }, budget) = (search, self.budget.clone());
        while self.solved < most {
            // The part that is left to the leader may be endless, so a helper's fault must stop it.
            let shortcut = &mut |place| match self.fault.as_ref().and_then(|fault| fault.get()) {
                Some(fault) => Err(fault.clone()),
                None => memo.shortcut(place, *kind, self),
            };
            if engine.solve_next(&**memo, root, shortcut, &budget)?.is_none() {
                return Ok(true);
            }
            self.solved += 1;
            budget.advance(1);
        }
        Ok(false)
    }
}
