//! The F1/F2 verifier.
//!
//! Take a Left option `A` and a Right option `B` of one position. The pair is
//!
//! - **F1** if Left has a reply `B^L >= A`, or Right has a reply `A^R <= B`;
//! - **F2** if there are replies with `B^L >= A^R`.
//!
//! Over a set closed under moves, every pair is F1 exactly when every value is a number (Theorem
//! 3.4 of "A Note on Numbers"), and if every pair is F2 then every value is an integer (Theorem
//! 3.5). The verifier assumes neither: it finds the values and the two properties separately.
//!
//! It runs on the budget's threads, and its report is the same for any number of them.
//!
//! ```
//! use cgt_core::verify::{self, ValueKind};
//! use cgt_core::{Budget, Form, Game};
//!
//! let form = Form::from_options([Game::from(-2).into()], [Game::ZERO.into()]);
//! let report = verify::followers([form], &Budget::unlimited())?;
//! assert_eq!(report.values(), ValueKind::Integers);
//! assert!(report.all_f1() && !report.all_f2());
//! assert_eq!(report.f2_witness().unwrap().position().text(), "{-2|0}");
//! # Ok::<(), cgt_core::Error>(())
//! ```

mod best_options;
mod bits;
mod by_best_reply;
mod by_table;
mod class;
mod pair;
mod pair_tests;
mod report;
mod survey;
mod switch_sums;
mod tally;
mod witnesses;
mod working;

pub use class::ValueClass;
pub use report::{NumberWitness, PairWitness, Report, ValueKind};
pub use survey::Survey;
pub use working::{Evidence, Pair, Valued, Working};

pub(crate) use pair_tests::PairTests;
pub(crate) use working::bounded_text;

use crate::budget::Budget;
use crate::error::Result;
use crate::position::{Followers, Position};

/// Checks every pair of moves from the roots and from all their followers.
///
/// # Errors
/// If the budget runs out, or play can repeat a position.
pub fn followers<P: Position>(
    roots: impl IntoIterator<Item = P>,
    budget: &Budget,
) -> Result<Report> {
    Survey::new(Followers::of(roots, budget)?, budget)?.report()
}
