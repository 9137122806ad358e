//! The options along a line of play, each as the sum of its components.

use std::ops::Range;

use super::cell::Cell;
use super::pool::Pool;
use super::recent::Kept;
use crate::budget::Budget;
use crate::error::Result;

#[derive(Default)]
pub(super) struct Terms {
    terms: Vec<Term>,
    /// The terms whose values are not known yet.
    pub(super) waiting: Vec<Waiting>,
    /// What spares a hashed memo most of its lookups.
    pub(super) kept: Kept,
}

#[derive(Clone, Copy)]
struct Term {
    cell: Cell,
    part: Part,
}

/// What a term is in its option.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub(super) is_first: bool,
    pub(super) is_negated: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Waiting {
    term: usize,
    /// Where its position is in the memo.
    pub(super) place: usize,
}

impl Terms {
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.terms.len()
    }

    /// Adds a term with the cell that the memo has at `place`. If that is not known, the term waits.
    #[inline(always)]
    pub(super) fn push(
        &mut self,
        part: Part,
        place: usize,
        cell: Cell,
        budget: &Budget,
    ) -> Result<()> {
        self.push_unset(part, budget)?;
        self.set(self.terms.len() - 1, place, cell, budget)
    }

    /// Adds a term that is 0 until it is [`set`](Self::set).
    #[inline(always)]
    pub(super) fn push_unset(&mut self, part: Part, budget: &Budget) -> Result<()> {
        budget.push(&mut self.terms, Term { cell: Cell::ZERO, part })
    }

    /// Gives a term the cell that the memo has at `place`.
    #[inline(always)]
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

    /// Adds an option that has no components.
    pub(super) fn push_zero(&mut self, budget: &Budget) -> Result<()> {
        self.push_unset(Part { is_first: true, is_negated: false }, budget)
    }

    /// Puts the terms that wait, from the `first` on, in the order of their options.
    #[inline]
    pub(super) fn sort_waiting(&mut self, first: usize) {
        self.waiting[first..].sort_unstable_by_key(|waiting| waiting.term);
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
        let Some((first, rest)) = self.terms[terms].split_first() else { return Ok(()) };
        options.try_reserve(rest.len() + 1).map_err(|_| budget.allocation_failed())?;
        let value = |term: &Term| match term.part.is_negated {
            true => pool.negate(term.cell, budget),
            false => Ok(term.cell),
        };
        let mut sum = value(first)?;
        for term in rest {
            if term.part.is_first {
                options.push(std::mem::replace(&mut sum, value(term)?));
            } else {
                sum = pool.add(sum, value(term)?, budget)?;
            }
        }
        options.push(sum);
        Ok(())
    }
}
