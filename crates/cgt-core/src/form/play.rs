//! The moves and the value of a form.

use std::iter;
use std::rc::Rc;

use ahash::AHashMap;

use super::{Form, Options, Repr};
use crate::error::Result;
use crate::game::Game;
use crate::player::{ByPlayer, Player};
use crate::search::{Position, Solver};

type Forms<'a> = Box<dyn Iterator<Item = Form> + 'a>;

impl Position for Form {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.boxed_options(player).flatten()
    }

    fn paced_options(&self, player: Player) -> impl Iterator<Item = Option<Self>> {
        self.boxed_options(player)
    }

    fn components(&self) -> Option<impl Iterator<Item = Self>> {
        let split = |term| {
            Self::leaf_components(term).unwrap_or_else(|| Box::new(iter::once(term.clone())))
        };
        match self.0 {
            Repr::Sum(_) => Some(Box::new(self.terms().flat_map(split)) as Forms<'_>),
            _ => self.leaf_components(),
        }
    }

    /// Values respect sums, negatives and braces, so only rulesets' positions need a search.
    fn delegate(&self, solver: &mut Solver) -> Result<Option<Game>> {
        self.evaluate(solver, &mut AHashMap::new()).map(Some)
    }
}

impl Form {
    fn boxed_options(&self, player: Player) -> Box<dyn Iterator<Item = Option<Self>> + '_> {
        let mover = |side: Player| side.pick(player, player.opponent());
        match &self.0 {
            Repr::Value(value) => Box::new(value.options(player).map(|it| Some(it.into()))),
            &Repr::Position { side, ref leaf } => {
                let steps = leaf.0.paced_options(mover(side));
                Box::new(steps.map(move |step| Some(Self::leaf(side, step?))))
            }
            &Repr::Braces { side, ref options } => {
                Box::new(options[mover(side)].iter().map(move |it| Some(side.signed(it.clone()))))
            }
            Repr::Sum(sum) => {
                let sum = Rc::new(sum.with_room());
                Box::new(self.terms().enumerate().flat_map(move |(place, term)| {
                    let sum = Rc::clone(&sum);
                    term.boxed_options(player).map(move |step| Some(sum.changed(place, step?)))
                }))
            }
        }
    }

    fn leaf_components(&self) -> Option<Forms<'_>> {
        let &Repr::Position { side, ref leaf } = &self.0 else { return None };
        Some(Box::new(leaf.0.components()?.map(move |component| Self::leaf(side, component))))
    }

    fn evaluate(&self, solver: &mut Solver, known: &mut AHashMap<u64, Game>) -> Result<Game> {
        let (side, value) = match &self.0 {
            Repr::Value(value) => return Ok(value.clone()),
            Repr::Position { side, leaf } => (side, leaf.0.value(solver)?),
            Repr::Braces { side, options } => {
                if !known.contains_key(&options.id()) {
                    let value =
                        solver.budget().clone().recurse(|| with_options(options, solver, known))?;
                    known.insert(options.id(), value);
                }
                (side, known[&options.id()].clone())
            }
            Repr::Sum(sum) => {
                let budget = solver.budget().clone();
                let mut value = |term: &Self| term.evaluate(solver, known);
                return match sum.changes.is_empty() {
                    true => Game::try_sum(self.terms().map(value), &budget),
                    false => sum.list.value(&sum.changes, &mut value, &budget),
                };
            }
        };
        match side {
            Player::Left => Ok(value),
            Player::Right => value.try_neg(solver.budget()),
        }
    }
}

fn with_options(
    options: &Options,
    solver: &mut Solver,
    known: &mut AHashMap<u64, Game>,
) -> Result<Game> {
    let budget = solver.budget().clone();
    let values = ByPlayer::try_from_fn(|player| {
        budget.collect(options[player].iter().map(|option| option.evaluate(solver, known)))
    })?;
    Game::try_from_options(values.left, values.right, &budget)
}
