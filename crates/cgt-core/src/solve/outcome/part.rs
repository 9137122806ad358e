//! A component whose value is not known, of any type of position.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use super::Convention;
use super::gather::Gather;
use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::player::Player;
use crate::position::{Bounds, Position};
use crate::solve::Solver;

/// A term of a sum.
#[derive(Clone)]
pub(super) struct Part {
    pub(super) held: Arc<Held<dyn Unsolved>>,
    /// The player of the position whom the sum calls Left.
    pub(super) side: Player,
}

pub(super) struct Held<P: ?Sized> {
    pub(super) facts: Facts,
    pub(super) position: P,
}

#[derive(Clone, Copy)]
pub(super) struct Facts {
    pub(super) hash: u64,
    pub(super) bounds: Option<Bounds>,
    /// Its ruleset gives a [size](Position::size), and so vouches that play ends.
    pub(super) is_short: bool,
}

/// What the search needs of a [`Position`]. Through it, all else is compiled once.
pub(super) trait Unsolved: Any + fmt::Display + Send + Sync {
    fn equals(&self, other: &dyn Unsolved) -> bool;
    fn held(&self, facts: Facts) -> Arc<Held<dyn Unsolved>>;
    fn bounds(&self) -> Option<Bounds>;
    fn closed_form(&self, budget: &Budget) -> Result<Option<Game>>;
    fn value(&self, solver: &mut Solver) -> Result<Game>;
    fn has_order(&self) -> bool;

    /// How many options the two players have together, counted up to `most`.
    fn count_options(&self, most: usize, budget: &Budget) -> Result<usize>;

    fn options(
        &self,
        player: Player,
        convention: Convention,
        budget: &Budget,
    ) -> Result<Box<dyn Options>>;
}

/// One player's options in a part. Most are never reached, so they are not yet split.
pub(super) trait Options: Send + Sync {
    fn count(&self) -> usize;
    fn promise(&self, place: usize) -> i32;
    fn gather(&self, place: usize, gather: Gather<'_, '_>) -> Result<()>;
}

/// With more options than this, counting the replies to each costs more than their order saves.
const MOST_WEIGHED: usize = 100;

impl<P: Position> Unsolved for P {
    fn equals(&self, other: &dyn Unsolved) -> bool {
        (other as &dyn Any).downcast_ref() == Some(self)
    }

    fn held(&self, facts: Facts) -> Arc<Held<dyn Unsolved>> {
        Arc::new(Held { facts, position: self.clone() })
    }

    fn bounds(&self) -> Option<Bounds> {
        Position::bounds(self)
    }

    fn closed_form(&self, budget: &Budget) -> Result<Option<Game>> {
        Position::closed_form(self, budget)
    }

    fn value(&self, solver: &mut Solver) -> Result<Game> {
        solver.value(self)
    }

    fn has_order(&self) -> bool {
        self.promising_options(Player::Left).is_some()
    }

    fn count_options(&self, most: usize, budget: &Budget) -> Result<usize> {
        let left = count(self, Player::Left, most, budget)?;
        Ok(left + count(self, Player::Right, most - left, budget)?)
    }

    fn options(
        &self,
        player: Player,
        convention: Convention,
        budget: &Budget,
    ) -> Result<Box<dyn Options>> {
        let mut options = Vec::with_capacity(16);
        if convention == Convention::Normal
            && let Some(mut promising) = self.promising_options(player)
        {
            promising.try_for_each(|option| budget.push(&mut options, option))?;
            return Ok(Box::new(options));
        }
        self.options_within(player, budget)
            .try_for_each(|it| budget.push(&mut options, (0, it?)))?;
        // With no hint, a move is better the more of the opponent's moves it takes away.
        if (2..=MOST_WEIGHED).contains(&options.len()) {
            let replies = |it| {
                count(it, player.opponent(), 2 * MOST_WEIGHED, budget)
                    .map(|it| i16::try_from(it).unwrap_or(i16::MAX))
            };
            let before = replies(self)?;
            for (promise, option) in &mut options {
                *promise = (before - replies(option)?).into();
            }
        }
        Ok(Box::new(options))
    }
}

#[inline(never)]
fn count(position: &impl Position, player: Player, most: usize, budget: &Budget) -> Result<usize> {
    position
        .options_within(player, budget)
        .take(most)
        .try_fold(0, |count, it| it.map(|_| count + 1))
}

impl<P: Position> Options for Vec<(i32, P)> {
    fn count(&self) -> usize {
        self.len()
    }

    fn promise(&self, place: usize) -> i32 {
        self[place].0
    }

    fn gather(&self, place: usize, gather: Gather<'_, '_>) -> Result<()> {
        gather.components(&self[place].1)
    }
}

impl Part {
    /// A part and its negative come next to each other in this order.
    pub(super) fn rank(&self) -> (u64, Player) {
        (self.held.facts.hash, self.side)
    }

    pub(super) fn value(&self, solver: &mut Solver) -> Result<Game> {
        let value = self.held.position.value(solver)?;
        if self.side == Player::Left { Ok(value) } else { value.try_neg(solver.budget()) }
    }

    pub(super) fn has_position_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.held, &other.held)
            || (self.held.facts.hash == other.held.facts.hash
                && self.held.position.equals(&other.held.position))
    }
}

impl PartialEq for Part {
    fn eq(&self, other: &Self) -> bool {
        self.side == other.side && self.has_position_of(other)
    }
}

impl Eq for Part {}
