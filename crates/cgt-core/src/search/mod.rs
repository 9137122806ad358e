//! Positions, and the search that finds their values.

mod cell;
mod dense;
mod engine;
mod family;
mod hashed;
mod moves;
mod pool;
mod position;
mod solved;
mod solver;
mod sweep;
mod terms;
mod workbench;

pub use family::{Family, Followers};
pub use moves::RankedMove;
pub use position::{Play, Position};
pub use solver::Solver;
pub use workbench::{Held, Workbench};

pub(crate) use cell::Score;
pub(crate) use position::for_each_component;
pub(crate) use solved::Solved;
