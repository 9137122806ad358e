//! What ruleset crates share: a reader for their notations, and kinds of position.
//!
//! Nothing here is needed to use a ruleset, or to write a small one.

mod reader;
mod rows;

pub use reader::Reader;
pub use rows::{Alphabet, Long, Packed, Row, RowFamily, RowPosition, RowRules, Word};
