//! The divisors of a 64-bit number.

use cgt_core::Lazy;
use std::borrow::Cow;

use num_prime::nt_funcs::factorize64;

/// A search asks for the divisors of small numbers over and over, so those below this are kept.
const TABULATED: u64 = 2048;

static TABLE: Lazy<Vec<Vec<u64>>> = Lazy::new(|| (1..TABULATED).map(divisors).collect());

/// The divisors of a positive number that are below `bound`, least first.
#[inline]
pub(crate) fn divisors_below(number: u64, bound: u64) -> impl ExactSizeIterator<Item = u64> {
    let kept = usize::try_from(number - 1).ok().and_then(|place| TABLE.get(place));
    let all = kept.map_or_else(|| Cow::from(divisors(number)), Cow::from);
    (0..all.partition_point(|&divisor| divisor < bound)).map(move |place| all[place])
}

/// No 64-bit number has more than 184,320, so this is too short to need a budget.
fn divisors(number: u64) -> Vec<u64> {
    let mut divisors = vec![1];
    for (prime, power) in factorize64(number) {
        // Each pass over the divisors so far multiplies those of the last pass by the prime.
        for place in 0..divisors.len() * power {
            divisors.push(divisors[place] * prime);
        }
    }
    divisors.sort_unstable();
    divisors
}
