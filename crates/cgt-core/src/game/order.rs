//! Comparisons of games, and outcomes.

use std::cmp::Ordering;

use ahash::AHashSet;

use super::store::InStore;
use super::{Game, algebra};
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
        self.as_good_for(Player::Left, other, budget)
    }

    /// Whether `self >= other` for Left, and `self <= other` for Right.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn as_good_for(&self, player: Player, other: &Self, budget: &Budget) -> Result<bool> {
        algebra::as_good_for(&InStore(budget), player, &self.0, &other.0)
    }
}

/// Removes repeats, and each option that another is at least as good as. The rest keep their order.
pub(crate) fn keep_undominated(
    options: &mut Vec<Game>,
    player: Player,
    budget: &Budget,
) -> Result<()> {
    let mut values = Vec::from_iter(options.iter().map(|option| option.0.clone()));
    match &*algebra::keep_undominated(&InStore(budget), &mut values, player)? {
        [only] => options.splice(.., [Game(only.clone())]).for_each(drop),
        kept if kept.len() == options.len() => {}
        kept => {
            let mut kept = AHashSet::from_iter(kept);
            options.retain(|option| kept.remove(&option.0));
        }
    }
    Ok(())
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
