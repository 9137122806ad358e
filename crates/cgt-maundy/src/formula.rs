//! The value of one piece.

use cgt_core::kit::prime_factors;

pub(crate) fn value(rows: u64, columns: u64) -> i128 {
    let quotients = |mut side: u64| -> Vec<i128> {
        let divide = move |prime| {
            side /= prime;
            i128::from(side)
        };
        prime_factors(side).into_iter().map(divide).collect()
    };
    let (lefts, rights) = (quotients(columns), quotients(rows));
    let struck = lefts.len().min(rights.len());
    lefts[struck..].iter().sum::<i128>() - rights[struck..].iter().sum::<i128>()
}
