//! A memo that finds positions by their hashes.

use std::sync::Arc;

use smallvec::SmallVec;

use super::cell::SharedCell;
use super::engine::Memo;
use super::pool::Pool;
use super::position::{Position, for_each_component};
use super::terms::{Part, Terms};
use crate::budget::Budget;
use crate::error::Result;
use crate::player::Player;
use crate::shared_map::{BATCH, SharedMap};

pub(super) struct Hashed<P> {
    cells: SharedMap<P, SharedCell>,
    pool: Arc<Pool>,
}

/// Components that have not been looked up yet.
type Batch<P> = SmallVec<[(P, Part); BATCH]>;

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

    #[inline]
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
            let part =
                Part { is_first: std::mem::take(&mut is_first), is_negated: negative.is_some() };
            batch.push((negative.unwrap_or(component), part));
            if batch.len() < BATCH { budget.check() } else { self.look_up(batch, terms, budget) }
        })?;
        if is_first {
            self.look_up(batch, terms, budget)?;
            terms.push_zero(budget)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn look_up(&self, batch: &mut Batch<P>, terms: &mut Terms, budget: &Budget) -> Result<()> {
        let push =
            |&part: &Part, place, cell: &SharedCell| terms.push(part, place, cell.get(), budget);
        self.cells.visit_or_insert(batch, |cell| cell.peek().is_known().into(), push, budget)?;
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
            first = terms.len() + batch.len();
            let mut options = position.options(player);
            options.try_for_each(|option| self.push_option(option, &mut batch, terms, budget))?;
        }
        self.look_up(&mut batch, terms, budget).map(|()| first)
    }

    fn text(&self, place: usize) -> String {
        self.position(place).to_string()
    }
}
