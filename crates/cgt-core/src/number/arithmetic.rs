//! Order and arithmetic: inline where it fits, and in big integers otherwise.

use std::cmp::Ordering;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use num_bigint::BigInt;

use super::{Dyadic, Fixed, Fraction, INLINE_PLACES, Repr};

impl Dyadic {
    /// The distance from 0.
    #[inline]
    #[must_use]
    pub fn abs(&self) -> Self {
        if self.is_negative() { -self } else { self.clone() }
    }

    /// The greatest integer that is no larger.
    #[must_use]
    pub fn floor(&self) -> Self {
        match &self.0 {
            &Repr::Inline(Fixed(fixed)) => Self::from_scaled(fixed >> INLINE_PLACES, 0),
            Repr::Big(fraction) => Self::new(&fraction.numerator >> fraction.exponent, 0),
        }
    }

    /// The least integer that is no smaller.
    #[must_use]
    pub fn ceil(&self) -> Self {
        -(-self).floor()
    }

    /// The number divided by `2^times`.
    ///
    /// # Panics
    /// If the exponent would pass `u64::MAX`.
    #[inline]
    #[must_use]
    pub fn halved(&self, times: u64) -> Self {
        match self.fixed() {
            Some(0) => Self::ZERO,
            Some(fixed) if u64::from(fixed.trailing_zeros()) >= times => {
                Self::from_fixed(fixed >> times)
            }
            _ => {
                let exponent =
                    self.exponent().checked_add(times).expect("the exponent fits in 64 bits");
                Self::new(self.numerator(), exponent)
            }
        }
    }

    #[inline]
    fn combine(
        &self,
        other: &Self,
        inline: impl FnOnce(i128, i128) -> Option<i128>,
        big: fn(BigInt, BigInt) -> BigInt,
    ) -> Self {
        match self.fixed().zip(other.fixed()).and_then(|(a, b)| inline(a, b)) {
            Some(fixed) if fixed != i128::MIN => Self(Repr::Inline(Fixed(fixed))),
            _ => self.combine_big(other, big),
        }
    }

    #[cold]
    fn combine_big(&self, other: &Self, big: fn(BigInt, BigInt) -> BigInt) -> Self {
        if other.is_zero() {
            return self.clone();
        }
        let places = self.exponent().max(other.exponent());
        Self::new(big(self.numerator_over(places), other.numerator_over(places)), places)
    }

    #[cold]
    fn cmp_big(&self, other: &Self) -> Ordering {
        let (a, b) = (self.fraction(), other.fraction());
        a.numerator.sign().cmp(&b.numerator.sign()).then_with(|| {
            let by_size = a.size().cmp(&b.size()).then_with(|| a.digits().cmp(b.digits()));
            if self.is_negative() { by_size.reverse() } else { by_size }
        })
    }

    #[cold]
    fn neg_big(&self) -> Self {
        Self::new(-self.numerator(), self.exponent())
    }
}

impl Fraction {
    /// The place of the leading binary digit.
    fn size(&self) -> i128 {
        i128::from(self.numerator.bits()) - i128::from(self.exponent)
    }

    /// The binary digits from the leading one, a word at a time. Of two fractions of one size, the
    /// one with more words ends in a word that is not 0, since it is in lowest terms.
    fn digits(&self) -> impl Iterator<Item = u64> {
        let shift = self.numerator.bits().wrapping_neg() % 64;
        let words = || self.numerator.iter_u64_digits().rev();
        words()
            .zip(words().skip(1).chain([0]))
            .map(move |(high, low)| high << shift | low >> 1 >> (63 - shift))
    }
}

impl Ord for Dyadic {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (self.fixed(), other.fixed()) {
            (Some(a), Some(b)) => a.cmp(&b),
            _ => self.cmp_big(other),
        }
    }
}

impl PartialOrd for Dyadic {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for &Dyadic {
    type Output = Dyadic;

    #[inline]
    fn add(self, other: Self) -> Dyadic {
        self.combine(other, i128::checked_add, BigInt::add)
    }
}

impl Sub for &Dyadic {
    type Output = Dyadic;

    #[inline]
    fn sub(self, other: Self) -> Dyadic {
        self.combine(other, i128::checked_sub, BigInt::sub)
    }
}

impl Mul for &Dyadic {
    type Output = Dyadic;

    fn mul(self, other: Self) -> Dyadic {
        let (a, b) = (self.fraction(), other.fraction());
        Dyadic::new(&a.numerator * &b.numerator, a.exponent).halved(b.exponent)
    }
}

impl Neg for &Dyadic {
    type Output = Dyadic;

    #[inline]
    fn neg(self) -> Dyadic {
        match self.fixed() {
            Some(fixed) => Dyadic(Repr::Inline(Fixed(-fixed))),
            None => self.neg_big(),
        }
    }
}

owned_operators!(Dyadic);
owned_operators!(Dyadic, Mul, mul);
