//! Taking a position apart into the terms of a sum.

use std::any::Any;

use super::Convention;
use super::appraiser::Appraiser;
use super::sum::Sum;
use crate::error::Result;
use crate::game::Game;
use crate::player::Player;
use crate::position::{Form, Position, Visitor};
use crate::solve::compiled::{Searches, revealed};

/// A position that stands for more copies than this is kept as one part, and is left to its value.
const MOST_COPIES: u128 = 64;

/// Adds what it is shown to a sum.
pub(in crate::solve) struct Gather<'a, 'b> {
    pub(super) sum: &'a mut Sum,
    /// The player of what is shown whom the sum calls Left.
    pub(super) side: Player,
    pub(super) appraiser: &'a mut Appraiser<'b>,
}

/// The entry of [`Searches`] for one type of position.
pub(in crate::solve) fn gather_hidden<P: Position>(
    gather: Gather<'_, '_>,
    hidden: &dyn Any,
) -> Result<()> {
    gather.whole(revealed::<P>(hidden))
}

impl<'b> Gather<'_, 'b> {
    /// The same, for something that is negated if `side` is Right.
    fn with_side(&mut self, side: Player) -> Gather<'_, 'b> {
        let side = side.pick(self.side, self.side.opponent());
        Gather { sum: self.sum, side, appraiser: self.appraiser }
    }

    /// Adds a position that may have a stand-in as a whole.
    pub(super) fn whole<P: Position>(mut self, position: &P) -> Result<()> {
        if self.by_delegate(position)? { Ok(()) } else { self.components(position) }
    }

    #[inline(never)]
    pub(super) fn components<P: Position>(mut self, position: &P) -> Result<()> {
        match position.components() {
            Some(mut components) => components.try_for_each(|it| self.component(&it, true)),
            None => self.component(position, false),
        }
    }

    /// Says whether the position has a stand-in, and so has been added.
    #[inline]
    fn by_delegate<P: Position>(&mut self, position: &P) -> Result<bool> {
        match position.delegate(self.with_side(Player::Left)).transpose()? {
            Some(false) => self.part(position, false).map(|()| true),
            taken => Ok(taken.is_some()),
        }
    }

    #[inline(never)]
    fn component<P: Position>(&mut self, component: &P, is_split: bool) -> Result<()> {
        if self.by_delegate(component)? {
            return Ok(());
        }
        let image = component.representative();
        let image = image.as_ref().unwrap_or(component);
        match image.negative_representative() {
            Some(negative) => self.with_side(Player::Right).part(&negative, is_split),
            None => self.part(image, is_split),
        }
    }

    fn part<P: Position>(&mut self, position: &P, is_split: bool) -> Result<()> {
        let (hash, size) = (self.appraiser.shared.hasher.hash_one(position), position.size());
        self.appraiser.add_part(self.sum, self.side, position, (hash, size, is_split))
    }

    fn value(&mut self, value: &Game) -> Result<()> {
        match self.appraiser.shared.convention {
            Convention::Normal => self.appraiser.add_value(self.sum, self.side, value),
            Convention::Misere if *value == Game::ZERO => Ok(()),
            Convention::Misere => self.part(value, false),
        }
    }
}

/// Each method says whether the stand-in was taken.
impl Visitor for Gather<'_, '_> {
    type Output = Result<bool>;

    #[inline]
    fn visit<P: Position>(self, position: &P) -> Result<bool> {
        self.whole(position).map(|()| true)
    }

    fn visit_copies<P: Position>(mut self, terms: impl Iterator<Item = (P, u128)>) -> Result<bool> {
        let terms = self.appraiser.budget.collect(terms.map(Ok))?;
        if terms.iter().any(|&(_, count)| count > MOST_COPIES) {
            return Ok(false);
        }
        for (position, count) in &terms {
            (0..*count).try_for_each(|_| self.with_side(Player::Left).whole(position))?;
        }
        Ok(true)
    }

    fn visit_form(mut self, form: &Form) -> Result<bool> {
        let budget = self.appraiser.budget;
        for term in form.terms() {
            if let Some(value) = term.as_value() {
                self.value(value)?;
            } else if let Some((side, hidden, compiled)) = term.as_hidden() {
                let gather = revealed::<Searches>(compiled).gather;
                budget.recurse(|| gather(self.with_side(side), hidden))?;
            } else {
                self.part(term, false)?;
            }
        }
        Ok(true)
    }
}
