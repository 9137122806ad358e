//! The value of a form, from those of the positions in it.

use std::any::Any;

use ahash::AHashMap;

use super::leaf::Compiled;
use super::{Form, Options, Repr};
use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::player::{ByPlayer, Player};

/// Gives the value of a position whose type is hidden.
type OfPosition<'a> = &'a mut dyn FnMut(&dyn Any, Compiled) -> Result<Game>;

impl Form {
    /// Values respect sums, negatives and braces, so only rulesets' positions need a search.
    pub(crate) fn evaluate(&self, of_position: OfPosition<'_>, budget: &Budget) -> Result<Game> {
        Evaluation { of_position, of_braces: AHashMap::new(), budget }.value(self)
    }
}

struct Evaluation<'a> {
    of_position: OfPosition<'a>,
    of_braces: AHashMap<u64, Game>,
    budget: &'a Budget,
}

impl Evaluation<'_> {
    fn value(&mut self, form: &Form) -> Result<Game> {
        let budget = self.budget;
        let (side, value) = match &form.0 {
            Repr::Value(value) => return Ok(value.clone()),
            Repr::Position { side, leaf } => {
                let (position, compiled) = leaf.0.hidden();
                (side, (self.of_position)(position, compiled)?)
            }
            Repr::Braces { side, options } => {
                if !self.of_braces.contains_key(&options.id()) {
                    let value = budget.recurse(|| self.with_options(options))?;
                    self.of_braces.insert(options.id(), value);
                }
                (side, self.of_braces[&options.id()].clone())
            }
            Repr::Sum(sum) => {
                let mut value = |term: &Form| self.value(term);
                return match sum.changes.is_empty() {
                    true => Game::try_sum(form.terms().map(value), budget),
                    false => sum.list.value(&sum.changes, &mut value, budget),
                };
            }
        };
        match side {
            Player::Left => Ok(value),
            Player::Right => value.try_neg(budget),
        }
    }

    fn with_options(&mut self, options: &Options) -> Result<Game> {
        let budget = self.budget;
        let values = ByPlayer::try_from_fn(|player| {
            budget.collect(options[player].iter().map(|option| self.value(option)))
        })?;
        Game::try_from_options(values.left, values.right, budget)
    }
}
