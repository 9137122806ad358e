//! Random terms and guards, as text and as the definitions read them.

use cgt_core::BigInt;
use fastrand::Rng;

/// `None` is a division by 0 or less.
pub(crate) type Value = Box<dyn Fn(&[i64]) -> Option<BigInt>>;
pub(crate) type Truth = Box<dyn Fn(&[i64]) -> bool>;

pub(crate) fn term(rng: &mut Rng, names: &'static [&'static str], depth: u32) -> (String, Value) {
    if depth == 0 || rng.u8(..4) == 0 {
        let (name, number) = (rng.usize(..names.len()), rng.i64(0..4));
        return match rng.u8(..16) {
            0 => (u64::MAX.to_string(), Box::new(|_| Some(u64::MAX.into()))),
            1..5 => (number.to_string(), Box::new(move |_| Some(number.into()))),
            5 => (format!("2{}", names[name]), Box::new(move |at| Some((2 * at[name]).into()))),
            _ => (names[name].into(), Box::new(move |at| Some(at[name].into()))),
        };
    }
    let [(first, x), (second, y)] = [(); 2].map(|()| term(rng, names, depth - 1));
    let sign = rng.choice(["+", "+", "-", "-", "-", "*", "div", "mod"]).unwrap();
    let value = move |at: &[i64]| {
        let (x, y) = (x(at)?, y(at)?);
        let rest = || (y > BigInt::ZERO).then(|| (&x % &y + &y) % &y);
        match sign {
            "+" => Some(x + y),
            "-" => Some(x - y),
            "*" => Some(x * y),
            "mod" => rest(),
            _ => Some((&x - rest()?) / &y),
        }
    };
    (format!("({first} {sign} {second})"), Box::new(value))
}

pub(crate) fn guard(rng: &mut Rng, names: &'static [&'static str], depth: u32) -> (String, Truth) {
    if depth > 0 && rng.bool() {
        let [(first, p), (second, q)] = [(); 2].map(|()| guard(rng, names, depth - 1));
        return match rng.u8(..5) {
            0 => (format!("not ({first})"), Box::new(move |at| !p(at))),
            1 | 2 => (format!("({first} or {second})"), Box::new(move |at| p(at) || q(at))),
            _ => (format!("{first} and {second}"), Box::new(move |at| p(at) && q(at))),
        };
    }
    let [(first, x), (second, y), (third, z)] = [2, 1, 0].map(|depth| term(rng, names, depth));
    let kind = rng.usize(..9);
    let text = match ["<", "<=", "=", "!=", ">=", ">", "divides"].get(kind) {
        Some(sign) => format!("{first} {sign} {second}"),
        None if kind == 7 => format!("{third} < {first} <= {second}"),
        None => format!("{first} in {{{second}, {third}}}"),
    };
    let truth = move |at: &[i64]| {
        let Some(((x, y), z)) = x(at).zip(y(at)).zip(z(at)) else { return false };
        let divides = x > BigInt::ZERO && &y % &x == BigInt::ZERO;
        [x < y, x <= y, x == y, x != y, x >= y, x > y, divides, z < x && x <= y, x == y || x == z]
            [kind]
    };
    (text, Box::new(truth))
}
