//! Partizan Euclid, a game in which many pairs are F1, yet not all positions are numbers.
//!
//! # Rules
//! A position is two positive integers p and q. Let t be the remainder of p divided by q. If t is 0 the
//! game is over. Otherwise Left moves to (q, t), and Right to (q, q − t). These rules agree with
//! CGSuite.
//!
//! # Notation
//! `p,q`, each below 2^64. From `8,3` Left moves to `3,2`, and Right to `3,1`. The order matters:
//! if p < q then t is p, so from `2,3` Left moves to `3,2`, and Right to `3,1`. Every move leads to
//! p > q, and the family by size holds only the pairs with p ≥ q.
//!
//! ```
//! use cgt_euclid::{Euclid, Game, Player, Position};
//!
//! let position: Euclid = "8,3".parse()?;
//! let option = position.options(Player::Left).next().unwrap();
//! assert_eq!(option.entries(), (3, 2));
//! assert_eq!(option.value()?, Game::STAR);
//! assert_eq!(position.value()?.to_string(), "v");
//! # Ok::<(), cgt_euclid::Error>(())
//! ```
//!
//! # Formula
//! None is used. The search grows with the sum of the terms in the continued fraction of q/t, not
//! with the entries, so a typical 64-bit pair takes milliseconds. The worst case is `n+1,n`, whose
//! game is n − 1 moves long.
//!
//! # Where the paper differs
//! "A Note on Numbers" says that the one pair of moves is F1 when p > 2q. Under these rules it need
//! not be, and `5,2` is the least counterexample. The condition that holds is 0 < 2t < q: Left then
//! answers (q, q − t) with (q − t, t), which has the same options as (q, t). [`ruleset`] has both
//! claims, and expects the first to be refuted.

pub use cgt_core::prelude::*;

use cgt_core::kit::{PairFamily, PairNotation, PairPosition, PairRules};
use cgt_core::picture::Picture;
use cgt_core::ruleset::{Check, Claim, RulesFile, Ruleset};

/// Two positive integers, in order.
pub type Euclid = PairPosition<Rules>;

/// The rules of [`Euclid`]. A player never has a choice of move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Rules;

impl PairNotation for Rules {
    const LETTERS: (&str, &str) = ("p", "q");
    const FAMILY_IS_DESCENDING: bool = true;
}

impl PairRules for Rules {
    type Move = ();

    #[inline]
    fn moves(_: (u64, u64), _: Player) -> impl Iterator<Item = ()> {
        std::iter::once(())
    }

    #[inline]
    fn play((p, q): (u64, u64), player: Player, (): ()) -> Option<(u64, u64)> {
        let t = p.checked_rem(q)?;
        (t > 0).then(|| (q, player.pick(t, q - t)))
    }

    fn picture((p, q): (u64, u64)) -> Result<Picture> {
        Picture::heaps([(p, None), (q, None)])
    }
}

/// Euclid by name, with its claims.
pub fn ruleset() -> Ruleset {
    let pairs = PairFamily::<Euclid>::domain("entries", "both entries up to N", 100)
        .claim(Claim::new("all values are numbers", "Section 2").refuted_from(3), Check::numbers())
        .claim(Claim::new("F1 if p > 2q", "Section 2").refuted_from(5), f1_where(|p, q| p > 2 * q))
        .claim(
            Claim::new("F1 if 0 < 2(p mod q) < q", "Section 2, corrected"),
            f1_where(|p, q| (1..q).contains(&(2 * (p % q)))),
        )
        .rules_file(
            RulesFile::new(include_str!("../euclid.rules"), "pairs of positive integers")
                .not_all_numbers(&["claim: F1 if p > 2q"]),
        )
        .snapshot(12);
    Ruleset::new::<Euclid>("euclid")
        .with_rules(
            "Let t be p mod q. If t is 0 nobody can move. Otherwise Left moves to (q, t), and Right \
             to (q, q - t).",
        )
        .with_notation("p,q: two positive integers, as a rule the larger first.", "3,2")
        .with_play("31,12", "Choose either heap, or the marked token.")
        .with_domain(pairs)
}

fn f1_where(condition: fn(u64, u64) -> bool) -> Check<PairFamily<Euclid>> {
    Check::each_pair(move |position: &Euclid, pair| {
        let (p, q) = position.entries();
        condition(p, q).then(|| pair.f1().is_some())
    })
}
