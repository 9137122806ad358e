//! Proofs that every row of a game is a number, at every length.
//!
//! The tests of "A Note on Numbers" can be met on the board, with no values. Let Left move from a
//! row to `A`, and Right to `B`. The pair is *F1, identical* if Left can move from `B` to `A`, or
//! Right from `A` to `B`. It is *F2, identical* if Left from `B` and Right from `A` can reach one
//! row. Finite automata decide whether every pair of every row is one or the other.
//! `docs/rules-files.md` gives the method, and `cgt_report::proof` writes a proof out in words.
//!
//! ```
//! use cgt_prove::{Budget, Rules, Verdict, prove};
//!
//! let cherries: Rules = "
//!     cells: L R
//!     left:  L a -> a
//!     left:  a L -> a
//!     right: R a -> a
//!     right: a R -> a"
//!     .parse()?;
//! let proof = prove(&cherries, &Budget::unlimited())?;
//! assert_eq!(proof.verdict(), Verdict::Integers);
//! assert!(proof.to_string().contains("Theorem 3.5"));
//! # Ok::<(), cgt_prove::Error>(())
//! ```

mod automata;
mod case;
mod ending;
mod mona;
mod obstacle;
mod proof;
mod prover;
mod search;
#[cfg(test)]
mod tests;

pub use case::{Case, Example, Test};
pub use cgt_core::{self, Budget, Error, Result};
pub use cgt_rules::Rules;
pub use ending::{Dictionary, End, Measure};
pub use mona::to_mona;
pub use proof::{OpenPair, Proof, Verdict};
pub use prover::prove;
pub use search::SEARCHED_POSITIONS;
