//! A memo that finds positions by their hashes.

use std::sync::Arc;

use super::cell::SharedCell;
use super::engine::Memo;
use super::pool::Pool;
use super::recent::{Kept, Recent};
use super::terms::{Part, Terms};
use crate::budget::Budget;
use crate::error::Result;
use crate::player::Player;
use crate::position::{Position, for_each_component};
use crate::shared_map::{Lookups, SharedMap};

pub(super) struct Hashed<P> {
    cells: SharedMap<P, SharedCell>,
    pool: Arc<Pool>,
}

/// The sums that one search is turning into terms.
struct Batch<'a, P> {
    cells: &'a SharedMap<P, SharedCell>,
    /// Each is labelled with the number of its term.
    lookups: Lookups<'a, P, SharedCell, usize>,
    recent: Recent<'a, P>,
    terms: &'a mut Terms,
    budget: &'a Budget,
}

impl<P: Position> Hashed<P> {
    pub(super) fn new(pool: Arc<Pool>) -> Self {
        Self { cells: SharedMap::default(), pool }
    }

    #[inline]
    pub(super) fn position(&self, place: usize) -> &P {
        self.cells.key(place)
    }

    /// Adds the terms of one sum.
    pub(super) fn add_sum(&self, sum: P, terms: &mut Terms, budget: &Budget) -> Result<()> {
        let mut nothing = Kept::default();
        let mut batch = self.batch(nothing.recent(0), terms, budget);
        batch.push_sum(sum).and_then(|()| batch.finish())
    }

    #[inline]
    fn batch<'a>(
        &'a self,
        recent: Recent<'a, P>,
        terms: &'a mut Terms,
        budget: &'a Budget,
    ) -> Batch<'a, P> {
        Batch { cells: &self.cells, lookups: self.cells.lookups(), recent, terms, budget }
    }
}

impl<P: Position> Batch<'_, P> {
    /// Gives the number of the first term of Right's options.
    #[inline]
    fn push_options(&mut self, position: &P) -> Result<usize> {
        let mut first = 0;
        for player in Player::BOTH {
            first = self.terms.len();
            let mut options = position.options_within(player, self.budget);
            options.try_for_each(|option| self.push_sum(option?))?;
        }
        self.finish().map(|()| first)
    }

    #[inline]
    fn push_sum(&mut self, sum: P) -> Result<()> {
        let mut is_first = true;
        for_each_component(sum, |component| {
            let component = component.representative().unwrap_or(component);
            let negative = component.negative_representative();
            let part =
                Part { is_first: std::mem::take(&mut is_first), is_negated: negative.is_some() };
            let key = negative.unwrap_or(component);
            let hash = self.cells.hash(&key);
            match self.recent.get((&key, hash), |place| self.cells.value(place).get()) {
                Some((place, cell)) => self.terms.push(part, place, cell, self.budget),
                None => self.start(key, hash, part),
            }
        })?;
        if is_first { self.terms.push_zero(self.budget) } else { Ok(()) }
    }

    #[inline(never)]
    fn start(&mut self, key: P, hash: u64, part: Part) -> Result<()> {
        let has_room = self.lookups.start(key, hash, self.terms.len());
        self.terms.push_unset(part, self.budget)?;
        if has_room { Ok(()) } else { self.finish() }
    }

    #[inline(never)]
    fn finish(&mut self) -> Result<()> {
        let Self { lookups, recent, terms, budget, .. } = self;
        let found = |&term: &usize, key: (&P, u64), place, cell: &SharedCell| {
            let cell = cell.get();
            recent.put(key, place, cell);
            terms.set(term, place, cell, budget)
        };
        lookups.finish(found, budget)
    }
}

impl<P: Position> Memo for Hashed<P> {
    fn pool(&self) -> &Pool {
        &self.pool
    }

    fn cell(&self, place: usize) -> &SharedCell {
        self.cells.value(place)
    }

    fn expand(&self, place: usize, terms: &mut Terms, budget: &Budget) -> Result<usize> {
        let (mut kept, earlier) = (std::mem::take(&mut terms.kept), terms.waiting.len());
        let first =
            self.batch(kept.recent(place), terms, budget).push_options(self.position(place));
        terms.kept = kept;
        // Recent positions jump the queue, and hashes must not decide which cycle is met first.
        terms.sort_waiting(earlier);
        first
    }

    fn text(&self, place: usize) -> String {
        self.position(place).to_string()
    }
}
