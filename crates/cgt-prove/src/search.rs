//! Finding followers for a search for counterexamples, which stops at the same point on every machine.

use ahash::{AHashSet, RandomState};
use cgt_core::{Budget, Game, Player, Position, Result, Solver};
use indexmap::IndexSet;

use crate::meter::within_limits;

/// The most positions that one search for a counterexample visits.
pub const SEARCHED_POSITIONS: usize = 100_000;

/// Most games that are not all numbers show it within this many positions.
pub(crate) const GLANCE: usize = 2000;

/// A position as it is written, and its value.
pub(crate) type Witness = (String, Game);

pub(crate) struct Search<P> {
    pub(crate) solver: Solver,
    /// Positions whose followers have been dealt with.
    settled: AHashSet<P>,
    remaining: usize,
    remaining_steps: usize,
}

impl<P: Position> Search<P> {
    /// It stops at so many positions, or steps of finding and taking apart their options.
    pub(crate) fn new(positions: usize, steps: usize, budget: &Budget) -> Self {
        budget.begin_counting("positions", "solved", None);
        Self {
            solver: Solver::new(budget),
            settled: AHashSet::new(),
            remaining: positions,
            remaining_steps: steps,
        }
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.remaining == 0 || self.remaining_steps == 0
    }

    pub(crate) fn settle(&mut self, positions: impl IntoIterator<Item = P>) {
        self.settled.extend(positions);
    }

    /// Allows at least so many more steps.
    pub(crate) fn renew(&mut self, steps: usize) {
        self.remaining_steps = self.remaining_steps.max(steps);
    }

    /// Takes so many steps from those that are left, and says whether there were enough.
    pub(crate) fn spend(&mut self, steps: usize) -> bool {
        let is_enough = steps <= self.remaining_steps;
        self.remaining_steps = self.remaining_steps.saturating_sub(steps);
        is_enough
    }

    /// The root and the components of its followers, but for those that are settled. `None` if there
    /// are too many, or one does not fit.
    pub(crate) fn followers(
        &mut self,
        root: &P,
        fits: impl Fn(&P) -> bool,
    ) -> Result<Option<Vec<P>>> {
        let (mut fresh, budget) =
            (IndexSet::<P, RandomState>::default(), self.solver.budget().clone());
        let mut add = |position: Option<P>, fresh: &mut IndexSet<_, _>| {
            let is_in_time = self.spend(1);
            let is_new = |it: &P| is_in_time && !self.settled.contains(it) && !fresh.contains(it);
            let Some(position) = position.filter(is_new) else { return is_in_time };
            let is_within = self.remaining > 0 && fits(&position);
            self.remaining = self.remaining.saturating_sub(1);
            fresh.insert(position);
            is_within
        };
        let (mut is_whole, mut next) = (add(Some(root.clone()), &mut fresh), 0);
        while let Some(position) = fresh.get_index(next).cloned().filter(|_| is_whole) {
            for step in Player::BOTH.into_iter().flat_map(|player| position.paced_options(player)) {
                let Some(step) = within_limits(budget.check().and(step))? else { return Ok(None) };
                let by_parts = step.as_ref().and_then(|option| {
                    Some(option.components()?.all(|part| add(Some(part), &mut fresh)))
                });
                is_whole = by_parts.unwrap_or_else(|| add(step, &mut fresh));
                if !is_whole {
                    break;
                }
            }
            next += 1;
        }
        Ok(is_whole.then(|| fresh.into_iter().collect()))
    }
}
