//! Rules files: a game on a row of cells, written as the moves themselves.
//!
//! Each move is a pattern for the whole row, and the row that it becomes. A lower-case letter is a
//! variable, which stands for any run of cells. `docs/rules-files.md` has the whole format.
//!
//! ```
//! use cgt_rules::{Player, Position, Rules};
//!
//! let rules: Rules = "
//!     cells: L R
//!     left:  a L b -> a
//!     right: a R b -> a"
//!     .parse()?;
//! let row = rules.position("LRL")?;
//! assert_eq!(row.value()?.to_string(), "3/4");
//! let options: Vec<_> = row.options(Player::Left).map(|option| option.to_string()).collect();
//! assert_eq!(options, ["", "LR"]);
//! # Ok::<(), cgt_rules::Error>(())
//! ```

mod handle;
pub mod limits;
mod matcher;
mod position;
mod read;
mod rules;
mod ruleset;
pub mod syntax;

pub use cgt_core::prelude::*;
pub use position::RulesPosition;
pub use rules::Rules;
