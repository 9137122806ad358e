//! The checker.
//!
//! Only what is here can say that a game, or a line about it, is proved. The search that
//! guesses ranks, lemmas and replies is not trusted. So a reader who wants to trust a proof reads
//! this folder, and what a file means to it: `cgt_rules::terms`, the syntax of each kind of file, the
//! rewriting of games on rows, and the parser, which reads the facts of arithmetic too.
//!
//! A proof on [`rows`] comes down to automata. Any other comes down to *obligations*: conditions on whole numbers that no point may meet.
//! [`numbers`] and [`board`] state them, and [`arithmetic`] refutes them.

pub(crate) mod arithmetic;
pub(crate) mod board;
pub(crate) mod certificate;
pub(crate) mod goal;
pub(crate) mod numbers;
pub(crate) mod rows;
#[cfg(test)]
mod tests;

use cgt_core::Result;
use cgt_rules::terms::Guard;

use self::arithmetic::{Answer, Arithmetic, Instance};

/// Something that must be impossible.
#[derive(Clone, Debug)]
pub(crate) struct Obligation {
    /// What it is for, in a few words.
    pub(crate) about: String,
    pub(crate) names: Vec<String>,
    pub(crate) fault: Guard,
}

/// An obligation that has been met, with the facts of arithmetic that it took.
pub(crate) type Met = (Obligation, Vec<Instance>);

/// The first obligation that is not shown to be met, and a point at which it may fail.
#[derive(Debug)]
pub(crate) struct Unmet {
    pub(crate) about: String,
    pub(crate) point: Option<Vec<i128>>,
}

pub(crate) fn meet(
    obligations: Vec<Obligation>,
    arithmetic: &mut Arithmetic<'_>,
) -> Result<Result<Vec<Met>, Unmet>> {
    let mut met = Vec::new();
    for obligation in obligations {
        match arithmetic.solve(&obligation.fault, obligation.names.len())? {
            Answer::Never(facts) => met.push((obligation, facts)),
            Answer::Perhaps(point) => return Ok(Err(Unmet { about: obligation.about, point })),
        }
    }
    Ok(Ok(met))
}
