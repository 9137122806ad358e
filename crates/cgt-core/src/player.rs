//! The two players, and who wins.

use std::fmt;
use std::ops::{Index, IndexMut, Neg};

/// One of the two players. Left is positive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Player {
    /// Plays blue or black, and prefers larger values.
    Left,
    /// Plays red or gray, and prefers smaller values.
    Right,
}

impl Player {
    /// Left, then Right.
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The other player.
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// `value` for Left and its negative for Right, so that more is better for this player.
    ///
    /// ```
    /// assert_eq!(cgt_core::Player::Right.signed(3), -3);
    /// ```
    #[inline]
    pub fn signed<T: Neg<Output = T>>(self, value: T) -> T {
        match self {
            Self::Left => value,
            Self::Right => -value,
        }
    }

    /// The two as given for Left and swapped for Right, so that a rule is written for Left alone.
    ///
    /// ```
    /// let (own, other) = cgt_core::Player::Right.orient("l", "r");
    /// assert_eq!((own, other), ("r", "l"));
    /// ```
    #[inline]
    pub fn orient<T>(self, first: T, second: T) -> (T, T) {
        match self {
            Self::Left => (first, second),
            Self::Right => (second, first),
        }
    }

    /// The one of the two that is this player's.
    ///
    /// ```
    /// assert_eq!(cgt_core::Player::Right.pick("blue", "red"), "red");
    /// ```
    #[inline]
    pub fn pick<T>(self, for_left: T, for_right: T) -> T {
        match self {
            Self::Left => for_left,
            Self::Right => for_right,
        }
    }

    /// Whichever of two numbers this player prefers.
    #[inline]
    pub fn best<T: Ord>(self, first: T, second: T) -> T {
        match self {
            Self::Left => first.max(second),
            Self::Right => first.min(second),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.pick("Left", "Right"))
    }
}

/// One `T` for each player, indexed by [`Player`], so that logic is written once for both.
///
/// ```
/// use cgt_core::{ByPlayer, Game, Player};
///
/// let up_star = Game::UP + Game::STAR;
/// let moves = ByPlayer::from_fn(|player| up_star.options(player).count());
/// assert_eq!(moves, ByPlayer { left: 2, right: 1 });
/// assert_eq!(moves[Player::Right], 1);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByPlayer<T> {
    /// Left's.
    pub left: T,
    /// Right's.
    pub right: T,
}

impl<T> ByPlayer<T> {
    /// Makes Left's, and then Right's.
    #[inline]
    pub fn from_fn(mut make: impl FnMut(Player) -> T) -> Self {
        Self { left: make(Player::Left), right: make(Player::Right) }
    }

    /// As [`from_fn`](Self::from_fn), where making one can fail.
    ///
    /// # Errors
    /// The first that `make` returns.
    #[inline]
    pub fn try_from_fn<E>(mut make: impl FnMut(Player) -> Result<T, E>) -> Result<Self, E> {
        Ok(Self { left: make(Player::Left)?, right: make(Player::Right)? })
    }

    /// Changes both.
    #[inline]
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> ByPlayer<U> {
        ByPlayer { left: change(self.left), right: change(self.right) }
    }
}

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    #[inline]
    fn index(&self, player: Player) -> &T {
        player.pick(&self.left, &self.right)
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    #[inline]
    fn index_mut(&mut self, player: Player) -> &mut T {
        player.pick(&mut self.left, &mut self.right)
    }
}

/// Who wins a game with best play. It prints as `L`, `R`, `N` or `P`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Left wins, whoever starts.
    Left,
    /// Right wins, whoever starts.
    Right,
    /// The player who starts wins.
    Next,
    /// The player who starts loses.
    Previous,
}

impl Outcome {
    /// Who wins when `starter` moves first.
    ///
    /// ```
    /// use cgt_core::{Outcome, Player};
    ///
    /// assert_eq!(Outcome::Previous.winner(Player::Left), Player::Right);
    /// ```
    pub const fn winner(self, starter: Player) -> Player {
        match self {
            Self::Left => Player::Left,
            Self::Right => Player::Right,
            Self::Next => starter,
            Self::Previous => starter.opponent(),
        }
    }

    /// `L`, `R`, `N` or `P`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Left => "L",
            Self::Right => "R",
            Self::Next => "N",
            Self::Previous => "P",
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
