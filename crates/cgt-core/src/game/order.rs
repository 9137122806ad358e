//! The partial order, and outcomes.

use std::cmp::Ordering;

use super::Game;
use super::cache::{ORDER, cached};
use super::shape::Shape;
use crate::budget::{Budget, unbudgeted};
use crate::error::Result;
use crate::number::Dyadic;
use crate::player::{Outcome, Player};

impl Game {
    /// Compares two games within a budget. `None` means that they are confused.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn try_cmp(&self, other: &Self, budget: &Budget) -> Result<Option<Ordering>> {
        Ok(if self == other {
            Some(Ordering::Equal)
        } else if self.at_least(other, budget)? {
            Some(Ordering::Greater)
        } else if other.at_least(self, budget)? {
            Some(Ordering::Less)
        } else {
            None
        })
    }

    /// Who wins.
    pub fn outcome(&self) -> Outcome {
        unbudgeted(|budget| self.try_outcome(budget))
    }

    /// Who wins, within a budget.
    ///
    /// # Errors
    /// If the budget runs out.
    #[inline]
    pub fn try_outcome(&self, budget: &Budget) -> Result<Outcome> {
        let order = match self.as_number() {
            Some(number) => Some(number.cmp(&Dyadic::ZERO)),
            None => self.try_cmp(&Self::ZERO, budget)?,
        };
        Ok(match order {
            Some(Ordering::Greater) => Outcome::Left,
            Some(Ordering::Less) => Outcome::Right,
            Some(Ordering::Equal) => Outcome::Previous,
            None => Outcome::Next,
        })
    }

    #[inline]
    pub(crate) fn at_least(&self, other: &Self, budget: &Budget) -> Result<bool> {
        leads(&self.shape, &self.number - &other.number, &other.shape, budget)
    }

    /// Whether `self >= other` for Left, and `self <= other` for Right.
    #[inline]
    pub(crate) fn as_good_for(
        &self,
        player: Player,
        other: &Self,
        budget: &Budget,
    ) -> Result<bool> {
        let (high, low) = player.orient(self, other);
        high.at_least(low, budget)
    }
}

/// Whether `high + lead >= low`.
#[inline]
fn leads(high: &Shape, lead: Dyadic, low: &Shape, budget: &Budget) -> Result<bool> {
    if lead.is_negative() {
        return Ok(false);
    }
    if let (Shape::UpStar(high), Shape::UpStar(low)) = (high, low) {
        return Ok(!lead.is_zero() || high.at_least(*low));
    }
    // The stops settle most comparisons: each respects order, and together they bound the game.
    if high == low || lead > high.spread() + low.spread() {
        return Ok(true);
    }
    if lead < (high.spread() - low.spread()).abs() {
        return Ok(false);
    }
    leads_by_play(high, &lead, low, budget)
}

/// Whether Right loses `high + lead - low` moving first. By number avoidance (Theorem 1.4), moves
/// in `lead` need not be tried.
fn leads_by_play(high: &Shape, lead: &Dyadic, low: &Shape, budget: &Budget) -> Result<bool> {
    cached(&ORDER, (high.key(), low.key(), lead.clone()), budget, || {
        // The options of ups and a nimber are all infinitesimal, so none overturns a lead.
        let matters = |shape: &Shape| lead.is_zero() || matches!(shape, Shape::Node(_));
        for option in high.options(Player::Right).take_while(|_| matters(high)) {
            budget.check()?;
            if leads(low, -(lead + &option.number), &option.shape, budget)? {
                return Ok(false);
            }
        }
        for option in low.options(Player::Left).take_while(|_| matters(low)) {
            budget.check()?;
            if leads(&option.shape, &option.number - lead, high, budget)? {
                return Ok(false);
            }
        }
        Ok(true)
    })
}

impl PartialOrd for Game {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        unbudgeted(|budget| self.try_cmp(other, budget))
    }

    fn ge(&self, other: &Self) -> bool {
        unbudgeted(|budget| self.at_least(other, budget))
    }

    fn le(&self, other: &Self) -> bool {
        other >= self
    }
}
