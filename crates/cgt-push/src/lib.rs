//! Push, a game whose positions are all numbers.
//!
//! # Rules
//! Pieces stand on a strip that is open at its left end. A player moves one of their pieces one
//! square left, which pushes along the unbroken run of pieces that touches it. A piece that leaves
//! the strip is gone. These rules are restated from the literature, and reproduce what "A Note
//! on Numbers" says of the game.
//!
//! # Notation
//! `L` is Left's piece, `R` is Right's, and `.` is an empty square. From `RRL` Left's one move is to
//! `RL`, and Right moves to `.RL` or `R.L`.
//!
//! ```
//! use cgt_push::{Player, Position, Push};
//!
//! let strip: Push = "RRL".parse()?;
//! assert_eq!(strip.value()?.to_string(), "13/8");
//! let options: Vec<_> = strip.options(Player::Right).map(|option| option.to_string()).collect();
//! assert_eq!(options, [".RL", "R.L"]);
//! # Ok::<(), cgt_push::Error>(())
//! ```
//!
//! # Formula
//! None is known. Denominators grow fast: `RR.RRRRRRRRL` needs 2^63.

pub use cgt_core::prelude::*;

use cgt_core::kit::{Alphabet, Packed, Row, RowFamily, RowPosition, RowRules};
use cgt_core::picture::Picture;
use cgt_core::ruleset::{Case, Check, Claim, Domain, RulesFile, Ruleset};

/// A strip of any length.
pub type Push = RowPosition<Rules>;

/// The rules of [`Push`]. A move is the square of the chosen piece, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules;

impl RowRules for Rules {
    const ALPHABET: Alphabet = Alphabet::STRIP;
    type Word = Packed<2>;
    type Move = usize;

    #[inline]
    fn moves(strip: &impl Row, player: Player) -> impl Iterator<Item = usize> {
        strip.places(Alphabet::piece(player), 0..usize::MAX)
    }

    #[inline]
    fn play<R: Row>(strip: &R, player: Player, square: usize) -> Option<R> {
        (strip.get(square) == Alphabet::piece(player)).then(|| {
            // The run fills the nearest gap. If there is none, its first piece falls off.
            let filled = gap_before(strip, square).unwrap_or(0);
            strip.clone().without(filled).with_gap(square)
        })
    }

    fn picture(strip: &impl Row) -> Result<Picture> {
        Picture::strip(strip.cells().map(Alphabet::drawn_piece))
    }

    fn gestures(_: &impl Row, place: usize) -> Vec<Vec<usize>> {
        vec![vec![place]]
    }
}

#[inline]
fn gap_before(strip: &impl Row, square: usize) -> Option<usize> {
    strip.places(0, 0..square).next_back()
}

/// Push by name, with its claims.
pub fn ruleset() -> Ruleset {
    let strips = Domain::builder("strips", "strips of up to N squares", 11, |size, _| {
        RowFamily::<Rules>::new(size, 2)
    })
    .claim(Claim::new("all values are numbers", "Example 2.4"), Check::numbers())
    .claim(
        Claim::new("F1 if one piece pushes the other, else F2; identical", "Example 2.4"),
        Check::cases(split),
    )
    .rules_file(RulesFile::new(include_str!("../push.rules"), "strips of empty squares and pieces"))
    .snapshot(4);
    Ruleset::new::<Push>("push")
        .with_rules(
            "A player moves one of their pieces one square left, pushing the unbroken run of pieces \
             that touches it. A piece that leaves the strip is gone.",
        )
        .with_notation("The strip from its open end: L, R, or . for an empty square.", "RRL")
        .with_play("L.RR.RL", "Choose the piece to move.")
        .with_domain(strips)
}

fn split(position: &RowPosition<Rules, impl Row>, left: usize, right: usize) -> Case<usize> {
    let (near, far) = (left.min(right), left.max(right));
    if gap_before(position.row(), far).is_some_and(|gap| gap > near) {
        Case::F2(left, right)
    } else {
        // The far piece pushes the near one, so its move absorbs the other.
        Case::F1(if far == left { Player::Left } else { Player::Right }, far)
    }
}
