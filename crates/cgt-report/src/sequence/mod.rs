//! An expression over a range, and its period.
//!
//! ```
//! use cgt_report::sequence::{Period, Sweep};
//! use cgt_core::{Game, Solver};
//!
//! let sweep = Sweep::new("@n·{2|0}", vec!["n=0..9".parse()?])?;
//! let mut solver = Solver::default();
//! let answers = sweep.points().map(|point| sweep.evaluate(&point, &[], &mut solver));
//! let answers = answers.collect::<Result<Vec<_>, _>>()?;
//! let period = Period::of_answers(&answers, solver.budget())?.unwrap();
//! assert_eq!((period.length(), period.saltus()), (2, &Game::from(2)));
//! # Ok::<(), cgt_core::Error>(())
//! ```

mod finding;
mod hole;
mod period;
mod plot;
mod sweep;
mod variable;

pub use finding::Finding;
pub use period::Period;
pub use plot::Quantity;
pub use sweep::Sweep;
pub use variable::Variable;
