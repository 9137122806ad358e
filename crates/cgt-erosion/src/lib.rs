//! Erosion, a game whose positions are all integers.
//!
//! # Rules
//! Left and Right each own a heap. Only the owner of the larger heap can move, and takes from it as
//! many tokens as the smaller one holds. With equal heaps the game is over. These rules are restated
//! from the literature, and reproduce what "A Note on Numbers" says of the game.
//!
//! # Notation
//! `l,r` is Left's heap, then Right's. Each is from 1 to 2^64 − 1. From `8,3` Left moves to `5,3`,
//! and Right cannot move.
//!
//! ```
//! use cgt_erosion::{Erosion, Player, Position};
//!
//! let heaps: Erosion = "8,3".parse()?;
//! assert_eq!(heaps.value()?.to_string(), "2");
//! assert_eq!(heaps.options(Player::Left).next(), Some(Erosion::new(5, 3)?));
//! # Ok::<(), cgt_erosion::Error>(())
//! ```
//!
//! # Formula
//! For l ≥ r the value is ⌈l/r − φ⌉, where φ is the golden ratio. Swapping the heaps negates it. It
//! is computed in integers, so it is exact however close l/r comes to φ. The formula is checked
//! against search, and is not proved here.

pub use cgt_core::prelude::*;

use cgt_core::kit::{PairFamily, PairNotation, PairPosition, PairRules};
use cgt_core::ruleset::{Check, Claim, RulesFile, Ruleset};

/// Left's heap and Right's.
pub type Erosion = PairPosition<Rules>;

/// The rules of [`Erosion`]. A player never has a choice of move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Rules;

impl PairNotation for Rules {
    const NAMES: (&str, &str) = ("Left's heap", "Right's heap");
    const LETTERS: (&str, &str) = ("l", "r");
}

impl PairRules for Rules {
    type Move = ();

    #[inline]
    fn moves(_: (u64, u64), _: Player) -> impl Iterator<Item = ()> {
        std::iter::once(())
    }

    #[inline]
    fn play((l, r): (u64, u64), player: Player, (): ()) -> Option<(u64, u64)> {
        let (own, other) = player.orient(l, r);
        (own > other).then(|| player.orient(own - other, other))
    }

    fn closed_form((l, r): (u64, u64)) -> Option<Game> {
        let leader = if l >= r { Player::Left } else { Player::Right };
        let (large, small) = leader.orient(l, r);
        let (quotient, rest) = (large / small, u128::from(large % small));
        // φ − 1 is the positive root of x² = 1 − x. This form of rest/small < φ − 1 fits in 128 bits.
        let falls_short = rest * rest < u128::from(small) * (u128::from(small) - rest);
        Some(leader.signed(i128::from(quotient) - i128::from(falls_short)).into())
    }
}

/// Erosion by name, with its claims.
pub fn ruleset() -> Ruleset {
    let heaps = PairFamily::<Erosion>::domain("heaps", "both heaps up to N", 1000)
        .claim(Claim::new("all values are integers", "Example 2.5"), Check::integers())
        .claim(
            Claim::new("F2 holds vacuously: there are no pairs", "Example 2.5"),
            Check::each_position(|heaps: &Erosion, _| {
                let can_move = |player| heaps.options(player).next().is_some();
                Ok(Player::BOTH.into_iter().all(can_move).then(|| "both players can move".into()))
            }),
        )
        .formula()
        .rules_file(RulesFile::new(include_str!("../erosion.rules"), "pairs of heaps"))
        .snapshot(20);
    Ruleset::new::<Erosion>("erosion")
        .with_rules(
            "Each player owns a heap. Only the owner of the larger one can move, and takes from it \
             as many tokens as the smaller one holds.",
        )
        .with_notation("l,r: Left's heap, then Right's, both positive.", "8,3")
        .with_play("23,13", "Choose your heap, or the marked token in it.")
        .with_domain(heaps)
}
