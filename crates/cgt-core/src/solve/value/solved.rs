//! The values of a whole family, by search.

use super::cell::Cell;
use super::dense::Dense;
use super::engine::Memo;
use super::sweep;
use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::position::Family;
use crate::position::Position;

pub(crate) struct Solved<F>(Dense<F>);

impl<F: Family> Solved<F> {
    pub(crate) fn new(family: F, budget: &Budget) -> Result<Self> {
        Self::solve(family, None, budget)
    }

    /// Also gives the members in an order that has each after all its followers.
    pub(crate) fn with_order(family: F, budget: &Budget) -> Result<(Self, Vec<usize>)> {
        let mut order = Vec::new();
        Ok((Self::solve(family, Some(&mut order), budget)?, order))
    }

    fn solve(family: F, order: Option<&mut Vec<usize>>, budget: &Budget) -> Result<Self> {
        budget.begin("solved", Some(family.count()));
        let memo = Dense::new(family, budget)?;
        sweep::solve_all(&memo, order, budget).map(|()| Self(memo))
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
    pub(crate) fn value_at(&self, index: usize, budget: &Budget) -> Result<Game> {
        self.0.pool().game(self.cell(index), budget)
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

    /// A hint that the value of this member will soon be asked for.
    #[inline]
    pub(crate) fn expect(&self, member: &F::Position) {
        self.0.expect(member);
    }

    /// Appends the [`value`](Self::value) of a position. A small number is built in its place.
    #[inline]
    pub(crate) fn push_value(
        &self,
        position: &F::Position,
        values: &mut Vec<Game>,
        budget: &Budget,
    ) -> Result<()> {
        match self.small_value(position).as_small() {
            Some(number) => values.extend([number.into()]),
            None => values.push(self.value(position, budget)?),
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn small_value(&self, position: &F::Position) -> Cell {
        self.0.small_value(position)
    }
}

#[cfg(test)]
mod tests {
    use std::fmt;

    use super::*;
    use crate::player::Player;

    const COUNT: usize = 40_000;

    /// A seeded game on the numbers below `COUNT`, which is also their family.
    #[derive(Clone, Copy, PartialEq, Eq, Hash)]
    struct Walk {
        at: usize,
        /// One member in so many has moves for both players, and so may be no number.
        contested: usize,
        is_listed_backwards: bool,
        has_cycles: bool,
    }

    impl Position for Walk {
        fn options(&self, player: Player) -> impl Iterator<Item = Self> {
            let mut dice = fastrand::Rng::with_seed(2 * self.at as u64 + player as u64);
            let can_move = self.at % 2 == player as usize || self.at.is_multiple_of(self.contested);
            let count = if can_move { dice.usize(..3) } else { 0 };
            let steps = (0..count).map(move |_| dice.choice([1, 7, 200, 1000, 5000]).unwrap());
            let back = (self.has_cycles && self.at % 5000 == 4000).then_some(self.at);
            steps
                .filter_map(|step| self.at.checked_sub(step))
                .chain(back)
                .map(|at| Self { at, ..*self })
        }
    }

    impl fmt::Display for Walk {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            self.at.fmt(f)
        }
    }

    impl Family for Walk {
        type Position = Self;

        fn count(&self) -> usize {
            COUNT
        }

        fn position(&self, index: usize) -> Self {
            Self { at: if self.is_listed_backwards { COUNT - 1 - index } else { index }, ..*self }
        }

        fn index(&self, member: &Self) -> usize {
            self.position(member.at).at
        }
    }

    #[test]
    fn a_family_has_the_same_values_or_the_same_cycle_at_any_number_of_threads() -> Result<()> {
        for (contested, is_listed_backwards) in [(COUNT, false), (5, false), (5, true)] {
            let family = Walk { at: 0, contested, is_listed_backwards, has_cycles: false };
            let mut expected: Vec<Game> = Vec::new();
            for at in 0..COUNT {
                let walk = Walk { at, ..family };
                let [left, right] =
                    Player::BOTH.map(|it| walk.options(it).map(|to| expected[to.at].clone()));
                expected.push(Game::from_options(left, right));
            }
            let budget = Budget::unlimited();
            let solve = |family, threads: usize| {
                Solved::new(family, &budget.clone().with_threads(threads.try_into().unwrap()))
            };
            let cycle = |threads| solve(Walk { has_cycles: true, ..family }, threads).err();
            for threads in [1, 2, 8] {
                let solved = solve(family, threads)?;
                assert!((0..COUNT).all(|it| solved.value_at(it, &budget).as_ref()
                    == Ok(&expected[family.position(it).at])));
                assert!(cycle(threads).is_some() && cycle(threads) == cycle(1));
            }
        }
        Ok(())
    }
}
