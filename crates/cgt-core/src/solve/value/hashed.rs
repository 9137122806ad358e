//! A memo that finds positions by their hashes.

use std::sync::Arc;

use super::cell::SharedCell;
use super::engine::Memo;
use super::pool::Pool;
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

/// Components that are being looked up.
type Batch<'a, P> = Lookups<'a, P, SharedCell, Part>;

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
        let mut batch = self.cells.lookups();
        Self::push_option(sum, &mut batch, terms, budget)?;
        Self::look_up(&mut batch, terms, budget)
    }

    #[inline]
    fn push_option(
        option: P,
        batch: &mut Batch<'_, P>,
        terms: &mut Terms,
        budget: &Budget,
    ) -> Result<()> {
        let mut is_first = true;
        for_each_component(option, |component| {
            let component = component.representative().unwrap_or(component);
            let negative = component.negative_representative();
            let part =
                Part { is_first: std::mem::take(&mut is_first), is_negated: negative.is_some() };
            let has_room = batch.start(negative.unwrap_or(component), part);
            if has_room { budget.check() } else { Self::look_up(batch, terms, budget) }
        })?;
        if is_first {
            Self::look_up(batch, terms, budget)?;
            terms.push_zero(budget)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn look_up(batch: &mut Batch<'_, P>, terms: &mut Terms, budget: &Budget) -> Result<()> {
        batch.finish(|&part, place, cell| terms.push(part, place, cell.get(), budget), budget)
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
        let (position, mut batch, mut first) = (self.position(place), self.cells.lookups(), 0);
        for player in Player::BOTH {
            first = terms.len() + batch.len();
            let mut options = position.options_within(player, budget);
            options.try_for_each(|option| Self::push_option(option?, &mut batch, terms, budget))?;
        }
        Self::look_up(&mut batch, terms, budget).map(|()| first)
    }

    fn text(&self, place: usize) -> String {
        self.position(place).to_string()
    }
}
