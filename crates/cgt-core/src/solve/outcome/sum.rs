//! What is searched: a sum in which Left is to move.

use std::fmt;
use std::hash::{Hash, Hasher};

use smallvec::SmallVec;

use super::part::Part;
use super::shapes::{Shape, Shapes, Worth};
use super::{Convention, turns::Shared};
use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::number::Dyadic;
use crate::player::Player;

/// The shapes stay a list, since adding them up costs more than searching them does.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Sum {
    pub(super) parts: SmallVec<[Part; 2]>,
    pub(super) shapes: SmallVec<[Shape; 4]>,
    pub(super) number: Dyadic,
}

impl Sum {
    /// Adds a value, or its negative if `side` is Right.
    #[inline]
    pub(super) fn add(
        &mut self,
        worth: &Worth,
        side: Player,
        shapes: &Shapes,
        budget: &Budget,
    ) -> Result<()> {
        self.number += side.signed(worth.number.clone());
        match worth.shape {
            Some(shape) if side == Player::Right => {
                self.shapes.push(shapes.negative(shape, budget)?)
            }
            shape => self.shapes.extend(shape),
        }
        Ok(())
    }

    /// Gives the move to the other player.
    pub(super) fn negate(&mut self, shapes: &Shapes, budget: &Budget) -> Result<()> {
        self.parts.iter_mut().for_each(|part| part.side = part.side.opponent());
        for shape in &mut self.shapes {
            *shape = shapes.negative(*shape, budget)?;
        }
        self.number = -&self.number;
        Ok(())
    }

    /// Puts the terms in order, and drops those that cancel.
    pub(super) fn tidy(&mut self, shared: &Shared, budget: &Budget) -> Result<()> {
        if self.parts.len() > 1 {
            self.parts.sort_unstable_by_key(Part::rank);
            if shared.convention == Convention::Normal {
                self.cancel_parts();
            }
        }
        if self.shapes.len() > 1 {
            self.join_shapes(&shared.shapes, budget)?;
        }
        Ok(())
    }

    /// G − G is 0 only if play in G ends.
    fn cancel_parts(&mut self) {
        let cancel = |last: &Part, part: &Part| {
            part.held.facts.is_short && last.side != part.side && last.has_position_of(part)
        };
        if self.parts.windows(2).any(|pair| cancel(&pair[0], &pair[1])) {
            for part in std::mem::take(&mut self.parts) {
                match self.parts.last() {
                    Some(last) if cancel(last, &part) => drop(self.parts.pop()),
                    _ => self.parts.push(part),
                }
            }
        }
    }

    /// Ups and nimbers add for nothing, and so does a shape with its negative.
    fn join_shapes(&mut self, shapes: &Shapes, budget: &Budget) -> Result<()> {
        let (mut small, mut smalls) = (Game::ZERO, SmallVec::<[Shape; 4]>::new());
        for shape in std::mem::take(&mut self.shapes) {
            budget.check()?;
            if shapes.game(shape).as_number_up_star().is_some() {
                small = small.try_add(shapes.game(shape), budget)?;
                smalls.push(shape);
                continue;
            }
            let negative = shapes.negative(shape, budget)?;
            match self.shapes.binary_search(&negative) {
                Ok(place) => drop(self.shapes.remove(place)),
                Err(_) => self.insert(shape),
            }
        }
        let small =
            if smalls.len() > 1 { shapes.worth(&small, budget)?.shape } else { smalls.pop() };
        small.into_iter().for_each(|shape| self.insert(shape));
        Ok(())
    }

    fn insert(&mut self, shape: Shape) {
        self.shapes.insert(self.shapes.partition_point(|&other| other < shape), shape);
    }

    /// Whether it has all the other's parts, or their negatives, and more. In a short game no moves
    /// lead to that, since each move in a part lowers the total of their birthdays.
    pub(super) fn has_more_than(&self, other: &Self) -> bool {
        let mut own = self.parts.iter();
        own.len() > other.parts.len()
            && other.parts.iter().all(|part| own.any(|it| it.has_position_of(part)))
    }

    /// Whether Left wins in normal play, if that takes no search.
    pub(super) fn at_sight(&self, shapes: &Shapes, budget: &Budget) -> Result<Option<bool>> {
        if let Some(wins) = self.by_bounds(shapes) {
            return Ok(Some(wins));
        }
        let is_at_most = |shape, limit: &Game| {
            limit.at_least(&shapes.game(shape).plus_number(&self.number), budget)
        };
        Ok(match self.shapes[..] {
            _ if !self.parts.is_empty() => None,
            [only] => Some(!is_at_most(only, &Game::ZERO)?),
            [first, second] => {
                Some(!is_at_most(first, shapes.game(shapes.negative(second, budget)?))?)
            }
            _ => None,
        })
    }

    /// Left wins if the Left stop is above 0, and loses if it is below. For any games, the Left stop
    /// of G + H is from that of G plus the Right stop of H, to the sum of their Left stops.
    fn by_bounds(&self, shapes: &Shapes) -> Option<bool> {
        let (mut low, mut high, mut is_exact) = (0_i64, 0_i64, self.shapes.is_empty());
        // The most that starting in one part adds to its lower bound.
        let mut gain = None;
        for part in &self.parts {
            let bounds = part.held.facts.bounds?;
            let own_low = -i64::from(bounds.most[part.side.opponent()]);
            gain = gain.max(Some(i64::from(bounds.spare[part.side]) - own_low));
            low += own_low;
            high += i64::from(bounds.most[part.side]);
            is_exact &= bounds.is_exact;
        }
        let (mut spreads, mut widest) = (Dyadic::ZERO, Dyadic::ZERO);
        for spread in self.shapes.iter().map(|&shape| shapes.spread(shape)) {
            spreads += &spread;
            widest = widest.max(spread);
        }
        let high = &self.number + &Dyadic::from(high) + &spreads;
        if high.is_negative() || (high.is_zero() && is_exact) {
            return Some(false);
        }
        let low = &self.number + &Dyadic::from(low) - &spreads;
        let in_part = gain.map(|gain| &low + &Dyadic::from(gain));
        let wins_in_part =
            in_part.is_some_and(|low| low > Dyadic::ZERO || (low.is_zero() && is_exact));
        (wins_in_part || low + &widest + &widest > Dyadic::ZERO).then_some(true)
    }
}

/// The number is left out, since a result for one number says something of others.
impl Hash for Sum {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.parts.iter().for_each(|part| state.write_u64(part.held.facts.hash ^ part.side as u64));
        self.shapes.iter().for_each(|shape| shape.hash(state));
    }
}

/// The parts alone, to name a cycle.
impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = Vec::from_iter(self.parts.iter().map(|part| part.held.position.to_string()));
        f.write_str(&parts.join(" + "))
    }
}
