//! The search and the solver of values take turns, which grow, so that neither is ever far behind.
//!
//! The search wins on one large board, and values on a sum of several. The clock decides only who
//! finds the answer, and never what it is.

use std::sync::{Mutex, PoisonError};

use ahash::AHashMap;

use super::Convention;
use super::appraiser::Appraiser;
use super::gather::Gather;
use super::part::Part;
use super::root::{Method, Root};
use super::search::{Search, Team, moves_in_parts};
use super::shapes::Shapes;
use super::small::Small;
use super::sum::Sum;
use super::table::{ENTRY_BYTES, Table};
use crate::budget::Budget;
use crate::error::{ErrorKind, Result};
use crate::game::release_memory;
use crate::platform::{Instant, return_free_memory};
use crate::player::Player;
use crate::solve::Solver;

/// The most memory for a table, where the budget would allow more.
const MOST_TABLE_BYTES: usize = 1 << 30;

const FEWEST_ENTRIES: usize = 1 << 10;

/// In a longer sum, ranking all the options costs more than it saves.
const MOST_RANKED_PARTS: usize = 4;

/// How many polls a search has before it starts threads.
const GLANCE: usize = 4;

/// What all the threads of a search read.
pub(super) struct Shared {
    pub(super) convention: Convention,
    pub(super) hasher: ahash::RandomState,
    pub(super) shapes: Shapes,
    pub(super) table: Table,
}

impl Shared {
    pub(super) fn new(convention: Convention) -> Self {
        let (hasher, shapes, table) = Default::default();
        Self { convention, hasher, shapes, table }
    }
}

/// All that is kept from one question to the next, under one convention.
pub(super) struct Contest {
    shared: Shared,
    workers: Vec<Mutex<Worker>>,
    alone_with: Option<usize>,
    most_entries: usize,
    /// Whether the search has filled the memory with a table of this size, and how much it had stored.
    was_full: bool,
    stored_when_full: usize,
    /// Questions that come together tend to be alike, so whichever answered the last hard one starts.
    starter: Method,
}

/// What one thread keeps between turns.
#[derive(Default)]
struct Worker {
    search: Search,
    small: Small,
}

impl Contest {
    pub(super) fn new(convention: Convention, alone_with: Option<usize>) -> Self {
        let (shared, workers) = (Shared::new(convention), Vec::new());
        let most_entries = alone_with.unwrap_or(usize::MAX);
        Self {
            shared,
            workers,
            alone_with,
            most_entries,
            was_full: false,
            stored_when_full: 0,
            starter: Method::Values,
        }
    }

    fn appraiser<'a>(&'a self, solver: &'a Solver) -> Appraiser<'a> {
        let (budget, closed_forms) = (solver.budget(), solver.has_closed_forms());
        Appraiser { shared: &self.shared, budget, closed_forms, values: None }
    }

    pub(super) fn root(
        &self,
        show: &dyn Fn(Gather<'_, '_>) -> Result<()>,
        solver: &Solver,
    ) -> Result<Root> {
        let (mut sum, appraiser) = (Sum::default(), &mut self.appraiser(solver));
        show(Gather { sum: &mut sum, side: Player::Left, appraiser })?;
        Root::new(sum, &self.shared, self.alone_with.is_none(), solver.budget())
    }

    pub(super) fn sum(&self, root: &Root, solver: &Solver) -> Result<Sum> {
        root.sum(Player::Left, &self.shared, solver.budget())
    }

    /// The ruleset's promise for each of the player's options, by [`hash_of_parts`].
    pub(super) fn promises(
        &self,
        root: &Root,
        player: Player,
        solver: &Solver,
    ) -> Result<AHashMap<u64, i32>> {
        if !root.is_guided || root.parts().len() > MOST_RANKED_PARTS {
            return Ok(AHashMap::new());
        }
        let sum =
            Sum { shapes: Default::default(), ..root.sum(player, &self.shared, solver.budget())? };
        let moves = moves_in_parts(sum, &mut self.appraiser(solver))?;
        Ok(moves
            .iter()
            .rev()
            .map(|(promise, after)| (hash_of_parts(&after.parts), *promise))
            .collect())
    }

    /// Whether the starter wins.
    pub(super) fn wins(
        &mut self,
        root: &mut Root,
        starter: Player,
        solver: &mut Solver,
    ) -> Result<bool> {
        let (budget, mut fault) = (solver.budget().clone(), None);
        while let Some(method) = root.next_method(self.starter) {
            let (is_first, spent) = (root.is_fresh(), root.spent(method).unwrap_or_default());
            // Values leave a quarter of the memory, for the search to go on in.
            let reserve = if method == Method::Values && root.spent(Method::Search).is_some() {
                4
            } else {
                16
            };
            let turn = if is_first { budget.moment() } else { budget.turn(spent / 4, reserve) };
            let start = Instant::now();
            let found = match method {
                Method::Values => solver.within(&turn.dispensable(), |solver| {
                    Ok(root.value(solver)?.try_outcome(solver.budget())?.winner(starter) == starter)
                }),
                Method::Search => self.search(root, starter, solver, &turn),
            };
            *root.spent(method) = Some(spent + start.elapsed());
            let stop = match found {
                Ok(wins) => {
                    if method == Method::Values || !is_first {
                        self.starter = method;
                    }
                    return Ok(wins);
                }
                Err(error) if error.is_fault() || error.kind() == ErrorKind::Cancelled => {
                    return Err(error);
                }
                Err(error) => budget.check().err().unwrap_or(error),
            };
            if stop.kind() == ErrorKind::OutOfMemory {
                // Memory can fill so fast that the caller's limit is passed along with the turn's.
                self.make_room(root, method, solver);
                budget.resume();
                fault = Some(stop);
            }
            budget.check()?;
        }
        Err(budget.out_of_memory(fault.unwrap_or_else(|| budget.allocation_failed())))
    }

    /// Whole values are given up the first time that they fill the memory. The search goes on with
    /// smaller parts valued, and every other time with a smaller table, for as long as it gets anywhere.
    fn make_room(&mut self, root: &mut Root, method: Method, solver: &mut Solver) {
        if method == Method::Values {
            *root.spent(method) = None;
        } else {
            let stored = self.stored();
            let is_stuck =
                stored - std::mem::replace(&mut self.stored_when_full, stored) < FEWEST_ENTRIES;
            if is_stuck {
                *root.spent(method) = None;
            }
            let wants_smaller_table = is_stuck || self.was_full;
            self.was_full = !wants_smaller_table;
            if wants_smaller_table {
                self.most_entries =
                    (self.shared.table.capacity() / 2).max(FEWEST_ENTRIES).min(self.most_entries);
                (self.shared.table, self.shared.shapes) = Default::default();
            }
            for Worker { search, small } in self.workers() {
                search.abandon();
                small.shrink();
            }
        }
        if root.spent(Method::Search).is_some() {
            solver.forget_values();
        }
        release_memory();
        return_free_memory();
    }

    fn workers(&mut self) -> impl Iterator<Item = &mut Worker> {
        self.workers.iter_mut().map(|it| it.get_mut().unwrap_or_else(PoisonError::into_inner))
    }

    fn stored(&mut self) -> usize {
        self.workers().map(|worker| worker.search.stored).sum()
    }

    /// One turn of the search. It starts threads only once it has outlasted a glance.
    fn search(
        &mut self,
        root: &mut Root,
        starter: Player,
        solver: &Solver,
        turn: &Budget,
    ) -> Result<bool> {
        let threads = turn.threads();
        self.workers.resize_with(threads.max(self.workers.len()), Default::default);
        // While whole values are in the running, most of the memory is theirs.
        let share = if root.spent(Method::Values).is_some() { 6 } else { 2 };
        self.grow_table(solver.budget().memory_allowed().map(|bytes| bytes / share), turn)?;

        let (sum, team) = (root.sum(starter, &self.shared, turn)?, Team::new(threads));
        let (closed_forms, sibling) = (solver.has_closed_forms(), solver.siblings());
        let work = |worker: usize, polls: usize, budget: &Budget| {
            let mut worker = self.workers[worker].lock().unwrap_or_else(PoisonError::into_inner);
            let Worker { search, small } = &mut *worker;
            let values = Some((small, &mut sibling(budget)));
            search.run(
                &sum,
                polls,
                &team,
                &mut Appraiser { shared: &self.shared, budget, closed_forms, values },
            )
        };
        let glance = if root.is_fresh() && self.alone_with.is_none() { GLANCE } else { 0 };
        let mut result = work(0, glance, turn);
        if result.is_ok() && team.answer.get().is_none() {
            let help = |number, budget: &Budget| drop(work(number + 1, usize::MAX, budget));
            result = turn.with_helpers(threads - 1, &help, |_| work(0, usize::MAX, turn));
        }
        let answer = team.answer.into_inner();
        answer.ok_or_else(|| result.expect_err("a search that is not stopped finds the answer"))
    }

    fn grow_table(&mut self, most_bytes: Option<usize>, turn: &Budget) -> Result<()> {
        let most = most_bytes.unwrap_or(usize::MAX).min(MOST_TABLE_BYTES) / ENTRY_BYTES;
        let (wanted, threads) = (3 * self.stored() + 2 * FEWEST_ENTRIES, self.workers.len());
        self.workers().for_each(|worker| worker.small.most_slots = most / threads);
        self.shared.table.grow(wanted, self.most_entries.min(most), turn)
    }
}

/// It is the same in any order, and for the negative.
pub(super) fn hash_of_parts(parts: &[Part]) -> u64 {
    parts.iter().fold(0, |sum, part| sum.wrapping_add(part.held.facts.hash))
}
