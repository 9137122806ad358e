//! Every way in which a move matches a row, and the row that each gives.
//!
//! Any row can be matched a cell at a time. One that fits in a word is matched several times as
//! fast, with a bit for each place.

mod long;
pub(crate) mod packed;
mod pattern;

pub(crate) use long::Matches;
pub(crate) use pattern::Pattern;
