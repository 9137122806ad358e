//! The values of what positions delegate to.

use super::Solver;
use crate::error::Result;
use crate::game::Game;
use crate::position::{Form, Position, Visitor};
use crate::solve::compiled::{Searches, revealed};

pub(super) struct Valuer<'a>(pub(super) &'a mut Solver);

impl Visitor for Valuer<'_> {
    type Output = Result<Game>;

    #[inline]
    fn visit<P: Position>(self, position: &P) -> Result<Game> {
        self.0.value(position)
    }

    fn visit_copies<P: Position>(self, terms: impl Iterator<Item = (P, u128)>) -> Result<Game> {
        let (mut total, budget) = (Game::ZERO, &self.0.budget.clone());
        for (position, mut count) in terms.filter(|&(_, count)| count > 0) {
            let mut doubled = self.0.value(&position)?;
            while count > 1 {
                if count % 2 == 1 {
                    total = total.try_add(&doubled, budget)?;
                }
                (doubled, count) = (doubled.try_add(&doubled, budget)?, count / 2);
            }
            total = total.try_add(&doubled, budget)?;
        }
        Ok(total)
    }

    fn visit_form(self, form: &Form) -> Result<Game> {
        let budget = self.0.budget.clone();
        form.evaluate(
            &mut |position, compiled| (revealed::<Searches>(compiled).value)(self.0, position),
            &budget,
        )
    }
}
