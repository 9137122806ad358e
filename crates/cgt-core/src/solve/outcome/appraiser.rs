//! Whether a component joins a sum as a value, or as an unsolved part.

use std::any::Any;

use super::Convention;
use super::part::{Facts, Part, Unsolved};
use super::small::Small;
use super::sum::Sum;
use super::turns::Shared;
use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::platform::Instant;
use crate::player::Player;
use crate::solve::Solver;

pub(super) struct Appraiser<'a> {
    pub(super) shared: &'a Shared,
    pub(super) budget: &'a Budget,
    pub(super) closed_forms: bool,
    /// Without these, no part is searched for its value.
    pub(super) values: Option<(&'a mut Small, &'a mut Solver)>,
}

/// A component's hash, its size, and whether its position was split to give it.
type Measures = (u64, Option<u32>, bool);

impl Appraiser<'_> {
    pub(super) fn add_value(&mut self, sum: &mut Sum, side: Player, value: &Game) -> Result<()> {
        let shapes = &self.shared.shapes;
        sum.add(&shapes.worth(value, self.budget)?, side, shapes, self.budget)
    }

    pub(super) fn add_part(
        &mut self,
        sum: &mut Sum,
        side: Player,
        position: &dyn Unsolved,
        measures @ (hash, size, _): Measures,
    ) -> Result<()> {
        let (shapes, budget) = (&self.shared.shapes, self.budget);
        budget.check()?;
        let mut facts = Facts { hash, bounds: None, is_short: size.is_some() };
        if self.shared.convention == Convention::Normal {
            if let Some(worth) = self.values.as_mut().and_then(|it| it.0.get(position, hash, size))
            {
                return sum.add(worth, side, shapes, budget);
            }
            if let Some(value) = self.value(position, measures)? {
                let worth = shapes.worth(&value, budget)?;
                sum.add(&worth, side, shapes, budget)?;
                let Some((small, _)) = &mut self.values else { return Ok(()) };
                return small.put(position.held(facts), worth, budget);
            }
            facts.bounds = position.bounds();
        }
        sum.parts.push(Part { held: position.held(facts), side });
        Ok(())
    }

    /// The value by a closed form, or by search if the part is small.
    fn value(
        &mut self,
        position: &dyn Unsolved,
        (_, size, is_split): Measures,
    ) -> Result<Option<Game>> {
        if let Some(value) =
            self.closed_forms.then(|| position.closed_form(self.budget)).transpose()?.flatten()
        {
            return Ok(Some(value));
        }
        let Some((small, solver)) = &mut self.values else { return Ok(None) };
        let level = small.level((position as &dyn Any).type_id());
        let most = level.most as usize;
        let size = match size {
            Some(size) => size as usize,
            // A game that never splits gains little from values, however few its options.
            None if !is_split => return Ok(None),
            None => position.count_options(most + 1, self.budget)?,
        };
        if size > most {
            level.is_passed = true;
            return Ok(None);
        }
        let start = Instant::now();
        let value = position.value(solver);
        level.spent += start.elapsed();
        value.map(Some)
    }
}
