//! What a ruleset can tell of a value without finding it.

use std::cmp::Ordering;

use crate::game::Game;
use crate::player::{ByPlayer, Player};

/// Two integers that a value lies between. See [`Position::bounds`](super::Position::bounds).
///
/// ```
/// use cgt_core::{Bounds, Game};
///
/// assert!(Bounds::between(0, 2).admit(&Game::UP));
/// assert!(!Bounds::between(0, 2).admit(&Game::STAR));
/// assert!(Bounds::INFINITESIMAL.admit(&Game::STAR));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The most that the value can be worth to each player, with Right's counted as positive too.
    pub(crate) most: ByPlayer<i32>,
    /// For each player, a number that they could give away and still win by starting.
    pub(crate) spare: ByPlayer<i32>,
    /// Otherwise the value may pass a bound by an infinitesimal.
    pub(crate) is_exact: bool,
}

impl Bounds {
    /// The value is less than every positive number, and greater than every negative one.
    pub const INFINITESIMAL: Self = Self { is_exact: false, ..Self::between(0, 0) };

    /// The value is at least `low`, and at most `high`.
    #[inline]
    pub const fn between(low: i32, high: i32) -> Self {
        let most = ByPlayer { left: high, right: low.saturating_neg() };
        let spare = ByPlayer {
            left: low.saturating_sub(1),
            right: high.saturating_neg().saturating_sub(1),
        };
        Self { most, spare, is_exact: true }
    }

    /// Says too that the player, by starting, wins the position with `moves` more free moves for the
    /// opponent. That often decides a sum one move sooner.
    #[must_use]
    #[inline]
    pub fn sparing(mut self, player: Player, moves: i32) -> Self {
        self.spare[player] = moves;
        self
    }

    /// Whether they are true of this value.
    pub fn admit(&self, value: &Game) -> bool {
        Player::BOTH.into_iter().all(|player| {
            let (own, most) = (player.signed(value.clone()), self.most[player]);
            let is_within = if self.is_exact {
                own <= most.into()
            } else {
                own.stop(Player::Left) <= most.into()
            };
            is_within && own.partial_cmp(&self.spare[player].into()).is_none_or(Ordering::is_gt)
        })
    }
}
