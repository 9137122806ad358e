//! Divisors, a game whose positions are all numbers.
//!
//! # Rules
//! Left and Right each own a positive integer. A player lowers their own to a divisor of the other's.
//! These are the rules in the appendix of "A Note on Numbers".
//!
//! # Notation
//! `l,r` is Left's entry, then Right's. Each is from 1 to 2^64 − 1. From `5,4` Left moves to `1,4`,
//! `2,4` or `4,4`, and Right to `5,1`.
//!
//! ```
//! use cgt_divisors::{Divisors, Player, Position};
//!
//! let position: Divisors = "5,4".parse()?;
//! assert_eq!(position.value()?.to_string(), "1/2");
//! let options: Vec<_> = position.options(Player::Left).map(|option| option.entries()).collect();
//! assert_eq!(options, [(1, 4), (2, 4), (4, 4)]);
//! # Ok::<(), cgt_divisors::Error>(())
//! ```
//!
//! # Formula
//! The value is 0 for l = r. For l > r it is 1/2^k, where k counts the divisors of l below r.
//! Swapping the entries negates it. The cost is that of factorising the larger entry.
//!
//! The formula has no published proof, so here is one, by induction on l + r.
//!
//! - Let l = r. A player who moves is left with the smaller entry, so Left's options are negative
//!   and Right's are positive. The simplest number between them is 0.
//! - Let l > r. Left can move to (r, r), which is 0, and any other move leaves Left with the smaller
//!   entry, which is worse. Right's options are (l, d) for the k divisors d of l below r, and in
//!   rising order of d they are worth 1, 1/2, …, 1/2^(k−1). So the game is {0 | } = 1 if k is 0, and
//!   otherwise {0 | 1/2^(k−1)} = 1/2^k.
//! - The case l < r is the mirror image.

pub use cgt_core::prelude::*;

use cgt_core::kit::{PairFamily, PairNotation, PairPosition, PairRules, divisors};
use cgt_core::ruleset::{Case, Check, Claim, RulesFile, Ruleset};

/// Left's entry and Right's.
pub type Divisors = PairPosition<Rules>;

/// The rules of [`Divisors`]. A move is the player's new entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Rules;

impl PairNotation for Rules {
    const NAMES: (&str, &str) = ("Left's entry", "Right's entry");
    const LETTERS: (&str, &str) = ("l", "r");
}

impl PairRules for Rules {
    type Move = u64;

    #[inline]
    fn moves((l, r): (u64, u64), player: Player) -> impl Iterator<Item = u64> {
        let (own, other) = player.orient(l, r);
        divisors_below(other, own)
    }

    #[inline]
    fn play((l, r): (u64, u64), player: Player, divisor: u64) -> Option<(u64, u64)> {
        let (own, other) = player.orient(l, r);
        (divisor < own && other.checked_rem(divisor)? == 0).then(|| player.orient(divisor, other))
    }

    fn closed_form((l, r): (u64, u64)) -> Option<Game> {
        if l == r {
            return Some(Game::ZERO);
        }
        let leader = if l > r { Player::Left } else { Player::Right };
        let (large, small) = leader.orient(l, r);
        let halvings = divisors_below(large, small).len() as u64;
        Some(leader.signed(Dyadic::ONE.halved(halvings)).into())
    }
}

#[inline]
fn divisors_below(number: u64, bound: u64) -> impl ExactSizeIterator<Item = u64> {
    let all = divisors(number);
    (0..all.partition_point(|&divisor| divisor < bound)).map(move |place| all[place])
}

/// Divisors by name, with its claims.
pub fn ruleset() -> Ruleset {
    let entries = PairFamily::<Divisors>::domain("entries", "both entries up to N", 500)
        .claim(Claim::new("all values are numbers", "Example 2.4"), Check::numbers())
        .claim(
            Claim::new("F1 if a move makes the entries equal, else F2; by value", "Example 2.4"),
            Check::cases(split),
        )
        .formula()
        .rules_file(RulesFile::new(include_str!("../divisors.rules"), "pairs of positive integers"))
        .snapshot(13);
    Ruleset::new::<Divisors>("divisors")
        .with_rules(
            "Left replaces l by a smaller number that divides r. Right replaces r by a smaller \
             number that divides l.",
        )
        .with_notation("l,r: Left's entry, then Right's, both positive.", "5,4")
        .with_play(
            "12,8",
            "Choose the lowest token that you take off your heap, or the whole heap if it is tall.",
        )
        .with_domain(entries)
}

#[inline]
fn split(position: &Divisors, left: u64, right: u64) -> Case<u64> {
    let (l, r) = position.entries();
    if left == r || right == l { Case::F1ByValue } else { Case::F2ByValue }
}
