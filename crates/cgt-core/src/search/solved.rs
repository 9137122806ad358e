//! The values of a whole family, by search, in a dense memo.

use super::cell::{Cell, Pool, Score};
use super::engine::{Engine, Memo};
use super::family::Family;
use super::position::Position;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::player::{ByPlayer, Player};

/// How many positions are solved between reports of progress.
const BATCH: usize = 256;

pub(crate) struct Solved<F> {
    memo: Dense<F>,
    pool: Pool,
}

struct Dense<F> {
    family: F,
    cells: Vec<Cell>,
    /// The members in the order solved, if it is wanted.
    order: Option<Vec<usize>>,
}

impl<F: Family> Solved<F> {
    pub(crate) fn new(family: F, budget: &Budget) -> Result<Self> {
        Self::solve(family, None, budget)
    }

    /// Also gives the members in an order that has each after all its followers.
    pub(crate) fn with_order(family: F, budget: &Budget) -> Result<(Self, Vec<usize>)> {
        let mut solved = Self::solve(family, Some(Vec::new()), budget)?;
        let order = solved.memo.order.take().unwrap_or_default();
        Ok((solved, order))
    }

    fn solve(family: F, order: Option<Vec<usize>>, budget: &Budget) -> Result<Self> {
        let count = family.count();
        budget.begin("solved", Some(count));
        let cells = budget.filled(Cell::UNKNOWN, count)?;
        let mut engine = Engine::new(Dense { family, cells, order });
        for start in (0..count).step_by(BATCH) {
            let mut quickly_solved = 0;
            for index in start..count.min(start + BATCH) {
                budget.check()?;
                if engine.memo.cells[index] != Cell::UNKNOWN {
                    continue;
                }
                let position = engine.memo.family.position(index);
                if engine.memo.family.index(&position) != index {
                    return Err(misnumbered(&position));
                }
                if let Some(cell) = Cell::between(engine.memo.best_options(&position)) {
                    engine.memo.store(index, cell, budget)?;
                    quickly_solved += 1;
                } else {
                    engine.solve(position.clone(), |_| Ok(None), budget)?;
                    if !engine.memo.cells[index].is_known() {
                        return Err(misnumbered(&position));
                    }
                }
            }
            budget.advance(quickly_solved);
        }
        Ok(Self { memo: engine.memo, pool: engine.pool })
    }

    #[inline]
    pub(crate) fn family(&self) -> &F {
        &self.memo.family
    }

    #[inline]
    pub(crate) fn cell(&self, index: usize) -> Cell {
        self.memo.cells[index]
    }

    #[inline]
    pub(crate) fn value_at(&self, index: usize) -> Game {
        self.pool.game(self.cell(index))
    }

    /// The value of a member, or of a sum of members.
    #[inline]
    pub(crate) fn value(&self, position: &F::Position, budget: &Budget) -> Result<Game> {
        let of_member = |member: &F::Position| match self.memo.get(member) {
            Cell::UNKNOWN => Err(misnumbered(member)),
            cell => Ok(self.pool.game(cell)),
        };
        match position.components() {
            Some(components) => Game::try_sum(components.map(|member| of_member(&member)), budget),
            None => of_member(position),
        }
    }

    #[inline]
    pub(crate) fn small_value(&self, position: &F::Position) -> Cell {
        self.memo.small_value(position)
    }
}

impl<F: Family> Dense<F> {
    /// A cell that is a small number only if the position's value is that number.
    #[inline]
    fn small_value(&self, position: &F::Position) -> Cell {
        let Some(mut components) = position.components() else { return self.get(position) };
        let sum = components.try_fold(Cell::ZERO, |sum, member| sum.small_sum(self.get(&member)));
        sum.unwrap_or(Cell::UNKNOWN)
    }

    #[inline]
    fn best_options(&self, position: &F::Position) -> ByPlayer<Score> {
        // Written out, so that each loop is compiled for its own player.
        let value = |option| self.small_value(&option);
        ByPlayer {
            left: Score::best(position.options(Player::Left).map(value), Player::Left),
            right: Score::best(position.options(Player::Right).map(value), Player::Right),
        }
    }

    #[inline]
    fn store(&mut self, index: usize, cell: Cell, budget: &Budget) -> Result<()> {
        self.cells[index] = cell;
        match &mut self.order {
            Some(order) if cell.is_known() => budget.push(order, index),
            _ => Ok(()),
        }
    }
}

impl<F: Family> Memo<F::Position> for Dense<F> {
    #[inline]
    fn get(&self, position: &F::Position) -> Cell {
        self.cells.get(self.family.index(position)).copied().unwrap_or(Cell::UNKNOWN)
    }

    fn set(&mut self, position: &F::Position, cell: Cell, budget: &Budget) -> Result<()> {
        let index = self.family.index(position);
        if index >= self.cells.len() || self.family.position(index) != *position {
            return Err(misnumbered(position));
        }
        self.store(index, cell, budget)
    }
}

#[cold]
fn misnumbered(position: &impl Position) -> Error {
    Error::input(format_args!("the position `{position}` is not a member of the family"))
        .with_help("a family holds every component of every option, each with its own number")
}
