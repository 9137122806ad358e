//! Numbers as they are written: `3`, `3/4`, `0.75`, `1/2**70` and `1¾`.

use num_bigint::BigUint;
use num_traits::{One, Zero};

use super::cursor::{Cursor, MINUS};
use super::suggest::shortened;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::limits::NUMBER_BITS;
use crate::notation::decimal;
use crate::number::Dyadic;

/// Unicode's fractions. Those that are not dyadic are here so that the error can say so.
#[rustfmt::skip]
const FRACTIONS: [(char, u8, u8); 18] = [
    ('½', 1, 2), ('¼', 1, 4), ('¾', 3, 4), ('⅛', 1, 8), ('⅜', 3, 8), ('⅝', 5, 8), ('⅞', 7, 8),
    ('⅓', 1, 3), ('⅔', 2, 3), ('⅕', 1, 5), ('⅖', 2, 5), ('⅗', 3, 5), ('⅘', 4, 5), ('⅙', 1, 6),
    ('⅚', 5, 6), ('⅐', 1, 7), ('⅑', 1, 9), ('⅒', 1, 10),
];

pub(super) fn starts_at(mut cursor: Cursor<'_>) -> bool {
    fraction_sign(&mut cursor).is_some() || {
        cursor.eat(".");
        cursor.is_at_digit()
    }
}

/// Reads a number with no sign.
pub(super) fn read(cursor: &mut Cursor<'_>, budget: &Budget) -> Result<Dyadic> {
    let start = cursor.offset();
    let number = ratio(cursor, budget).and_then(|(numerator, denominator)| {
        let written = || shortened(cursor.since(start));
        let Some(twos) = denominator.trailing_zeros() else {
            return Err(Error::input(format_args!("`{}` has a zero denominator", written())));
        };
        let (quotient, remainder) = decimal::divide(&numerator, &(denominator >> twos), budget)?;
        if !remainder.is_zero() {
            return Err(Error::input(format_args!("`{}` is not dyadic", written()))
                .with_help("a short game's denominator is a power of 2"));
        }
        let number = Dyadic::new(quotient, twos);
        decimal::checked_bits(&number).map(|_| number)
    });
    number.map_err(|error| error.or_at(start..cursor.offset()))
}

fn ratio(cursor: &mut Cursor<'_>, budget: &Budget) -> Result<(BigUint, BigUint)> {
    let mut ahead = *cursor;
    let whole = ahead.digits();
    if ahead.eat(".") {
        let places = ahead.digits();
        if places.is_empty() {
            return Err(ahead.expected("a digit after the point"));
        }
        *cursor = ahead;
        let places = places.trim_end_matches('0');
        let numerator = natural(&[whole, places].concat(), budget)?;
        return Ok((numerator, power(10_u8.into(), places.len() as u64, budget)?));
    }
    ahead.skip_spaces();
    if let Some((above, below)) = fraction_sign(&mut ahead) {
        *cursor = ahead;
        return Ok((natural(whole, budget)? * below + above, below.into()));
    }
    let numerator = factor(cursor, budget)?;
    if !cursor.eat_spaced("/⁄") {
        return Ok((numerator, BigUint::one()));
    }
    let in_parentheses = cursor.eat_spaced("(");
    let denominator = factor(cursor, budget)?;
    if in_parentheses && !cursor.eat_spaced(")") {
        return Err(cursor.expected("`)` after the denominator"));
    }
    Ok((numerator, denominator))
}

fn fraction_sign(cursor: &mut Cursor<'_>) -> Option<(u8, u8)> {
    let next = cursor.peek()?;
    let (_, above, below) = FRACTIONS.into_iter().find(|&(sign, ..)| sign == next)?;
    cursor.advance(next.len_utf8());
    Some((above, below))
}

/// A whole number, or a power of one.
fn factor(cursor: &mut Cursor<'_>, budget: &Budget) -> Result<BigUint> {
    cursor.skip_spaces();
    if !cursor.is_at_digit() {
        return Err(cursor.expected("a denominator"));
    }
    let base = natural(cursor.digits(), budget)?;
    if !cursor.past_spaces().rest().starts_with("**") {
        return Ok(base);
    }
    cursor.skip_spaces();
    cursor.advance("**".len());
    cursor.skip_spaces();
    if !cursor.is_at_digit() {
        let error = cursor.expected("an exponent after `**`");
        return Err(if cursor.is_at(MINUS) { error.with_help("write `1/2**3`") } else { error });
    }
    power(base, cursor.digits().parse().map_err(|_| exponent_too_large())?, budget)
}

fn natural(digits: &str, budget: &Budget) -> Result<BigUint> {
    let digits = digits.trim_start_matches('0');
    // Each digit after the first is worth more than 3.32 bits.
    if digits.len() as u64 > NUMBER_BITS * 100 / 332 {
        return Err(decimal::too_many_bits());
    }
    decimal::read(digits.as_bytes(), budget)
}

fn power(base: BigUint, exponent: u64, budget: &Budget) -> Result<BigUint> {
    if base.bits().saturating_sub(1).saturating_mul(exponent) > NUMBER_BITS {
        return Err(exponent_too_large());
    }
    let twos = base.trailing_zeros().unwrap_or(0);
    let odd = base >> twos;
    let mut power = BigUint::one();
    for bit in (0..u64::BITS - exponent.leading_zeros()).rev() {
        budget.check()?;
        power = &power * &power;
        if exponent >> bit & 1 == 1 {
            power *= &odd;
        }
    }
    Ok(power << (twos * exponent))
}

fn exponent_too_large() -> Error {
    Error::limit("the power", format_args!("2**{NUMBER_BITS}"))
}
