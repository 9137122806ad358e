//! The rulesets of "A Note on Numbers" and the classics by name, expressions that mix them, and the
//! check of the whole paper.
//!
//! ```
//! let value = cgt_rulesets::value("push(RRL) + turtles(011) - {1|0}")?;
//! assert_eq!(value.to_string(), "{15/8|7/8}");
//! # Ok::<(), cgt_core::Error>(())
//! ```

pub mod audit;
mod built_in;
mod catalogue;
pub mod graph;
mod heaps;
mod proofs;
mod theorems;

pub use catalogue::{Catalogue, Origin, value};
pub use heaps::HeapGame;
pub use {cgt_core, cgt_octal, cgt_prove, cgt_rules};
