//! Canonical forms of short partizan games.
//!
//! A game is held as a number plus a *shape*, whose stops lie evenly about 0. By the number
//! translation theorem, all the games `G + x` then share one shape and one set of cache entries.
//!
//! The mathematics is in `algebra`. It runs on the forms in the `store`, which a [`Game`] refers
//! to, and on those in an `arena`, which a search keeps for itself.

mod algebra;
mod arena;
mod operators;
mod order;
mod store;
mod up_star;

use num_bigint::BigInt;

use self::algebra::{Shape, Value};
use self::store::Stored;
use self::up_star::UpStar;
use crate::error::Result;
use crate::number::Dyadic;
use crate::player::Player;

pub(crate) use arena::{Arena, Word};
pub(crate) use order::keep_undominated;
pub(crate) use store::{hold_store, release_memory};

/// The value of a short game, held as its canonical form.
///
/// Equal games are `==`, and games are partially ordered: neither `<`, `>` nor `==` holds between
/// two that are confused. A game is cheap to clone, and can be sent between threads.
///
/// The operators run to the end, however long that takes, and never overflow the stack. Each has a
/// `try_` method that takes a [`Budget`](crate::Budget).
///
/// ```
/// use cgt_core::{Game, Outcome};
///
/// let up = Game::from_options([Game::ZERO], [Game::STAR]);
/// assert_eq!(up, Game::UP);
/// assert!(up > Game::ZERO && up.partial_cmp(&Game::STAR).is_none());
/// assert_eq!((&up + Game::STAR).outcome(), Outcome::Next);
/// ```
///
/// # Memory
/// A number plus ups plus a nimber is held inline. Other forms live in one store for the whole
/// process. A form stays there while a game or a cache refers to it, and is freed some time after:
/// when the store has doubled, or by [`release_memory`](crate::release_memory).
///
/// # Panics
/// An operator panics if its result would have more than [`limits::UPS`](crate::limits::UPS) ups.
/// Its `try_` method returns an error instead.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Game(Value<Stored>);

impl Game {
    /// `0`, the game `{|}`.
    pub const ZERO: Self = Self::inline(UpStar::ZERO);

    /// `*`, the game `{0|0}`.
    pub const STAR: Self = Self::nimber(1);

    /// `^`, the game `{0|*}`.
    pub const UP: Self = Self::inline(UpStar::UP);

    const fn inline(up_star: UpStar) -> Self {
        Self(Value { number: Dyadic::ZERO, shape: Stored::UpStar(up_star) })
    }

    /// `*n`, the value of a Nim heap of `n`.
    pub const fn nimber(n: u32) -> Self {
        Self::inline(UpStar::nimber(n))
    }

    /// The sum of `count` ups, or of downs if it is negative.
    ///
    /// # Errors
    /// If there are more than [`limits::UPS`](crate::limits::UPS).
    pub fn ups(count: i64) -> Result<Self> {
        UpStar::new(count, 0).map(Self::inline)
    }

    /// The number that the game equals, if it is one.
    #[inline]
    pub fn as_number(&self) -> Option<&Dyadic> {
        self.is_number().then_some(&self.0.number)
    }

    /// Whether the game equals a number.
    #[inline]
    pub fn is_number(&self) -> bool {
        matches!(self.0.shape, Stored::UpStar(UpStar::ZERO))
    }

    /// Whether the game equals an integer.
    #[inline]
    pub fn is_integer(&self) -> bool {
        self.as_number().is_some_and(Dyadic::is_integer)
    }

    /// The player's options in the canonical form, in an order that depends on their values alone.
    pub fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        let of_number = self.as_number().and_then(|number| number.option(player));
        let of_shape =
            self.0.shape.options(player).map(|option| Self(option.plus_number(&self.0.number)));
        of_number.map(Self::from).into_iter().chain(of_shape)
    }

    /// The number that best play reaches when `player` starts: the Left stop or the Right stop.
    ///
    /// ```
    /// use cgt_core::{Dyadic, Game, Player};
    ///
    /// let switch = Game::from_options([Game::from(3)], [Game::from(1)]);
    /// assert_eq!(switch.stop(Player::Left), Dyadic::from(3));
    /// ```
    #[inline]
    pub fn stop(&self, player: Player) -> Dyadic {
        self.0.stop(player)
    }

    /// The number, ups and nimber, if the game is such a sum.
    #[inline]
    pub fn as_number_up_star(&self) -> Option<(&Dyadic, i32, u32)> {
        self.0.shape.up_star().map(|up_star| (&self.0.number, up_star.ups(), up_star.nim()))
    }

    /// The number midway between the stops.
    #[inline]
    pub(crate) fn centre(&self) -> &Dyadic {
        &self.0.number
    }

    /// The game less its [`centre`](Self::centre): the key for work that translation preserves.
    #[inline]
    pub(crate) fn centred(&self) -> Self {
        Self(Value::centred(self.0.shape.clone()))
    }

    #[inline]
    pub(crate) fn plus_number(&self, number: &Dyadic) -> Self {
        Self(self.0.plus_number(number))
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<Dyadic> for Game {
    #[inline]
    fn from(number: Dyadic) -> Self {
        Self(Value { number, shape: Stored::ZERO })
    }
}

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Game {
            fn from(integer: $integer) -> Self {
                Dyadic::from(integer).into()
            }
        }
    )*};
}

from_integers!(i8, i16, i32, i64, i128, u8, u16, u32, u64, usize, BigInt);

#[cfg(test)]
mod tests {
    use super::*;

    /// Ids are never reused, so a new one shows that the old form was freed.
    #[test]
    fn a_form_that_only_the_caches_hold_is_released() {
        let switch = |size: i32| Game::from_options([size.into()], [(-size).into()]);
        let id = || (switch(7001) + switch(7002)).0.shape.key();
        let first = id();
        assert_eq!(id(), first);
        release_memory();
        assert_ne!(id(), first);
    }
}
