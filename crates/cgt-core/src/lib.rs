//! Exact values of short partizan games, with a solver and the F1/F2 verifier of "A Note on
//! Numbers" (Carvalho, Huggan, Nowakowski and Santos). This crate knows no ruleset.
//!
//! | to | use |
//! |---|---|
//! | compute with values | [`Game`], and [`Dyadic`] for numbers |
//! | find the values, the winners and the best moves of your own game | [`Position`] and [`Solver`] |
//! | ask whether all its positions are numbers | [`verify`] |
//! | keep a game tree as it was written | [`Form`] |
//! | write a game down as a list of moves | [`MoveGraph`] |
//! | limit time and memory, use more threads, or cancel | [`Budget`] |
//! | read and print | [`expression`] and [`notation`] |
//! | package a ruleset with its claims | [`ruleset`], [`kit`] and [`picture`] |
//!
//! The feature `serde` stores a [`Game`] or a [`Dyadic`] as its text, in standard notation. The
//! feature `machine` adds `default_memory_limit`.
//!
//! ```
//! use cgt_core::{Game, Outcome};
//!
//! let switch: Game = "{2|0}".parse()?;
//! assert_eq!(&switch + &switch, Game::from(2));
//! assert_eq!(switch.outcome(), Outcome::Next);
//! # Ok::<(), cgt_core::Error>(())
//! ```

#[macro_use]
mod operators;

mod budget;
mod error;
mod game;
mod intern;
mod number;
mod platform;
mod player;
mod position;
mod shared_map;
mod solve;
#[cfg(feature = "serde")]
mod stored;

pub mod expression;
pub mod kit;
pub mod limits;
pub mod notation;
pub mod picture;
pub mod ruleset;
pub mod text;
pub mod theory;
pub mod verify;

pub use budget::{Budget, Progress, Stopwatch};
pub use error::{Error, ErrorKind, Result};
pub use game::Game;
pub use num_bigint::{BigInt, BigUint};
pub use num_rational::BigRational;
pub use number::{Dyadic, SignExpansion};
#[cfg(feature = "machine")]
pub use platform::default_memory_limit;
pub use player::{ByPlayer, Outcome, Player};
pub use position::{
    Bounds, Cycle, Family, Followers, Form, GraphBuilder, Link, MoveGraph, Node, Play, Position,
    Visitor,
};
pub use solve::{Convention, RankedMove, Solver};

/// What every ruleset crate re-exports, so that it can be used with no other dependency. That
/// includes this crate itself, as in `cgt_push::cgt_core::notation::Notation`.
pub mod prelude {
    #[doc(no_inline)]
    pub use crate as cgt_core;
    pub use crate::{
        Budget, Convention, Dyadic, Error, ErrorKind, Game, Outcome, Play, Player, Position,
        Result, Solver, verify,
    };
}

/// Empties this thread's caches, and frees every canonical or literal form that nothing refers to.
///
/// Those are bounded without this. Call it to give memory back at once, as after work that ran
/// out of it. What a [`Solver`] or a table holds is freed by dropping that.
pub fn release_memory() {
    position::release_memory();
    notation::release_memory();
    game::release_memory();
    platform::return_free_memory();
}

/// Holds every lock that the whole process shares, for as long as the result lives. A process that
/// is forked meanwhile finds none of them taken by a thread that it does not have.
pub fn hold_shared_locks() -> impl Sized {
    (position::hold_store(), game::hold_store())
}
