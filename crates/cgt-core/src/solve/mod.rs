//! What is asked of a position. Each question has a folder, whose solver is a
//! [`Visitor`](crate::Visitor), and a field of [`compiled::Searches`].

mod compiled;
mod outcome;
mod value;

pub use outcome::Convention;
pub use value::{RankedMove, Solver};
pub(crate) use value::{Score, Solved};
