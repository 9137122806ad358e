//! Factors of the sides, and the formula.

use std::collections::BTreeSet;
use std::iter;

use num_prime::nt_funcs::factorize64;

/// The prime factors, least first, each as often as it divides.
fn primes(number: u64) -> impl Iterator<Item = u64> {
    factorize64(number).into_iter().flat_map(|(prime, power)| iter::repeat_n(prime, power))
}

/// The numbers of equal pieces that a side can be cut into, least first.
pub(crate) fn shares(side: u64) -> impl Iterator<Item = u64> {
    let divisors = primes(side).fold(BTreeSet::from([1]), |found, prime| {
        found.iter().flat_map(|&divisor| [divisor, divisor * prime]).collect()
    });
    divisors.into_iter().skip(1)
}

pub(crate) fn value(rows: u64, columns: u64) -> i128 {
    let quotients = |mut side: u64| -> Vec<i128> {
        let divide = move |prime| {
            side /= prime;
            i128::from(side)
        };
        primes(side).map(divide).collect()
    };
    let (lefts, rights) = (quotients(columns), quotients(rows));
    let struck = lefts.len().min(rights.len());
    lefts[struck..].iter().sum::<i128>() - rights[struck..].iter().sum::<i128>()
}
