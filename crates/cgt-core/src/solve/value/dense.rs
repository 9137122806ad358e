//! A memo that is an array, for a family that numbers its members.

use std::ops::Range;

use super::cell::{Best, Cell, Score, SharedCell};
use super::engine::Memo;
use super::pool::Pool;
use super::sweep::Members;
use super::terms::{Part, Terms};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::platform::prefetch;
use crate::player::{ByPlayer, Player};
use crate::position::Family;
use crate::position::{Position, for_each_component};

pub(super) struct Dense<F> {
    pub(super) family: F,
    cells: Box<[SharedCell]>,
    /// Boxed, so that nothing in this struct changes, and a hot loop need not read it again.
    pool: Box<Pool>,
}

impl<F: Family> Dense<F> {
    pub(super) fn new(family: F, budget: &Budget) -> Result<Self> {
        Ok(Self { cells: budget.defaults(family.count())?, family, pool: Box::default() })
    }

    /// The number of a position, if it is a member.
    #[inline]
    fn find(&self, position: &F::Position) -> Option<usize> {
        let index = self.family.index(position);
        (index < self.cells.len() && self.family.is_member_at(index, position)).then_some(index)
    }

    /// The cell of a position, or an error if it is no member.
    #[inline]
    pub(super) fn get(&self, position: &F::Position) -> Result<Cell> {
        self.find(position).map(|at| self.cells[at].get()).ok_or_else(|| misnumbered(position))
    }

    #[inline]
    pub(super) fn expect(&self, member: &F::Position) {
        prefetch(self.cells.as_ptr().wrapping_add(self.family.index(member)));
    }

    /// A cell that is a small number only if the position's value is that number.
    #[inline(always)]
    pub(super) fn small_value(&self, position: &F::Position) -> Cell {
        let peek = |member: &F::Position| {
            self.find(member).map_or(Cell::UNKNOWN, |index| self.cells[index].peek())
        };
        let Some(mut components) = position.components() else { return peek(position) };
        let sum = components.try_fold(Cell::ZERO, |sum, member| sum.small_sum(peek(&member)));
        sum.unwrap_or(Cell::UNKNOWN)
    }

    /// The player is a constant, so that each has a loop compiled for them.
    #[inline]
    fn best_option<const IS_LEFT: bool>(&self, position: &F::Position) -> Score {
        let player = if IS_LEFT { Player::Left } else { Player::Right };
        let with = |best: Best, option: &_| best.with(self.small_value(option), player);
        self.family.fold_options(position, player, Best::NONE, with).score()
    }

    fn push_option(&self, option: F::Position, terms: &mut Terms, budget: &Budget) -> Result<()> {
        let mut is_first = true;
        for_each_component(option, |member| {
            let index = self.find(&member).ok_or_else(|| misnumbered(&member))?;
            let part = Part { is_first: std::mem::take(&mut is_first), is_negated: false };
            terms.push(part, index, self.cells[index].get(), budget)
        })?;
        if is_first { terms.push_zero(budget) } else { Ok(()) }
    }
}

impl<F: Family> Memo for Dense<F> {
    #[inline]
    fn pool(&self) -> &Pool {
        &self.pool
    }

    #[inline]
    fn cell(&self, index: usize) -> &SharedCell {
        &self.cells[index]
    }

    fn expand(&self, index: usize, terms: &mut Terms, budget: &Budget) -> Result<usize> {
        let (position, mut first) = (self.family.position(index), 0);
        for player in Player::BOTH {
            first = terms.len();
            let mut options = position.options_within(player, budget);
            options.try_for_each(|option| self.push_option(option?, terms, budget))?;
        }
        Ok(first)
    }

    fn text(&self, index: usize) -> String {
        self.family.position(index).to_string()
    }
}

impl<F: Family> Members for Dense<F> {
    fn count(&self) -> usize {
        self.cells.len()
    }

    fn solve_small(
        &self,
        indices: Range<usize>,
        mut order: Option<&mut Vec<usize>>,
        budget: &Budget,
    ) -> Result<Option<usize>> {
        let (mut solved, mut stuck) = (0, None);
        for index in indices {
            budget.check()?;
            if self.cells[index].peek().is_known() {
                continue;
            }
            let position = self.family.position(index);
            if self.family.index(&position) != index {
                return Err(misnumbered(&position));
            }
            let best = ByPlayer {
                left: self.best_option::<true>(&position),
                right: self.best_option::<false>(&position),
            };
            let Some(cell) = Cell::between(best) else {
                stuck = Some(index);
                break;
            };
            self.cells[index].set_small(cell);
            solved += 1;
            if let Some(order) = &mut order {
                budget.push(order, index)?;
            }
        }
        budget.advance(solved);
        Ok(stuck)
    }
}

#[cold]
fn misnumbered(position: &impl Position) -> Error {
    Error::input(format_args!("the position `{position}` is not a member of the family"))
        .with_help("a family holds every component of every option, each with its own number")
}
