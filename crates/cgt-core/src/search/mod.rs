//! Positions, and the search that finds their values.

mod cell;
mod engine;
mod family;
mod moves;
mod solved;
mod solver;

pub use family::{Family, Followers};
pub use moves::RankedMove;
pub use solver::{Play, Position, Solver};

pub(crate) use cell::Score;
pub(crate) use solved::Solved;
pub(crate) use solver::for_each_component;
