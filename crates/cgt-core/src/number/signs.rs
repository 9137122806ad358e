//! Sign expansions, and ordinal sums of numbers. Left is plus and Right is minus.

use std::iter;

use num_bigint::{BigInt, Sign};
use smallvec::SmallVec;

use super::{Dyadic, SignExpansion};
use crate::error::{Error, Result};
use crate::player::Player;

impl Dyadic {
    /// The sign expansion: the path from 0 to the number, with Left for each step up and Right for
    /// each step down. It is lazy, since an integer `n` has `|n|` signs.
    ///
    /// ```
    /// use cgt_core::{Dyadic, Player::{Left, Right}};
    ///
    /// assert!(Dyadic::new(3, 2).signs().eq([Left, Right, Left]));
    /// ```
    pub fn signs(&self) -> impl Iterator<Item = Player> + use<> {
        let (sign, length) = self.first_run();
        let countdown = iter::successors(Some(length), |left| Some(left - Self::ONE));
        countdown.take_while(|left| !left.is_zero()).map(move |_| sign).chain(self.later_signs())
    }

    /// The number with this sign expansion, which is the value of that Hackenbush string.
    ///
    /// ```
    /// use cgt_core::{Dyadic, Player::{Left, Right}};
    ///
    /// assert_eq!(Dyadic::from_signs([Left, Right, Left]), Dyadic::new(3, 2));
    /// ```
    pub fn from_signs(signs: impl IntoIterator<Item = Player>) -> Self {
        let mut signs = signs.into_iter().peekable();
        let Some(&sign) = signs.peek() else { return Self::ZERO };
        let length = iter::from_fn(|| signs.next_if_eq(&sign)).count();
        Self::from_first_run(sign, length.into(), signs)
    }

    /// The ordinal sum `{low|high} : branch`, in which a move in the base wipes out the branch. The
    /// base is taken literally, and a missing bound is a missing option.
    ///
    /// ```
    /// use cgt_core::Dyadic;
    ///
    /// // Both bases equal 1, but their forms differ.
    /// let (half, branch) = (Dyadic::new(1, 1), Dyadic::from(-1));
    /// assert_eq!(Dyadic::ordinal_sum(Some(&Dyadic::ZERO), None, &branch)?, half);
    /// assert_eq!(Dyadic::ordinal_sum(Some(&half), None, &branch)?, Dyadic::new(3, 2));
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// Unless `low < high`, or if the result is past [`limits::PLACES`](crate::limits::PLACES).
    pub fn ordinal_sum(low: Option<&Self>, high: Option<&Self>, branch: &Self) -> Result<Self> {
        let base = Self::simplest_between(low, high).ok_or_else(|| {
            Error::input("the base's Left option is not less than its Right option")
        })?;
        if branch.is_zero() {
            return Ok(base);
        }
        // Only the bound that the branch first heads for can stand in its way. The other is passed
        // by the steps in that direction that lead to the base.
        let (heading, _) = branch.first_run();
        let (base, mut branch) = (SignExpansion::from(&base), SignExpansion::from(branch));
        let Some(bound) = heading.pick(high, low) else {
            return base.followed_by(branch).to_number();
        };
        branch.push_front(heading, base.count(heading));
        SignExpansion::ordinal_sum(heading.opponent(), bound.into(), branch).to_number()
    }

    /// The first sign, and how many times it comes before the first change.
    pub(super) fn first_run(&self) -> (Player, Self) {
        (if self.is_negative() { Player::Right } else { Player::Left }, self.abs().ceil())
    }

    /// The change of sign, and then every binary place but the last, with Left for 1.
    pub(super) fn later_signs(&self) -> impl Iterator<Item = Player> + use<> {
        let change = if self.is_negative() { Player::Left } else { Player::Right };
        let places = (self - self.floor()).numerator();
        let sign_at = move |place| if places.bit(place) { Player::Left } else { Player::Right };
        let change = (!self.is_integer()).then_some(change);
        change.into_iter().chain((1..self.exponent()).rev().map(sign_at))
    }

    /// The inverse of [`first_run`](Self::first_run) and [`later_signs`](Self::later_signs).
    pub(super) fn from_first_run(
        sign: Player,
        length: Self,
        mut later_signs: impl Iterator<Item = Player>,
    ) -> Self {
        let integer = sign.signed(length);
        if later_signs.next().is_none() {
            return integer;
        }
        let mut bits = SmallVec::<[u8; 64]>::new();
        later_signs.for_each(|sign| bits.push(sign.pick(1, 0)));
        bits.push(1);
        let fraction = if bits.spilled() {
            let places =
                BigInt::from_radix_be(Sign::Plus, &bits, 2).expect("the digits are binary");
            Self::new(places, bits.len() as u64)
        } else {
            let places = bits.iter().fold(0, |places, &bit| places << 1 | i128::from(bit));
            Self::from_scaled(places, bits.len() as u64)
        };
        integer - sign.pick(Self::ONE, Self::ZERO) + fraction
    }
}
