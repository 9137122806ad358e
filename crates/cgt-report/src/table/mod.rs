//! The values of a whole family, or of an expression over a range.

mod aligned;
mod format;
mod listing;
mod pages;
mod query;
mod rows;
mod sheet;
mod whole;

pub use format::Format;
pub use query::Query;
