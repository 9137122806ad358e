//! Dyadic rationals of any size.

mod arithmetic;
mod convert;
mod expansion;
mod signs;
mod simplest;

use std::borrow::Cow;
use std::sync::Arc;

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};

pub use expansion::SignExpansion;
pub(crate) use simplest::simplest_scaled;

/// The binary places of an inline number.
const INLINE_PLACES: u32 = 64;

/// A number `m / 2^k`, exact at any size. The numbers among short games are just these.
///
/// A number below 2^63 in size with a denominator up to 2^64 is held inline. Any other is held in
/// a shared big integer. Nothing wraps or rounds.
///
/// ```
/// use cgt_core::Dyadic;
///
/// let sum = Dyadic::new(3, 2) + Dyadic::new(1, 70);
/// assert_eq!(sum.exponent(), 70);
/// assert_eq!((sum - Dyadic::new(1, 70)).to_string(), "3/4");
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Dyadic(Repr);

/// A number is inline whenever it fits, so equal numbers have equal representations.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Repr {
    Inline(Fixed),
    Big(Arc<Fraction>),
}

/// The number times 2^64. It is never `i128::MIN`, so it can always be negated.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(Rust, packed(8))]
struct Fixed(i128);

/// `numerator / 2^exponent`, in lowest terms.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Fraction {
    numerator: BigInt,
    exponent: u64,
}

impl Dyadic {
    /// The number 0.
    pub const ZERO: Self = Self(Repr::Inline(Fixed(0)));

    /// The number 1.
    pub const ONE: Self = Self(Repr::Inline(Fixed(1 << INLINE_PLACES)));

    /// The number `numerator / 2^exponent`, which need not be in lowest terms.
    pub fn new(numerator: impl Into<BigInt>, exponent: u64) -> Self {
        let numerator: BigInt = numerator.into();
        let Some(twos) = numerator.trailing_zeros() else { return Self::ZERO };
        let common = twos.min(exponent);
        let (numerator, exponent) = (numerator >> common, exponent - common);
        numerator
            .to_i128()
            .and_then(|numerator| Self::try_inline(numerator, exponent))
            .unwrap_or_else(|| Self(Repr::Big(Arc::new(Fraction { numerator, exponent }))))
    }

    /// As [`new`](Self::new), without allocating where the result is inline.
    #[inline]
    pub(crate) fn from_scaled(numerator: i128, exponent: u64) -> Self {
        Self::try_inline(numerator, exponent).unwrap_or_else(|| Self::new(numerator, exponent))
    }

    /// As [`from_scaled`](Self::from_scaled), where the result is sure to be inline.
    #[inline]
    pub(crate) fn from_short<const PLACES: u32>(numerator: i64) -> Self {
        const { assert!(PLACES > 0 && PLACES <= INLINE_PLACES) };
        Self(Repr::Inline(Fixed(i128::from(numerator) << (INLINE_PLACES - PLACES))))
    }

    #[inline]
    fn try_inline(numerator: i128, exponent: u64) -> Option<Self> {
        let shift = u64::from(INLINE_PLACES).checked_sub(exponent)?;
        let fixed = numerator << shift;
        (fixed >> shift == numerator && fixed != i128::MIN)
            .then_some(Self(Repr::Inline(Fixed(fixed))))
    }

    #[inline]
    fn from_fixed(fixed: i128) -> Self {
        Self::from_scaled(fixed, INLINE_PLACES.into())
    }

    #[inline]
    fn fixed(&self) -> Option<i128> {
        match self.0 {
            Repr::Inline(Fixed(fixed)) => Some(fixed),
            Repr::Big(_) => None,
        }
    }

    /// The number times `2^places`, if the number is inline and that is an integer.
    #[inline]
    pub(crate) fn to_scaled(&self, places: u32) -> Option<i128> {
        let (fixed, shift) = (self.fixed()?, INLINE_PLACES.checked_sub(places)?);
        (fixed.trailing_zeros() >= shift).then_some(fixed >> shift)
    }

    fn fraction(&self) -> Cow<'_, Fraction> {
        match &self.0 {
            Repr::Big(fraction) => Cow::Borrowed(fraction),
            &Repr::Inline(Fixed(fixed)) => {
                let exponent = self.exponent();
                let numerator = (fixed >> (u64::from(INLINE_PLACES) - exponent)).into();
                Cow::Owned(Fraction { numerator, exponent })
            }
        }
    }

    /// The number times `2^places`, for `places` no less than its exponent.
    fn numerator_over(&self, places: u64) -> BigInt {
        let fraction = self.fraction();
        &fraction.numerator << (places - fraction.exponent)
    }

    /// The `m` of `m / 2^k` in lowest terms.
    pub fn numerator(&self) -> BigInt {
        self.fraction().into_owned().numerator
    }

    /// The `k` of `m / 2^k` in lowest terms.
    #[inline]
    pub fn exponent(&self) -> u64 {
        match &self.0 {
            &Repr::Inline(Fixed(fixed)) => {
                INLINE_PLACES.saturating_sub(fixed.trailing_zeros()).into()
            }
            Repr::Big(fraction) => fraction.exponent,
        }
    }

    /// Whether the denominator is 1.
    #[inline]
    pub fn is_integer(&self) -> bool {
        self.exponent() == 0
    }

    /// Whether the number is 0.
    #[inline]
    pub fn is_zero(&self) -> bool {
        self.fixed() == Some(0)
    }

    /// Whether the number is below 0.
    #[inline]
    pub fn is_negative(&self) -> bool {
        match &self.0 {
            &Repr::Inline(Fixed(fixed)) => fixed < 0,
            Repr::Big(fraction) => fraction.numerator.is_negative(),
        }
    }
}

impl Default for Dyadic {
    fn default() -> Self {
        Self::ZERO
    }
}
