//! A memo that finds positions by their hashes.

use std::sync::Arc;

use smallvec::SmallVec;

use super::cell::SharedCell;
use super::engine::Memo;
use super::pool::Pool;
use super::position::{Position, for_each_component};
use super::terms::Terms;
use crate::budget::Budget;
use crate::error::Result;
use crate::player::Player;
use crate::shared_map::SharedMap;

/// Most lookups in a large memo miss the cache. In a loop of their own, this many overlap.
const LOOKUPS: usize = 32;

pub(super) struct Hashed<P> {
    cells: SharedMap<P, SharedCell>,
    pool: Arc<Pool>,
}

/// A component that has not been looked up yet.
struct Lookup<P> {
    position: P,
    hash: u64,
    term: usize,
}

type Batch<P> = SmallVec<[Lookup<P>; LOOKUPS]>;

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
        let mut batch = Batch::new();
        self.push_option(sum, &mut batch, terms, budget)?;
        self.look_up(&mut batch, terms, budget)
    }

    #[inline(never)]
    fn push_option(
        &self,
        option: P,
        batch: &mut Batch<P>,
        terms: &mut Terms,
        budget: &Budget,
    ) -> Result<()> {
        let mut is_first = true;
        for_each_component(option, |component| {
            let component = component.representative().unwrap_or(component);
            let negative = component.negative_representative();
            let term = terms.push(std::mem::take(&mut is_first), negative.is_some(), budget)?;
            let position = negative.unwrap_or(component);
            let hash = self.cells.hash(&position);
            batch.push(Lookup { position, hash, term });
            if batch.len() < LOOKUPS { Ok(()) } else { self.look_up(batch, terms, budget) }
        })?;
        if is_first {
            terms.push(true, false, budget)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn look_up(&self, batch: &mut Batch<P>, terms: &mut Terms, budget: &Budget) -> Result<()> {
        // No branch here depends on what is read, so the reads all overlap.
        batch.iter().for_each(|lookup| self.cells.touch(lookup.hash));
        let mut guesses = [None; LOOKUPS];
        for (guess, lookup) in guesses.iter_mut().zip(&*batch) {
            *guess = self.cells.guess(lookup.hash);
        }
        for (guess, Lookup { position, hash, term }) in guesses.iter().zip(&*batch) {
            let (place, cell) = match *guess {
                Some((place, (found, cell))) if found == position => (place, cell),
                _ => {
                    let cell = SharedCell::default();
                    let place = self.cells.insert(*hash, position.clone(), cell, budget)?;
                    (place, self.cells.value(place))
                }
            };
            terms.set(*term, place, cell.get(), budget)?;
        }
        batch.clear();
        Ok(())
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
        let (position, mut batch, mut first) = (self.position(place), Batch::new(), 0);
        for player in Player::BOTH {
            first = terms.len();
            let mut options = position.options(player);
            options.try_for_each(|option| self.push_option(option, &mut batch, terms, budget))?;
        }
        self.look_up(&mut batch, terms, budget).map(|()| first)
    }

    fn text(&self, place: usize) -> String {
        self.position(place).to_string()
    }
}
