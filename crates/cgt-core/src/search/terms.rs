//! The options along a line of play, each as the sum of its components.

use std::ops::Range;

use super::cell::Cell;
use super::pool::Pool;
use crate::budget::Budget;
use crate::error::Result;

#[derive(Default)]
pub(super) struct Terms {
    terms: Vec<Term>,
    /// The terms whose values are not known yet.
    pub(super) waiting: Vec<Waiting>,
}

#[derive(Clone, Copy)]
struct Term {
    cell: Cell,
    is_negated: bool,
    starts_option: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Waiting {
    pub(super) term: usize,
    /// Where its position is in the memo.
    pub(super) place: usize,
}

impl Terms {
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.terms.len()
    }

    /// Adds a term that is 0 until it is [`set`](Self::set), and gives its number.
    #[inline]
    pub(super) fn push(
        &mut self,
        starts_option: bool,
        is_negated: bool,
        budget: &Budget,
    ) -> Result<usize> {
        budget.push(&mut self.terms, Term { cell: Cell::ZERO, is_negated, starts_option })?;
        Ok(self.terms.len() - 1)
    }

    /// Gives a term the cell that the memo has at `place`. If that is not known, the term waits.
    #[inline]
    pub(super) fn set(
        &mut self,
        term: usize,
        place: usize,
        cell: Cell,
        budget: &Budget,
    ) -> Result<()> {
        self.terms[term].cell = cell;
        if cell.is_known() {
            Ok(())
        } else {
            budget.push(&mut self.waiting, Waiting { term, place })
        }
    }

    /// Gives the last term that waits its value.
    #[inline]
    pub(super) fn resolve_last(&mut self, cell: Cell) {
        if let Some(waiting) = self.waiting.pop() {
            self.terms[waiting.term].cell = cell;
        }
    }

    pub(super) fn truncate(&mut self, terms: usize, waiting: usize) {
        self.terms.truncate(terms);
        self.waiting.truncate(waiting);
    }

    /// Appends the value of each option that these terms make up. None of them waits.
    pub(super) fn add_up(
        &self,
        terms: Range<usize>,
        options: &mut Vec<Cell>,
        pool: &Pool,
        budget: &Budget,
    ) -> Result<()> {
        for &Term { cell, is_negated, starts_option } in &self.terms[terms] {
            let cell = if is_negated { pool.negate(cell, budget)? } else { cell };
            match options.last_mut() {
                Some(sum) if !starts_option => *sum = pool.add(*sum, cell, budget)?,
                _ => budget.push(options, cell)?,
            }
        }
        Ok(())
    }
}
