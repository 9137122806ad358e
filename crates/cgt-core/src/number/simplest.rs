//! The simplicity rule.

use std::ops::{BitXor, Bound, RangeBounds, Shl, Shr};

use num_bigint::BigInt;
use num_traits::Signed;

use super::{Dyadic, INLINE_PLACES};
use crate::player::Player;

impl Dyadic {
    /// The simplest number strictly between the bounds, which is the value of `{low|high}`. A
    /// missing bound is infinite. There is none unless `low < high`.
    ///
    /// ```
    /// use cgt_core::Dyadic;
    ///
    /// let quarter = Dyadic::new(1, 2);
    /// assert_eq!(Dyadic::simplest_between(Some(&quarter), Some(&Dyadic::ONE)), Some(Dyadic::new(1, 1)));
    /// assert_eq!(Dyadic::simplest_between(Some(&quarter), None), Some(Dyadic::ONE));
    /// assert_eq!(Dyadic::simplest_between(Some(&quarter), Some(&quarter)), None);
    /// ```
    pub fn simplest_between(low: Option<&Self>, high: Option<&Self>) -> Option<Self> {
        if low.zip(high).is_some_and(|(low, high)| low >= high) {
            return None;
        }
        // One spare place leaves room for the answer, and one spare bit for the next integer.
        let places = INLINE_PLACES - 1;
        let inline = |bound: Option<&Self>| match bound {
            None => Some(None),
            Some(bound) => bound.to_scaled(places - 1).map(|scaled| Some(scaled << 1)),
        };
        if let (Some(low), Some(high)) = (inline(low), inline(high)) {
            return Some(Self::from_scaled(
                simplest_scaled(low, high, places.into()),
                places.into(),
            ));
        }
        let places = low.into_iter().chain(high).map(Self::exponent).max().unwrap_or(0) + 1;
        let [low, high] = [low, high].map(|bound| bound.map(|bound| bound.numerator_over(places)));
        Some(Self::new(simplest_scaled(low, high, places), places))
    }

    /// The simplest number in an interval whose ends may belong to it.
    pub(crate) fn simplest_in(low: Bound<&Self>, high: Bound<&Self>) -> Option<Self> {
        let [low_end, high_end] = [low, high].map(|bound| match bound {
            Bound::Included(end) | Bound::Excluded(end) => Some(end),
            Bound::Unbounded => None,
        });
        let ends = low_end.into_iter().chain(high_end).filter(|end| (low, high).contains(*end));
        let candidates = ends.cloned().chain(Self::simplest_between(low_end, high_end));
        candidates.min_by_key(|number| (number.exponent(), number.abs()))
    }

    /// The player's option in the number's canonical form, if there is one.
    ///
    /// ```
    /// use cgt_core::{Dyadic, Player};
    ///
    /// assert_eq!(Dyadic::new(3, 2).option(Player::Left), Some(Dyadic::new(1, 1)));
    /// assert_eq!(Dyadic::from(3).option(Player::Right), None);
    /// ```
    pub fn option(&self, player: Player) -> Option<Self> {
        let can_move = !self.is_integer() || player.signed(self.clone()) > Self::ZERO;
        can_move.then(|| self - player.signed(Self::ONE.halved(self.exponent())))
    }
}

/// An integer that stands for itself over a power of two.
pub(crate) trait Scaled:
    Signed + Ord + Clone + Shl<u64, Output = Self> + Shr<u64, Output = Self> + BitXor<Output = Self>
{
    /// The place of the highest set bit of a positive integer.
    fn top_bit(&self) -> u64;
}

impl Scaled for i64 {
    #[inline]
    fn top_bit(&self) -> u64 {
        self.ilog2().into()
    }
}

impl Scaled for i128 {
    #[inline]
    fn top_bit(&self) -> u64 {
        self.ilog2().into()
    }
}

impl Scaled for BigInt {
    fn top_bit(&self) -> u64 {
        self.bits() - 1
    }
}

/// The simplest number strictly between two even bounds, `low < high`, all over `2^places`.
#[inline]
pub(crate) fn simplest_scaled<T: Scaled>(low: Option<T>, high: Option<T>, places: u64) -> T {
    let above = |low: T, high: Option<T>| {
        let next_integer = ((low.clone() >> places) + T::one()) << places;
        match high {
            Some(high) if high <= next_integer => {
                // Keep the leading bits that the interval shares, and set the first that varies.
                let last = high - T::one();
                let place = (low ^ last.clone()).top_bit();
                (last >> place) << place
            }
            _ => next_integer,
        }
    };
    match (low, high) {
        (Some(low), high) if !low.is_negative() => above(low, high),
        (low, Some(high)) if !high.is_positive() => -above(-high, low.map(T::neg)),
        _ => T::zero(),
    }
}
