//! The solver, which keeps one memo for each type of position.

mod memos;
mod team;
mod visitor;

use std::any::TypeId;
use std::fmt;
use std::sync::{Arc, OnceLock};

use ahash::AHashMap;

use self::memos::{Kind, Memos, NewMemo, Search};
use self::team::Role;
use self::visitor::Valuer;
use super::hashed::Hashed;
use crate::budget::Budget;
use crate::error::{Error, ErrorKind, Result};
use crate::game::Game;
use crate::position::Position;
use crate::solve::outcome::Outcomes;

/// Finds exact values, and who wins, within a [`Budget`], and remembers every position that it has solved.
///
/// A large search is shared among the budget's [threads](Budget::with_threads). Values, and the cycle
/// that an error names, are the same at any number of them.
///
/// ```
/// use std::time::Duration;
/// use cgt_core::{Budget, Game, Solver};
///
/// let budget = Budget::unlimited().with_timeout(Duration::from_secs(10));
/// let mut solver = Solver::new(&budget).without_closed_forms();
/// assert_eq!(solver.value(&Game::STAR)?, Game::STAR);
/// # Ok::<(), cgt_core::Error>(())
/// ```
pub struct Solver {
    budget: Budget,
    closed_forms: bool,
    role: Role,
    memos: Arc<Memos>,
    /// The searches that are not at work.
    searches: AHashMap<Kind, Box<Search>>,
    /// The types of position whose searches are waiting for a delegate.
    at_work: Vec<TypeId>,
    /// How many positions this thread has solved.
    solved: u64,
    /// Whether helpers have ever changed the order of its search.
    was_helped: bool,
    /// A cycle or other fault that one of the present helpers has met.
    fault: Option<Arc<OnceLock<Error>>>,
    outcomes: Outcomes,
}

impl Solver {
    /// A solver that uses closed forms where they apply.
    pub fn new(budget: &Budget) -> Self {
        Self {
            budget: budget.clone(),
            closed_forms: true,
            role: Role::Alone,
            memos: Arc::default(),
            searches: AHashMap::new(),
            at_work: Vec::new(),
            solved: 0,
            was_helped: false,
            fault: None,
            outcomes: Outcomes::default(),
        }
    }

    /// A solver that follows the rules alone, and so can check a formula.
    #[must_use]
    pub fn without_closed_forms(self) -> Self {
        Self { closed_forms: false, outcomes: self.outcomes.emptied(), ..Self::new(&self.budget) }
    }

    /// The same solver, with all that it has worked out, within another budget.
    ///
    /// ```
    /// use std::time::Duration;
    /// use cgt_core::{Budget, Game, Solver};
    ///
    /// let mut solver = Solver::new(&Budget::unlimited().with_timeout(Duration::ZERO));
    /// assert!(solver.value(&Game::UP).is_err());
    /// assert_eq!(solver.with_budget(&Budget::unlimited()).value(&Game::UP), Ok(Game::UP));
    /// ```
    #[must_use]
    pub fn with_budget(self, budget: &Budget) -> Self {
        Self { budget: budget.clone(), ..self }
    }

    /// The budget that the solver works within.
    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// The exact value of a position.
    ///
    /// # Errors
    /// If the budget runs out, or play can repeat a position. The solver can be used again. After a
    /// timeout or a cancellation it goes on from where it stopped, once it is given more by
    /// [`Budget::restart`] or [`with_budget`](Self::with_budget). If memory ran out, it has
    /// forgotten everything.
    pub fn value<P: Position>(&mut self, position: &P) -> Result<Game> {
        self.budget.check()?;
        if let Some(value) = position.delegate(Valuer(self)) {
            return value.inspect_err(|error| self.recover(error));
        }
        let mut search = self.begin(TypeId::of::<P>(), |pool| Arc::new(Hashed::<P>::new(pool)));
        let listed = search.list_root(position.clone(), &self.budget);
        self.finish(search, listed)
    }

    fn begin(&mut self, positions: TypeId, new_memo: NewMemo) -> Box<Search> {
        let kind = Kind { positions, is_nested: self.at_work.contains(&positions) };
        self.at_work.push(positions);
        self.searches.remove(&kind).unwrap_or_else(|| {
            Box::new(Search::new(kind, self.memos.get(kind, new_memo), self.role.engine()))
        })
    }

    fn finish(&mut self, mut search: Box<Search>, listed: Result<()>) -> Result<Game> {
        let value = listed.and_then(|()| self.solve_sum(&mut search));
        search.root.truncate(0, 0);
        self.at_work.pop();
        // Dropping a search takes its marks off the memo.
        if value.as_ref().err().is_none_or(Error::is_undecided) {
            self.searches.insert(search.kind, search);
        }
        value.inspect_err(|error| self.recover(error))
    }

    /// Frees all that the solver holds, if it ran out of memory and no search is at work.
    fn recover(&mut self, error: &Error) {
        if error.kind() == ErrorKind::OutOfMemory && self.at_work.is_empty() {
            self.forget();
        }
    }

    pub(in crate::solve) fn forget(&mut self) {
        self.forget_values();
        self.outcomes = self.outcomes.emptied();
    }

    pub(in crate::solve) fn forget_values(&mut self) {
        self.searches.clear();
        self.memos = Arc::default();
    }

    pub(in crate::solve) fn outcomes(&mut self) -> &mut Outcomes {
        &mut self.outcomes
    }

    /// Whether it uses closed forms, or follows the rules alone.
    pub fn has_closed_forms(&self) -> bool {
        self.closed_forms
    }

    /// Does some work within another budget, and keeps what that works out.
    pub fn within<T>(&mut self, budget: &Budget, work: impl FnOnce(&mut Self) -> T) -> T {
        let own = std::mem::replace(&mut self.budget, budget.clone());
        let result = work(self);
        self.budget = own;
        result
    }

    /// Makes solvers that share this one's values, for any thread.
    pub(in crate::solve) fn siblings(&self) -> impl Fn(&Budget) -> Self + Sync + use<> {
        let (closed_forms, memos) = (self.closed_forms, self.memos.clone());
        move |budget| Self { closed_forms, memos: memos.clone(), ..Self::new(budget) }
    }

    fn solve_sum(&mut self, search: &mut Search) -> Result<Game> {
        search.root.waiting.reverse();
        while let Some(&next) = search.root.waiting.last() {
            self.solve(search, next.place)?;
            search.root.resolve_last(search.memo.cell(next.place).get());
        }
        let (pool, mut sum) = (search.memo.pool(), Vec::new());
        search.root.add_up(0..search.root.len(), &mut sum, pool, &self.budget)?;
        pool.game(sum[0], &self.budget)
    }
}

/// A solver with no limits.
impl Default for Solver {
    fn default() -> Self {
        Self::new(&Budget::unlimited())
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("closed_forms", &self.closed_forms).finish_non_exhaustive()
    }
}
