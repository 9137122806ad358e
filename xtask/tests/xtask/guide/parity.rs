//! Parity, a game whose positions are all numbers.

pub use cgt_core::prelude::*;

/// A heap of tokens.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Parity(u64);

impl Position for Parity {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        let smallest = if player == Player::Left { 0 } else { 1 };
        (smallest..self.0).step_by(2).map(Parity)
    }
}

impl std::fmt::Display for Parity {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

use cgt_core::Followers;
use cgt_core::kit::Reader;
use cgt_core::picture::{Draw, Picture};
use cgt_core::ruleset::{Check, Claim, Domain, Ruleset};

impl std::str::FromStr for Parity {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut reader = Reader::new(text);
        let heap = reader.number("the heap")?;
        reader.finish().map(|()| Self(heap))
    }
}

impl Draw for Parity {
    fn picture(&self) -> Result<Picture> {
        Picture::heaps([(self.0, None)])
    }
}

/// Parity by name, with its claims.
pub fn ruleset() -> Ruleset {
    let heaps = Domain::builder("heaps", "heaps of up to N tokens", 100, |size, budget| {
        Followers::of((0..=size as u64).map(Parity), budget)
    })
    .claim(Claim::new("all values are numbers", "conjecture"), Check::numbers())
    .claim(Claim::new("every pair is F2", "conjecture").refuted_from(2), Check::all_f2())
    .snapshot(10);
    Ruleset::new::<Parity>("parity")
        .with_rules("Left takes a heap down to a smaller even size, and Right to an odd one.")
        .with_notation("The number of tokens.", "4")
        .with_domain(heaps)
}
