//! Exact values of short partizan games, with a solver and the F1/F2 verifier.

#[macro_use]
mod operators;

mod budget;
mod error;
mod game;
mod intern;
mod number;
mod player;

pub mod expression;
pub mod limits;
pub mod notation;
pub mod picture;
pub mod theory;

pub use budget::{Budget, Progress};
pub use error::{Error, ErrorKind, Result};
pub use game::Game;
pub use number::{Dyadic, SignExpansion};
pub use player::{Outcome, Player};
