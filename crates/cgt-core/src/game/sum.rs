//! Sums and negatives.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use super::Game;
use super::cache::{NEGATIVES, SUMS, cached};
use super::canonical::canonical;
use super::shape::{NODES, Node, Shape};
use crate::budget::{Budget, unbudgeted};
use crate::error::Result;
use crate::number::Dyadic;
use crate::player::ByPlayer;

impl Game {
    /// The sum of two games, within a budget.
    ///
    /// # Errors
    /// If the budget runs out, or the sum has too many ups.
    pub fn try_add(&self, other: &Self, budget: &Budget) -> Result<Self> {
        add_shapes(&self.shape, &other.shape, &self.number + &other.number, budget)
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
        let shape = match &self.shape {
            Shape::UpStar(up_star) => Shape::UpStar(up_star.negated()),
            Shape::Node(node) => negate(node, self.shape.key(), budget)?.shape,
        };
        Ok(Self { number: -&self.number, shape })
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
            let total =
                if matches!(term.shape, Shape::UpStar(_)) { &mut inline } else { &mut stored };
            *total = total.try_add(&term, budget)?;
        }
        stored.try_add(&inline, budget)
    }
}

fn add_shapes(a: &Shape, b: &Shape, number: Dyadic, budget: &Budget) -> Result<Game> {
    let shape = match (a, b) {
        (Shape::UpStar(a), Shape::UpStar(b)) => Shape::UpStar(a.plus(*b)?),
        (zero, shape) | (shape, zero) if zero.is_zero() => shape.clone(),
        _ => {
            let key = (a.key().min(b.key()), a.key().max(b.key()));
            let mut sum = cached(&SUMS, key, budget, || add_by_options(a, b, budget))?;
            sum.number += number;
            return Ok(sum);
        }
    };
    Ok(Game { number, shape })
}

fn add_by_options(a: &Shape, b: &Shape, budget: &Budget) -> Result<Game> {
    // A nimber's many options are confused with each other, so what may dominate them goes first.
    let (a, b) = if matches!(a, Shape::UpStar(_)) { (b, a) } else { (a, b) };
    let options = ByPlayer::try_from_fn(|player| {
        budget.collect([(a, b), (b, a)].into_iter().flat_map(|(moved, other)| {
            let options = moved.options(player);
            options
                .map(move |option| add_shapes(&option.shape, other, option.number.clone(), budget))
        }))
    })?;
    canonical(options, budget)
}

fn negate(node: &Node, key: u64, budget: &Budget) -> Result<Game> {
    cached(&NEGATIVES, key, budget, || {
        let options = ByPlayer::try_from_fn(|player| {
            node.options[player.opponent()].iter().map(|option| option.try_neg(budget)).collect()
        })?;
        let shape = Shape::Node(NODES.intern(Node::new(options, node.spread.clone())));
        Ok(Game { number: Dyadic::ZERO, shape })
    })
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
