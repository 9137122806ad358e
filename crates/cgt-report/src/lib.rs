//! What the `cgt` command and the browser page show, for any front end and any writer.
//!
//! | module | writes |
//! |---|---|
//! | [`value`] | the answers to a series of expressions |
//! | [`info`] | what the standard theory says of one game |
//! | [`moves`] | who wins, and every move |
//! | [`explain`] | the working for each pair of moves |
//! | [`findings`], [`pairs`] | F1, F2 and the values over a set of positions |
//! | [`audit`], [`proof`] | how claims came out, and proofs for every size |
//! | [`table`] | the values of a family, or of an expression over a range, in five formats |
//! | [`sequence`] | what such a table needs: variables, and the period of the answers |
//! | [`Figure`] | game trees, and positions with their values |
//! | [`simplify`] | the steps from a form to its canonical form |
//! | [`rulesets`] | rules, notation and claims |
//! | [`worksheet`] | lines that name games, and lines that ask for tables |
//! | [`play`] | a game in progress, and the machine's moves |
//! | [`html`] | the reports as HTML |
//!
//! [`lines`] reads the files that all front ends take.
//!
//! ```
//! use cgt_core::notation::Notation;
//! use cgt_core::{Budget, Game};
//! use cgt_report::Format;
//! use cgt_report::info::Facts;
//!
//! let mut out = Vec::new();
//! Facts::of(&Game::UP, Notation::Standard, &Budget::unlimited())?.write(Format::Json, &mut out)?;
//! assert!(out.starts_with(br#"{"value":"^","outcome":"L","#));
//! # Ok::<(), cgt_report::Error>(())
//! ```

pub mod audit;
mod columns;
mod csv;
mod entry;
mod error;
pub mod explain;
mod figure;
pub mod findings;
pub mod html;
pub mod info;
pub mod lines;
mod markup;
pub mod moves;
mod narrator;
mod options;
mod output;
mod page;
pub mod pairs;
pub mod play;
mod printed;
pub mod proof;
pub mod rulesets;
pub mod sequence;
pub mod simplify;
mod status;
pub mod table;
pub mod value;
pub mod wins;
mod words;
pub mod worksheet;

pub use error::{Error, Result};
pub use figure::Figure;
pub use output::Format;
pub use status::Status;
