//! The canonical values in a search, by number. A *shape* is a value that is no number, less its centre.

use std::sync::OnceLock;

use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::number::Dyadic;
use crate::player::Player;
use crate::shared_map::SharedMap;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Shape(u32);

/// A value as its centre and its shape.
#[derive(Clone)]
pub(super) struct Worth {
    pub(super) number: Dyadic,
    pub(super) shape: Option<Shape>,
}

/// Threads share these, and copy no [`Game`], whose count of references they would fight over.
#[derive(Default)]
pub(super) struct Shapes(SharedMap<Game, Known>);

#[derive(Default)]
struct Known {
    negative: OnceLock<Shape>,
    left_options: OnceLock<Box<[Worth]>>,
}

impl Shapes {
    pub(super) fn worth(&self, value: &Game, budget: &Budget) -> Result<Worth> {
        let shape = (!value.is_number()).then(|| self.shape(value.centred(), budget));
        Ok(Worth { number: value.centre().clone(), shape: shape.transpose()? })
    }

    fn shape(&self, centred: Game, budget: &Budget) -> Result<Shape> {
        let place = self.0.place_or_insert(centred, Known::default(), budget)?;
        u32::try_from(place).map(Shape).map_err(|_| Error::limit("the number of values", u32::MAX))
    }

    #[inline]
    pub(super) fn game(&self, shape: Shape) -> &Game {
        self.0.key(shape.0 as usize)
    }

    /// The Left stop, which is minus the Right stop.
    #[inline]
    pub(super) fn spread(&self, shape: Shape) -> Dyadic {
        self.game(shape).stop(Player::Left)
    }

    #[inline]
    pub(super) fn negative(&self, shape: Shape, budget: &Budget) -> Result<Shape> {
        let find = || self.shape(self.game(shape).try_neg(budget)?, budget);
        kept(&self.0.value(shape.0 as usize).negative, find).copied()
    }

    /// Those that leave Left the most come first.
    pub(super) fn left_options(&self, shape: Shape, budget: &Budget) -> Result<&[Worth]> {
        let find = || {
            let mut options = budget.collect(self.game(shape).options(Player::Left).map(Ok))?;
            // The keys take about as much room as the options.
            budget.check_room(size_of_val(&*options))?;
            options.sort_by_cached_key(|option| -option.stop(Player::Right));
            Ok(budget.collect(options.iter().map(|option| self.worth(option, budget)))?.into())
        };
        kept(&self.0.value(shape.0 as usize).left_options, find).map(|options| &**options)
    }
}

#[inline]
fn kept<T>(cell: &OnceLock<T>, find: impl FnOnce() -> Result<T>) -> Result<&T> {
    match cell.get() {
        Some(known) => Ok(known),
        None => find().map(|found| cell.get_or_init(|| found)),
    }
}
