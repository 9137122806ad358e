//! Long numbers to and from decimal digits.
//!
//! Each way splits the number in halves, so that the work is less than quadratic, and stops soon
//! after the budget does.

use num_bigint::BigUint;
use num_traits::{One, Pow};

use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::limits;
use crate::number::Dyadic;

/// Up to this many digits, `num-bigint` converts at once.
const SHORT: usize = 2000;

/// Up to this many bits in the quotient, `num-bigint` divides at once.
const SHORT_QUOTIENT: u64 = 8192;

#[inline]
pub(super) fn is_inline(number: &Dyadic) -> bool {
    number.to_scaled(64).is_some()
}

#[inline]
pub(super) fn write_inline(number: &Dyadic, out: &mut String) {
    number.write(out).expect("a `String` takes any text");
}

pub(crate) fn too_many_bits() -> Error {
    Error::limit("the size of the number", format_args!("{} bits", limits::NUMBER_BITS))
}

/// The bits of the numerator and the denominator together, if each is within the limit.
pub(crate) fn checked_bits(number: &Dyadic) -> Result<u64> {
    let (above, below) = (number.numerator().bits(), number.exponent());
    if above.max(below) > limits::NUMBER_BITS { Err(too_many_bits()) } else { Ok(above + below) }
}

/// A close upper bound on the length of the number in any notation.
pub(super) fn most_bytes(number: &Dyadic) -> Result<usize> {
    Ok(most_digits(checked_bits(number)?) + r"-\frac{0}{0}".len())
}

fn most_digits(bits: u64) -> usize {
    usize::try_from(bits * 30_103 / 100_000 + 1).unwrap_or(usize::MAX)
}

/// Appends `p` or `p/q`.
pub(super) fn write(number: &Dyadic, out: &mut String, budget: &Budget) -> Result<()> {
    if number.is_negative() {
        out.push('-');
    }
    write_natural(number.numerator().into_parts().1, out, budget)?;
    if !number.is_integer() {
        out.push('/');
        write_natural(BigUint::one() << number.exponent(), out, budget)?;
    }
    Ok(())
}

fn write_natural(natural: BigUint, out: &mut String, budget: &Budget) -> Result<()> {
    let powers = powers_of_ten(most_digits(natural.bits()), budget)?;
    write_padded(natural, 0, &powers, out, budget)
}

fn write_padded(
    natural: BigUint,
    width: usize,
    powers: &[BigUint],
    out: &mut String,
    budget: &Budget,
) -> Result<()> {
    let Some(level) = powers.iter().rposition(|power| *power <= natural) else {
        let digits = natural.to_string();
        out.extend(std::iter::repeat_n('0', width.saturating_sub(digits.len())));
        out.push_str(&digits);
        return Ok(());
    };
    let (high, low) = divide(&natural, &powers[level], budget)?;
    write_padded(high, width.saturating_sub(SHORT << level), &powers[..level], out, budget)?;
    write_padded(low, SHORT << level, &powers[..level], out, budget)
}

/// The natural number with these ASCII digits.
pub(crate) fn read(digits: &[u8], budget: &Budget) -> Result<BigUint> {
    read_halves(digits, &powers_of_ten(digits.len(), budget)?, budget)
}

fn read_halves(digits: &[u8], powers: &[BigUint], budget: &Budget) -> Result<BigUint> {
    let Some(level) = (0..powers.len()).rfind(|level| SHORT << level < digits.len()) else {
        return Ok(BigUint::parse_bytes(digits, 10).unwrap_or_default());
    };
    let (high, low) = digits.split_at(digits.len() - (SHORT << level));
    let (high, low) = (read_halves(high, powers, budget)?, read_halves(low, powers, budget)?);
    budget.check()?;
    Ok(high * &powers[level] + low)
}

/// Ten to the power of `SHORT`, of twice that, and so on, while the exponent is below `digits`.
fn powers_of_ten(digits: usize, budget: &Budget) -> Result<Vec<BigUint>> {
    let mut powers: Vec<BigUint> = Vec::new();
    while SHORT << powers.len() < digits {
        budget.check()?;
        let next =
            powers.last().map_or_else(|| BigUint::from(10_u8).pow(SHORT), |last| last * last);
        powers.push(next);
    }
    Ok(powers)
}

/// The quotient and the remainder, at the cost of a few multiplications.
pub(crate) fn divide(
    dividend: &BigUint,
    divisor: &BigUint,
    budget: &Budget,
) -> Result<(BigUint, BigUint)> {
    budget.check()?;
    let quotient_bits = dividend.bits().saturating_sub(divisor.bits());
    let mut quotient = if quotient_bits <= SHORT_QUOTIENT {
        dividend / divisor
    } else if divisor.bits() > quotient_bits + 64 {
        // Without the low bits of both, the quotient is the same or one too large.
        let low_bits = divisor.bits() - quotient_bits - 64;
        divide(&(dividend >> low_bits), &(divisor >> low_bits), budget)?.0
    } else {
        let half = quotient_bits / 2;
        let top = dividend >> half;
        let (high, carry) = divide(&top, divisor, budget)?;
        let (low, remainder) = divide(&(dividend - ((top - carry) << half)), divisor, budget)?;
        return Ok(((high << half) + low, remainder));
    };
    let mut product = &quotient * divisor;
    if product > *dividend {
        quotient -= 1_u8;
        product -= divisor;
    }
    Ok((quotient, dividend - product))
}
