//! The factors of a 64-bit number.

use std::borrow::Cow;
use std::iter;

use machine_prime::is_prime;
use num_integer::gcd;

use crate::platform::Lazy;

/// A search asks for the divisors of small numbers over and over, so those below this are kept.
const TABULATED: u64 = 2048;

/// Factors below this are found by trial.
const TRIED: u64 = 64;

/// How many steps of Pollard's method share one greatest common divisor.
const STEPS_A_GCD: u64 = 64;

static TABLE: Lazy<Vec<Vec<u64>>> = Lazy::new(|| (0..TABULATED).map(all_divisors).collect());

/// The divisors of a positive number, least first. No 64-bit number has more than 184,320.
///
/// ```
/// assert_eq!(*cgt_core::kit::divisors(12), [1, 2, 3, 4, 6, 12]);
/// ```
#[inline]
pub fn divisors(number: u64) -> Cow<'static, [u64]> {
    let kept = usize::try_from(number).ok().and_then(|place| TABLE.get(place));
    kept.map_or_else(|| all_divisors(number).into(), Cow::from)
}

fn all_divisors(number: u64) -> Vec<u64> {
    let mut divisors = vec![1];
    for powers in prime_factors(number).chunk_by(u64::eq) {
        // Each pass over the divisors so far multiplies those of the last pass by the prime.
        for place in 0..divisors.len() * powers.len() {
            divisors.push(divisors[place] * powers[0]);
        }
    }
    divisors.sort_unstable();
    divisors
}

/// The prime factors of a positive number, least first, each as often as it divides.
///
/// ```
/// assert_eq!(cgt_core::kit::prime_factors(4 * 641 * 6_700_417), [2, 2, 641, 6_700_417]);
/// ```
pub fn prime_factors(mut number: u64) -> Vec<u64> {
    let mut primes = Vec::new();
    for divisor in 2..TRIED {
        while number >= divisor && number.is_multiple_of(divisor) {
            primes.push(divisor);
            number /= divisor;
        }
    }
    let mut rest = Vec::from_iter((number > 1).then_some(number));
    while let Some(part) = rest.pop() {
        if is_prime(part) {
            primes.push(part);
        } else {
            let factor = (1..).find_map(|seed| rho(part, seed));
            rest.extend(factor.into_iter().flat_map(|factor| [factor, part / factor]));
        }
    }
    primes.sort_unstable();
    primes
}

/// A proper factor of an odd composite number, unless the seed is unlucky. This is Pollard's rho
/// method, with Brent's way to find the cycle.
#[expect(clippy::cast_possible_truncation, reason = "each cast takes one half of a product")]
fn rho(number: u64, seed: u64) -> Option<u64> {
    // Montgomery's product needs no division. It is off by a power of 2, which changes no gcd.
    let improve =
        |inverse: u64| inverse.wrapping_mul(2_u64.wrapping_sub(number.wrapping_mul(inverse)));
    let inverse = (0..5).fold(number, |inverse, _| improve(inverse));
    let minus = |a: u64, b: u64| if a < b { number - b + a } else { a - b };
    let times = |a: u64, b: u64| {
        let product = u128::from(a) * u128::from(b);
        let multiple = u128::from((product as u64).wrapping_mul(inverse)) * u128::from(number);
        minus((product >> 64) as u64, (multiple >> 64) as u64)
    };
    let next = |at: u64| minus(times(at, at), seed % number);
    let mut walker = 0;
    for length in iter::successors(Some(1_u64), |length| length.checked_mul(2)) {
        let (mark, batch) = (walker, length.min(STEPS_A_GCD));
        for _ in 0..length / batch {
            let mut product = 1;
            for _ in 0..batch {
                walker = next(walker);
                // Keeping the last product that is not 0 parts factors that come in one batch.
                product = Some(times(product, walker.abs_diff(mark)))
                    .filter(|&it| it > 0)
                    .unwrap_or(product);
                if walker == mark {
                    return Some(gcd(product, number)).filter(|&factor| factor > 1);
                }
            }
            if let factor @ 2.. = gcd(product, number) {
                return Some(factor);
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_numbers_have_the_divisors_that_trial_finds() {
        for number in (1..5000).chain((67..200).flat_map(|it| [it * it, it * (it + 4)])) {
            let by_trial = (1..=number).filter(|divisor| number % divisor == 0);
            assert!(by_trial.eq(divisors(number).iter().copied()), "{number}");
        }
    }

    #[test]
    fn products_of_known_primes_are_taken_apart() {
        const PRIMES: [u64; 12] = [
            2,
            61,
            67,
            71,
            73,
            1093,
            3511,
            65_537,
            2_642_239,
            4_294_967_279,
            4_294_967_291,
            u64::MAX - 58,
        ];
        let mut dice = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let (mut product, mut primes) = (1_u64, Vec::new());
            for prime in iter::repeat_with(|| PRIMES[dice.usize(..PRIMES.len())]).take(5) {
                primes.extend(product.checked_mul(prime).map(|_| prime));
                product = product.checked_mul(prime).unwrap_or(product);
            }
            primes.sort_unstable();
            assert_eq!(prime_factors(product), primes);
        }
        // It passes the strong test for the first nine prime bases.
        assert_eq!(prime_factors(3_825_123_056_546_413_051), [149_491, 747_451, 34_233_211]);
    }
}
