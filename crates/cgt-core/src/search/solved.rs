//! The values of a whole family, by search.

use super::cell::Cell;
use super::dense::Dense;
use super::engine::Memo;
use super::family::Family;
use super::position::Position;
use super::sweep;
use crate::budget::{Budget, unbudgeted};
use crate::error::Result;
use crate::game::Game;
use crate::platform;

pub(crate) struct Solved<F>(Dense<F>);

impl<F: Family> Solved<F> {
    pub(crate) fn new(family: F, budget: &Budget) -> Result<Self> {
        Self::solve(family, None, platform::thread_count(), budget)
    }

    /// Also gives the members in an order that has each after all its followers.
    pub(crate) fn with_order(family: F, budget: &Budget) -> Result<(Self, Vec<usize>)> {
        let mut order = Vec::new();
        Ok((Self::solve(family, Some(&mut order), 1, budget)?, order))
    }

    fn solve(
        family: F,
        order: Option<&mut Vec<usize>>,
        threads: usize,
        budget: &Budget,
    ) -> Result<Self> {
        budget.begin("solved", Some(family.count()));
        let memo = Dense::new(family, budget)?;
        sweep::solve_all(&memo, order, threads, budget).map(|()| Self(memo))
    }

    #[inline]
    pub(crate) fn family(&self) -> &F {
        &self.0.family
    }

    #[inline]
    pub(crate) fn cell(&self, index: usize) -> Cell {
        self.0.cell(index).peek()
    }

    #[inline]
    pub(crate) fn value_at(&self, index: usize) -> Game {
        unbudgeted(|budget| self.0.pool().game(self.cell(index), budget))
    }

    /// The value of a member, or of a sum of members.
    #[inline]
    pub(crate) fn value(&self, position: &F::Position, budget: &Budget) -> Result<Game> {
        let of_member = |member: &F::Position| self.0.pool().game(self.0.get(member)?, budget);
        match position.components() {
            Some(components) => Game::try_sum(components.map(|member| of_member(&member)), budget),
            None => of_member(position),
        }
    }

    /// Appends the [`value`](Self::value) of each position.
    pub(crate) fn extend_values(
        &self,
        positions: &[F::Position],
        values: &mut Vec<Game>,
        budget: &Budget,
    ) -> Result<()> {
        // They are scattered over the memo. In a loop of their own, the cache misses overlap.
        let cells = Vec::from_iter(positions.iter().map(|position| self.small_value(position)));
        for (position, cell) in positions.iter().zip(cells) {
            values.push(match cell.is_known() {
                true => self.0.pool().game(cell, budget)?,
                false => self.value(position, budget)?,
            });
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn small_value(&self, position: &F::Position) -> Cell {
        self.0.small_value(position)
    }
}
