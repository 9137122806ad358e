//! Rules files: a game written as the moves themselves.
//!
//! On [`rows`], each move is a pattern for the whole row, and the row that it becomes. A lower-case
//! letter is a variable, which stands for any run of cells. A game may also be played on tuples of
//! whole [`numbers`], or on [`boards`]. `docs/rules-files.md` has the formats.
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
//!
//! let cutcake: Rules = "
//!     position: (m, n) if m > 0 and n > 0
//!     left:  (m, n) -> (m, k) + (m, n - k)
//!     right: (m, n) -> (k, n) + (m - k, n)"
//!     .parse()?;
//! assert_eq!(cutcake.position("4, 13")?.value()?.to_string(), "2");
//! # Ok::<(), cgt_rules::Error>(())
//! ```

pub mod boards;
mod handle;
pub mod limits;
pub mod numbers;
mod position;
mod read;
pub mod rows;
mod rules;
mod stated;
pub mod terms;

pub use cgt_core::prelude::*;
pub use position::RulesPosition;
pub use rules::Rules;
pub use stated::{PairTest, Stated, Statement};
