//! The search that finds values.

mod cell;
mod dense;
mod engine;
mod hashed;
mod moves;
mod pool;
mod recent;
mod solved;
mod solver;
mod sweep;
mod terms;

pub(crate) use cell::Score;
pub use moves::RankedMove;
pub(crate) use solved::Solved;
pub use solver::Solver;
