//! The moves and the value of a form.

use std::iter;

use ahash::AHashMap;

use super::{Compound, Form, Repr};
use crate::error::Result;
use crate::game::Game;
use crate::player::{ByPlayer, Player};
use crate::search::{Position, Solver};

type Forms<'a> = Box<dyn Iterator<Item = Form> + 'a>;

impl Position for Form {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.boxed_options(player)
    }

    fn components(&self) -> Option<impl Iterator<Item = Self>> {
        let split = |term| {
            Self::leaf_components(term).unwrap_or_else(|| Box::new(iter::once(term.clone())))
        };
        match self.terms() {
            [term] => term.leaf_components(),
            terms => Some(Box::new(terms.iter().flat_map(split))),
        }
    }

    /// Values respect sums, negatives and braces, so only rulesets' positions need a search.
    fn delegate(&self, solver: &mut Solver) -> Result<Option<Game>> {
        self.evaluate(solver, &mut AHashMap::new()).map(Some)
    }
}

impl Form {
    fn boxed_options(&self, player: Player) -> Forms<'_> {
        let mover = |side: Player| side.pick(player, player.opponent());
        match &self.0 {
            Repr::Value(value) => Box::new(value.options(player).map(Self::from)),
            &Repr::Position { side, ref leaf } => {
                Box::new(leaf.0.options(mover(side)).map(move |option| Self::leaf(side, option)))
            }
            &Repr::Compound { side, ref compound } => match &**compound {
                Compound::Braces(options) => Box::new(
                    options[mover(side)].iter().map(move |option| side.signed(option.clone())),
                ),
                Compound::Sum(terms) => {
                    Box::new(terms.iter().enumerate().flat_map(move |(place, term)| {
                        term.boxed_options(player).map(move |option| {
                            let (before, after) = (&terms[..place], &terms[place + 1..]);
                            Self::sum(before.iter().chain([&option]).chain(after).cloned())
                        })
                    }))
                }
            },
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
            Repr::Compound { side, compound } => {
                if !known.contains_key(&compound.id()) {
                    let value =
                        solver.budget().clone().recurse(|| compound.evaluate(solver, known))?;
                    known.insert(compound.id(), value);
                }
                (side, known[&compound.id()].clone())
            }
        };
        match side {
            Player::Left => Ok(value),
            Player::Right => value.try_neg(solver.budget()),
        }
    }
}

impl Compound {
    fn evaluate(&self, solver: &mut Solver, known: &mut AHashMap<u64, Game>) -> Result<Game> {
        let budget = solver.budget().clone();
        let mut value = |form: &Form| form.evaluate(solver, known);
        match self {
            Self::Sum(terms) => Game::try_sum(terms.iter().map(value), &budget),
            Self::Braces(options) => {
                let values = ByPlayer::try_from_fn(|player| {
                    budget.collect(options[player].iter().map(&mut value))
                })?;
                Game::try_from_options(values.left, values.right, &budget)
            }
        }
    }
}
