//! Braces, sums and negatives of games.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use super::Game;
use super::algebra::{self, Shape, Value};
use super::store::{InStore, Stored};
use crate::budget::{Budget, unbudgeted};
use crate::error::Result;
use crate::player::ByPlayer;

impl Game {
    /// The value of the game `{left|right}`.
    ///
    /// ```
    /// use cgt_core::Game;
    ///
    /// assert_eq!(Game::from_options([Game::from(-2)], [Game::ZERO]), Game::from(-1));
    /// assert_eq!(Game::from_options([Game::STAR], [Game::STAR]), Game::ZERO);
    /// ```
    pub fn from_options(
        left: impl IntoIterator<Item = Self>,
        right: impl IntoIterator<Item = Self>,
    ) -> Self {
        unbudgeted(|budget| Self::try_from_options(left, right, budget))
    }

    /// The value of the game `{left|right}`, within a budget.
    ///
    /// # Errors
    /// If the budget runs out, or the value has too many ups.
    pub fn try_from_options(
        left: impl IntoIterator<Item = Self>,
        right: impl IntoIterator<Item = Self>,
        budget: &Budget,
    ) -> Result<Self> {
        let left = budget.collect(left.into_iter().map(|option| Ok(option.0)))?;
        let right = budget.collect(right.into_iter().map(|option| Ok(option.0)))?;
        Self::from_lists(ByPlayer { left, right }, budget)
    }

    fn from_lists(mut lists: ByPlayer<Vec<Value<Stored>>>, budget: &Budget) -> Result<Self> {
        algebra::canonical(&InStore(budget), algebra::borrowed(&mut lists)).map(Self)
    }

    /// The sum of two games, within a budget.
    ///
    /// # Errors
    /// If the budget runs out, or the sum has too many ups.
    pub fn try_add(&self, other: &Self, budget: &Budget) -> Result<Self> {
        algebra::add(&InStore(budget), &self.0, &other.0).map(Self)
    }

    /// The difference of two games, within a budget.
    ///
    /// # Errors
    /// As for [`try_add`](Self::try_add).
    pub fn try_sub(&self, other: &Self, budget: &Budget) -> Result<Self> {
        self.try_add(&other.try_neg(budget)?, budget)
    }

    /// The game with the players' roles swapped, within a budget.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn try_neg(&self, budget: &Budget) -> Result<Self> {
        algebra::negate(&InStore(budget), &self.0).map(Self)
    }

    /// The sum of many games. Inline terms are added last, when they have had a chance to cancel.
    pub(crate) fn try_sum(
        terms: impl IntoIterator<Item = Result<Self>>,
        budget: &Budget,
    ) -> Result<Self> {
        let (mut inline, mut stored) = (Self::ZERO, Self::ZERO);
        for term in terms {
            budget.check()?;
            let term = term?;
            let total = if term.0.shape.up_star().is_some() { &mut inline } else { &mut stored };
            *total = total.try_add(&term, budget)?;
        }
        stored.try_add(&inline, budget)
    }
}

impl Add for &Game {
    type Output = Game;

    fn add(self, other: Self) -> Game {
        unbudgeted(|budget| self.try_add(other, budget))
    }
}

impl Sub for &Game {
    type Output = Game;

    fn sub(self, other: Self) -> Game {
        unbudgeted(|budget| self.try_sub(other, budget))
    }
}

impl Neg for &Game {
    type Output = Game;

    fn neg(self) -> Game {
        unbudgeted(|budget| self.try_neg(budget))
    }
}

owned_operators!(Game);
