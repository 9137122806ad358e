//! A position that is asked about, and whose turn it is to work on it.

use std::time::Duration;

use super::Convention;
use super::part::Part;
use super::sum::Sum;
use super::turns::Shared;
use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::player::Player;
use crate::solve::Solver;

/// Where a ruleset orders its moves, one board is searched this many times as long as it is valued.
const GUIDED_SHARE: u32 = 8;

/// About as short as a turn can be.
const SHORTEST_TURN: Duration = Duration::from_millis(4);

/// The two ways to an answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Method {
    Values,
    Search,
}

/// It holds no shape, and so outlives them.
pub(super) struct Root {
    /// The first to be valued is last.
    parts: Vec<Part>,
    values: Vec<Game>,
    /// The sum of the first so many values.
    total: (Game, usize),
    /// Its ruleset has an order for its moves.
    pub(super) is_guided: bool,
    /// How long each method has worked, unless it has been given up.
    spent: [Option<Duration>; 2],
}

impl Root {
    pub(super) fn new(
        mut sum: Sum,
        shared: &Shared,
        can_value: bool,
        budget: &Budget,
    ) -> Result<Self> {
        let as_written = sum.parts.clone();
        sum.tidy(shared, budget)?;
        // Hashes must not decide which fault is met first.
        let parts = if sum.parts.len() == as_written.len() { as_written } else { sum.parts };
        let shapes = sum.shapes.iter().map(|&shape| shared.shapes.game(shape).clone());
        let is_normal = shared.convention == Convention::Normal;
        Ok(Self {
            is_guided: is_normal && parts.iter().any(|part| part.held.position.has_order()),
            parts: parts.into_iter().rev().collect(),
            values: shapes.chain([sum.number.into()]).collect(),
            total: (Game::ZERO, 0),
            spent: [(is_normal && can_value).then_some(Duration::ZERO), Some(Duration::ZERO)],
        })
    }

    pub(super) fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The root as it stands, with the starter as Left.
    pub(super) fn sum(&self, starter: Player, shared: &Shared, budget: &Budget) -> Result<Sum> {
        let shapes = &shared.shapes;
        let mut sum = Sum { parts: self.parts.iter().cloned().collect(), ..Sum::default() };
        for value in &self.values {
            sum.add(&shapes.worth(value, budget)?, Player::Left, shapes, budget)?;
        }
        if starter == Player::Right {
            sum.negate(shapes, budget)?;
        }
        sum.tidy(shared, budget).map(|()| sum)
    }

    /// Works towards the whole value. The search goes on with each part's, once that is found.
    pub(super) fn value(&mut self, solver: &mut Solver) -> Result<&Game> {
        while let Some(part) = self.parts.last() {
            self.values.push(part.value(solver)?);
            self.parts.pop();
        }
        while let Some(value) = self.values.get(self.total.1) {
            self.total = (self.total.0.try_add(value, solver.budget())?, self.total.1 + 1);
        }
        Ok(&self.total.0)
    }

    pub(super) fn spent(&mut self, method: Method) -> &mut Option<Duration> {
        &mut self.spent[method as usize]
    }

    /// Whether no turn has run its length. So what settles one starter at once is tried on the other.
    pub(super) fn is_fresh(&self) -> bool {
        self.spent.iter().flatten().sum::<Duration>() < SHORTEST_TURN
    }

    /// Whichever is behind, unless both have been given up. `starter` is for a root with no hint.
    pub(super) fn next_method(&self, starter: Method) -> Option<Method> {
        let [Some(valued), Some(searched)] = self.spent else {
            return self.spent[0].map(|_| Method::Values).or(self.spent[1].map(|_| Method::Search));
        };
        let are_values_behind = match self.parts.len() {
            0 if self.values.len() <= 2 || self.total.1 == self.values.len() => true,
            1 if self.is_guided => (valued + SHORTEST_TURN) * GUIDED_SHARE < searched,
            _ if self.is_fresh() => starter == Method::Values,
            _ => valued < 2 * searched,
        };
        Some(if are_values_behind { Method::Values } else { Method::Search })
    }
}
