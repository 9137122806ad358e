//! Numbers as they are written: `3`, `3/4`, `0.75`, `1/2**70`, `1¾` and `\frac{3}{4}`.

use num_bigint::{BigInt, BigUint};
use num_traits::{One, Zero};

use super::cursor::{Cursor, MINUS};
use super::latex;
use super::suggest::shortened;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::limits::NUMBER_BITS;
use crate::notation::decimal;
use crate::number::Dyadic;
use crate::player::Player;

/// Unicode's fractions. Those that are not dyadic are here so that the error can say so.
#[rustfmt::skip]
const FRACTIONS: [(char, u8, u8); 18] = [
    ('½', 1, 2), ('¼', 1, 4), ('¾', 3, 4), ('⅛', 1, 8), ('⅜', 3, 8), ('⅝', 5, 8), ('⅞', 7, 8),
    ('⅓', 1, 3), ('⅔', 2, 3), ('⅕', 1, 5), ('⅖', 2, 5), ('⅗', 3, 5), ('⅘', 4, 5), ('⅙', 1, 6),
    ('⅚', 5, 6), ('⅐', 1, 7), ('⅑', 1, 9), ('⅒', 1, 10),
];

pub(super) const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
pub(super) const SUBSCRIPTS: &str = "₀₁₂₃₄₅₆₇₈₉";

pub(super) fn starts_at(mut cursor: Cursor<'_>) -> bool {
    fraction_sign(&mut cursor).is_some() || fraction_command(&mut cursor) || {
        cursor.eat(".");
        cursor.is_at_digit()
    }
}

pub(super) fn whole(digits: &str, budget: &Budget) -> Result<Game> {
    Ok(BigInt::from(natural(digits, budget)?).into())
}

/// Reads a number with no sign before it. `\frac{-1}{2}` has one within.
pub(super) fn read(cursor: &mut Cursor<'_>, budget: &Budget) -> Result<Dyadic> {
    let start = cursor.offset();
    let mut sign = Player::Left;
    let number = ratio(cursor, &mut sign, budget).and_then(|(numerator, denominator)| {
        let written = || shortened(cursor.since(start));
        let Some(twos) = denominator.trailing_zeros() else {
            return Err(Error::input(format_args!("`{}` has a zero denominator", written())));
        };
        let (quotient, remainder) = decimal::divide(&numerator, &(denominator >> twos), budget)?;
        if !remainder.is_zero() {
            return Err(Error::input(format_args!("`{}` is not dyadic", written()))
                .with_help("a short game's denominator is a power of 2"));
        }
        let number = sign.signed(Dyadic::new(quotient, twos));
        decimal::checked_bits(&number).map(|_| number)
    });
    number.map_err(|error| error.or_at(start..cursor.offset()))
}

fn ratio(
    cursor: &mut Cursor<'_>,
    sign: &mut Player,
    budget: &Budget,
) -> Result<(BigUint, BigUint)> {
    let mut ahead = *cursor;
    let whole = ahead.digits();
    let mut after_point = ahead;
    // A point before anything that can start a term is the sign of a multiple.
    if after_point.eat(".") && after_point.word().is_empty() && !starts_term(after_point) {
        let places = after_point.digits();
        if places.is_empty() {
            return Err(after_point.expected("a digit after the point"));
        }
        *cursor = after_point;
        let places = places.trim_end_matches('0');
        let numerator = natural(&[whole, places].concat(), budget)?;
        return Ok((numerator, power(10_u8.into(), places.len() as u64, budget)?));
    }
    ahead.skip_spaces();
    if let Some((above, below)) = fraction_sign(&mut ahead) {
        *cursor = ahead;
        return Ok((natural(whole, budget)? * below + above, below.into()));
    }
    if fraction_command(&mut ahead) {
        *cursor = ahead;
        let above = argument(cursor, whole.is_empty().then_some(sign), budget)?;
        let below = argument(cursor, None, budget)?;
        return Ok((natural(whole, budget)? * &below + above, below));
    }
    let numerator = factor(cursor, false, budget)?;
    if !cursor.eat_spaced("/⁄") {
        return Ok((numerator, BigUint::one()));
    }
    let in_parentheses = cursor.eat_spaced("(");
    let denominator = factor(cursor, false, budget)?;
    if in_parentheses && !cursor.eat_spaced(")") {
        return Err(cursor.expected("`)` after the denominator"));
    }
    Ok((numerator, denominator))
}

fn fraction_sign(cursor: &mut Cursor<'_>) -> Option<(u8, u8)> {
    let next = cursor.peek()?;
    let (_, above, below) = FRACTIONS.into_iter().find(|&(sign, ..)| sign == next)?;
    cursor.bump();
    Some((above, below))
}

fn starts_term(mut cursor: Cursor<'_>) -> bool {
    cursor.is_at("^↑⇑↓⇓*∗⋆⧾⧿±{(") || (cursor.eat("+") || cursor.eat(MINUS)) && cursor.is_at("_")
}

fn fraction_command(cursor: &mut Cursor<'_>) -> bool {
    let name = latex::command(cursor.rest()).filter(|name| latex::FRACTIONS.contains(name));
    name.map(|name| cursor.advance(1 + name.len())).is_some()
}

/// Reads one argument of `\frac`: a digit, or a group. It may be negative if `sign` is given.
fn argument(
    cursor: &mut Cursor<'_>,
    sign: Option<&mut Player>,
    budget: &Budget,
) -> Result<BigUint> {
    cursor.skip_spaces();
    if cursor.is_at_digit() {
        return natural(cursor.bump(), budget);
    }
    if !cursor.rest().starts_with('{') {
        return Err(cursor.expected("a digit or `{` in the fraction"));
    }
    cursor.grouped(|cursor| {
        if let Some(sign) = sign.filter(|_| cursor.eat_spaced(MINUS)) {
            *sign = Player::Right;
        }
        factor(cursor, true, budget)
    })
}

/// A whole number, or a power of one. A `^` makes a power only where it cannot be an up.
fn factor(cursor: &mut Cursor<'_>, in_fraction: bool, budget: &Budget) -> Result<BigUint> {
    cursor.skip_spaces();
    if !cursor.is_at_digit() {
        return Err(cursor.expected(if in_fraction { "a whole number" } else { "a denominator" }));
    }
    let base = natural(cursor.digits(), budget)?;
    let mut ahead = cursor.past_spaces();
    let is_script = ahead.rest().starts_with(if in_fraction { "^" } else { "^{" });
    if !is_script && !ahead.rest().starts_with("**") {
        return Ok(base);
    }
    let operator = ahead.advance(if is_script { "^" } else { "**" }.len());
    *cursor = ahead;
    let exponent = |cursor: &mut Cursor<'_>| {
        cursor.skip_spaces();
        if !cursor.is_at_digit() {
            let error = cursor.expected(format_args!("an exponent after `{operator}`"));
            return Err(if cursor.is_at(MINUS) {
                error.with_help("write `1/2**3`")
            } else {
                error
            });
        }
        cursor.digits().parse().map_err(|_| exponent_too_large())
    };
    power(base, if is_script { cursor.grouped(exponent) } else { exponent(cursor) }?, budget)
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
