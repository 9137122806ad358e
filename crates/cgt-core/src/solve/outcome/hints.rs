//! Holding a ruleset's hints against exact values.

use super::Convention;
use super::appraiser::Appraiser;
use super::gather::Gather;
use super::part::Part;
use super::sum::Sum;
use super::turns::Shared;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::player::{ByPlayer, Player};
use crate::position::Position;
use crate::solve::Solver;

impl Solver {
    /// Checks the [bounds](Position::bounds) and the [promising options](Position::promising_options)
    /// of each component of a position, against its value.
    ///
    /// # Errors
    /// If a hint is wrong, or as for [`value`](Self::value).
    pub fn check_hints<P: Position>(&mut self, position: &P) -> Result<()> {
        let (shared, budget) = (&Shared::new(Convention::Normal), &self.budget().clone());
        let gathered = |show: &dyn Fn(Gather<'_, '_>) -> Result<()>| {
            let appraiser = &mut Appraiser { shared, budget, closed_forms: false, values: None };
            let mut sum = Sum::default();
            show(Gather { sum: &mut sum, side: Player::Left, appraiser }).map(|()| sum)
        };
        for Part { held, .. } in gathered(&|gather| gather.whole(position))?.parts {
            let (part, value) = (&held.position, held.position.value(self)?);
            let wrong = |hint| {
                Error::input(format_args!("the {hint} of `{part}` belie its value, {value}"))
            };
            if held.facts.bounds.is_some_and(|bounds| !bounds.admit(&value)) {
                return Err(wrong("bounds"));
            }
            let ByPlayer { left, right } = ByPlayer::try_from_fn(|player| {
                let options = part.options(player, Convention::Normal, budget)?;
                let sums =
                    (0..options.count()).map(|place| gathered(&|it| options.gather(place, it)));
                budget.collect(sums.map(|sum| self.value_of_sum(&sum?, shared)))
            })?;
            if Game::try_from_options(left, right, budget)? != value {
                return Err(wrong("promising options"));
            }
        }
        Ok(())
    }

    fn value_of_sum(&mut self, sum: &Sum, shared: &Shared) -> Result<Game> {
        let budget = &self.budget().clone();
        let shapes = sum.shapes.iter().map(|&shape| Ok(shared.shapes.game(shape).clone()));
        let total =
            Game::try_sum(sum.parts.iter().map(|part| part.value(self)).chain(shapes), budget)?;
        Ok(total.plus_number(&sum.number))
    }
}
