//! Proofs that every position of a game is a number, at every size.
//!
//! Let Left move from a position to `A`, and Right to `B`. The tests of "A Note on Numbers" compare
//! the replies to them. A search guesses lemmas, and a small exact checker confirms that with
//! them every pair meets a test: by finite automata on rows, and by arithmetic on whole
//! numbers. `docs/proofs.md` gives the methods, and `cgt_report::proof` writes a proof out
//! in words.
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

mod boards;
mod check;
mod claim;
mod meter;
mod numbers;
mod proof;
mod prover;
mod rows;
mod search;
mod smt;

pub use cgt_core::{self, Budget, Error, Result};
pub use cgt_rules::Rules;
pub use check::board::Removal;
pub use check::certificate::{Branch, Certificate, Ending, Link, Pairs, Reply, Section, Usable};
pub use check::goal::{Goal, Need};
pub use check::numbers::Argument;
pub use claim::{Claim, Counterexample, Fault};
pub use proof::{BY_FORMULA, Grounds, OpenPair, Proof, Verdict};
pub use prover::{prove, refute};

pub use check::rows::replies::Test;
pub use check::rows::{Aim, Dictionary, Measure, RowArgument, View};
pub use rows::{Case, Cases, Clauses, Closing, Condition, Example, RowGrounds, to_mona};
pub use search::SEARCHED_POSITIONS;
pub use smt::to_smt2;
