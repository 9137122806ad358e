//! To and from integers, rationals and decimal text.

use std::fmt;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, Zero};

use super::{Dyadic, INLINE_PLACES};
use crate::error::Error;
use crate::platform::Lazy;

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Dyadic {
            #[inline]
            fn from(integer: $integer) -> Self {
                Self::from_scaled(integer.into(), 0)
            }
        }
    )*};
}

from_integers!(i8, i16, i32, i64, i128, u8, u16, u32, u64);

impl From<usize> for Dyadic {
    fn from(integer: usize) -> Self {
        Self::from(integer as u64)
    }
}

impl From<BigInt> for Dyadic {
    fn from(integer: BigInt) -> Self {
        Self::new(integer, 0)
    }
}

impl From<Dyadic> for BigRational {
    fn from(number: Dyadic) -> Self {
        Self::new_raw(number.numerator(), BigInt::one() << number.exponent())
    }
}

/// Fails unless the denominator, in lowest terms, is a power of two.
impl TryFrom<BigRational> for Dyadic {
    type Error = Error;

    fn try_from(rational: BigRational) -> Result<Self, Error> {
        let (numerator, denominator) = rational.into_raw();
        let twos = denominator.trailing_zeros().ok_or_else(|| Error::input("zero denominator"))?;
        let odd = denominator >> twos;
        if odd.abs().is_one() || (&numerator % &odd).is_zero() {
            Ok(Self::new(numerator / odd, twos))
        } else {
            Err(Error::input("the number is not dyadic")
                .with_help("the denominator of a short game is a power of 2"))
        }
    }
}

/// `/1`, `/2`, `/4` and so on. A table prints millions of them.
static DENOMINATORS: Lazy<[String; 64]> =
    Lazy::new(|| std::array::from_fn(|exponent| format!("/{}", 1_u64 << exponent)));

impl Dyadic {
    /// Writes `p` or `p/q`, without allocating where the number is inline.
    pub(crate) fn write(&self, out: &mut impl fmt::Write) -> fmt::Result {
        let exponent = self.exponent();
        let small = self.fixed().map(|fixed| fixed >> (u64::from(INLINE_PLACES) - exponent));
        match small.and_then(|numerator| i64::try_from(numerator).ok()) {
            Some(numerator) => out.write_str(itoa::Buffer::new().format(numerator))?,
            None => write!(out, "{}", self.fraction().numerator)?,
        }
        match exponent {
            0 => Ok(()),
            1..64 => out.write_str(&DENOMINATORS[usize::from(exponent.to_le_bytes()[0])]),
            _ => write!(out, "/{}", BigInt::one() << exponent),
        }
    }
}

/// Prints `p` or `p/q`, in decimal and in lowest terms.
impl fmt::Display for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.width().is_none() {
            return self.write(f);
        }
        f.pad_integral(!self.is_negative(), "", &self.abs().to_string())
    }
}

impl fmt::Debug for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
