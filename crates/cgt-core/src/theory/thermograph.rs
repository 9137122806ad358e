//! Thermographs, means and temperatures.

use std::rc::Rc;

use super::memo::Memo;
use super::wall::Wall;
use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::number::Dyadic;
use crate::player::{ByPlayer, Player};

/// The stops of a game cooled by each `t >= 0`.
///
/// The two walls rise from the stops, and meet at the game's temperature. Above it they are one
/// upright mast, at the mean. A number is all mast.
///
/// ```
/// use cgt_core::{Budget, Dyadic, Game, Player};
///
/// let threat = Game::from_options([Game::from(4)], [Game::from(2)]);
/// let game = Game::from_options([threat], [Game::from(-1)]);
/// let thermograph = game.thermograph(&Budget::unlimited())?;
/// assert_eq!(thermograph.mean(), Dyadic::from(1));
/// assert_eq!(thermograph.temperature(), Dyadic::from(2));
///
/// let corners = thermograph.corners(Player::Left);
/// let corners: Vec<_> = corners.map(|c| format!("{} at {}", c.value, c.temperature)).collect();
/// assert_eq!(corners, ["2 at 0", "2 at 1", "1 at 2"]);
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Thermograph {
    /// The number that the walls are measured from.
    centre: Dyadic,
    walls: ByPlayer<Wall>,
    temperature: Dyadic,
}

/// A point at which a wall of a [`Thermograph`] starts or turns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Corner {
    /// The height of the point.
    pub temperature: Dyadic,
    /// The stop of the game cooled by that much.
    pub value: Dyadic,
}

impl Thermograph {
    /// Where the mast stands: what each copy is worth in a sum of many.
    pub fn mean(&self) -> Dyadic {
        &self.centre + self.walls.left.at((&self.temperature).max(&Dyadic::ZERO))
    }

    /// Where the walls meet. An integer has −1, and any other `m/2^k` in lowest terms has `-1/2^k`.
    pub fn temperature(&self) -> Dyadic {
        self.temperature.clone()
    }

    /// The player's stop in the game cooled by `t`. There is none for a negative `t`.
    pub fn wall_at(&self, player: Player, t: &Dyadic) -> Option<Dyadic> {
        (!t.is_negative()).then(|| &self.centre + player.signed(self.walls[player].at(t)))
    }

    /// The corners of the player's wall, upwards from the stop. Straight lines join them, and the
    /// wall is upright from the last. That may lie below the temperature.
    pub fn corners(&self, player: Player) -> impl Iterator<Item = Corner> {
        self.walls[player].corners().map(move |(temperature, value)| Corner {
            temperature: temperature.clone(),
            value: &self.centre + player.signed(value),
        })
    }
}

impl Game {
    /// The game's [`Thermograph`].
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn thermograph(&self, budget: &Budget) -> Result<Thermograph> {
        let mut thermograph = Rc::unwrap_or_clone(centred_thermograph(self, &Memo::new(budget))?);
        thermograph.centre = self.centre().clone();
        if let Some(number) = self.as_number() {
            thermograph.temperature = -Dyadic::ONE.halved(number.exponent());
        }
        Ok(thermograph)
    }

    /// The mean value, as in [`Thermograph::mean`].
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn mean(&self, budget: &Budget) -> Result<Dyadic> {
        Ok(self.thermograph(budget)?.mean())
    }

    /// The temperature, as in [`Thermograph::temperature`].
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn temperature(&self, budget: &Budget) -> Result<Dyadic> {
        Ok(self.thermograph(budget)?.temperature)
    }
}

/// The thermograph of the game less its centre, with 0 for the temperature of a number.
pub(super) fn centred_thermograph(
    game: &Game,
    memo: &Memo<'_, Rc<Thermograph>>,
) -> Result<Rc<Thermograph>> {
    // Any cooling freezes a game whose stops are equal, so they all share the entry of 0.
    let game = Some(game.centred()).filter(|game| !game.is_infinitesimal()).unwrap_or_default();
    memo.answer(&game, |game| {
        let offers = memo.map_options(game, |player, option| {
            let reply = &centred_thermograph(option, memo)?.walls[player.opponent()];
            Ok(reply.entered(&player.signed(option.centre().clone())))
        })?;
        let scaffolds = offers.map(|offers| {
            offers.into_iter().reduce(|a, b| a.best(&b)).unwrap_or(Wall::level(Dyadic::ZERO))
        });
        let temperature = scaffolds.left.meeting(&scaffolds.right);
        let walls = scaffolds.map(|scaffold| scaffold.frozen(&temperature));
        Ok(Rc::new(Thermograph { centre: Dyadic::ZERO, walls, temperature }))
    })
}
