//! What ruleset crates share: a reader for their notations, and kinds of position.
//!
//! | a position that is | its type | its rules | all of them up to a size |
//! |---|---|---|---|
//! | a row of cells | [`RowPosition`] | [`RowRules`] | [`RowFamily`] |
//! | two positive integers | [`PairPosition`] | [`PairRules`] | [`PairFamily`] |
//! | a sum of pieces that moves can split | [`SumPosition`] | [`SumRules`] | [`Followers`](crate::Followers) |
//!
//! Nothing here is needed to use a ruleset, or to write a small one.

mod pairs;
mod reader;
mod rows;
mod sum;

pub use pairs::{PairFamily, PairNotation, PairPosition, PairRules};
pub use reader::Reader;
#[doc(hidden)]
pub use rows::RowNumbering;
pub use rows::{Alphabet, Long, Packed, Row, RowFamily, RowPosition, RowRules, Word};
pub use sum::{SumPosition, SumRules, splits};
