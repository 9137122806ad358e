//! Shove, a game whose positions are all numbers.
//!
//! # Rules
//! Pieces stand on a strip that is open at its left end. A player moves one of their pieces one
//! square left, and so does every piece to its left, touching or not. A piece that leaves the strip
//! is gone. These rules are restated from the literature, and reproduce what "A Note on Numbers"
//! says of the game.
//!
//! # Notation
//! `L` is Left's piece, `R` is Right's, and `.` is an empty square. From `RRL` Left's one move is to
//! `RL`, and Right moves to `.RL` or `R.L`.
//!
//! ```
//! use cgt_shove::{Player, Position, Shove};
//!
//! let strip: Shove = "RRL".parse()?;
//! assert_eq!(strip.value()?.to_string(), "7/4");
//! let options: Vec<_> = strip.options(Player::Right).map(|option| option.to_string()).collect();
//! assert_eq!(options, [".RL", "R.L"]);
//! # Ok::<(), cgt_shove::Error>(())
//! ```
//!
//! # Formula
//! Number the squares from 1. A piece counts as the number of its square, plus for Left and minus
//! for Right. The pieces after the last change of colour count in full. Going left from there, the
//! next counts a half, the next a quarter, and so on: `RRL` is 3 − 2/2 − 1/4. That takes
//! `O(n log n)` time. The formula is checked against search, and is not proved here.

mod formula;

pub use cgt_core::prelude::*;

use cgt_core::kit::{Alphabet, Packed, Row, RowFamily, RowPosition, RowRules};
use cgt_core::picture::Picture;
use cgt_core::ruleset::{Case, Check, Claim, Domain, RulesFile, Ruleset};

/// A strip of any length.
pub type Shove = RowPosition<Rules>;

/// The rules of [`Shove`]. A move is the square of the chosen piece, counted from 0.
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
        let is_own = strip.get(square) == Alphabet::piece(player);
        is_own.then(|| strip.clone().without(0).with_gap(square))
    }

    fn closed_form(strip: &impl Row, budget: &Budget) -> Result<Option<Game>> {
        Ok(Some(formula::value(strip, budget)?.into()))
    }

    fn picture(strip: &impl Row) -> Result<Picture> {
        Picture::strip(strip.cells().map(Alphabet::drawn_piece))
    }

    fn gestures(_: &impl Row, place: usize) -> Vec<Vec<usize>> {
        vec![vec![place]]
    }
}

/// Shove by name, with its claims.
pub fn ruleset() -> Ruleset {
    let strips = Domain::builder("strips", "strips of up to N squares", 11, |size, _| {
        RowFamily::<Rules>::new(size, 2)
    })
    .claim(Claim::new("all values are numbers", "Example 2.4"), Check::numbers())
    .claim(
        Claim::new("F1 if a chosen piece is on square 1, else F2; identical", "Example 2.4"),
        Check::cases(|_, left, right| split_by_chosen_pieces(left, right)),
    )
    .claim(
        Claim::new("F1 by value if any piece falls off, else F2 identical", "Example 2.4"),
        Check::cases(split_by_falling_piece),
    )
    .formula()
    .rules_file(RulesFile::new(
        include_str!("../shove.rules"),
        "strips of empty squares and pieces",
    ))
    .snapshot(4);
    Ruleset::new::<Shove>("shove")
        .with_rules(
            "A player moves one of their pieces one square left, along with every piece to its \
             left. A piece that leaves the strip is gone.",
        )
        .with_notation("The strip from its open end: L, R, or . for an empty square.", "RRL")
        .with_play("RL.LR.RL", "Choose the piece to move.")
        .with_domain(strips)
}

fn split_by_chosen_pieces(left: usize, right: usize) -> Case<usize> {
    match (left, right) {
        // The other move would have dropped that piece anyway.
        (_, 0) => Case::F1(Player::Left, left),
        (0, _) => Case::F1(Player::Right, right),
        // The far piece carries the near one a square along.
        _ if left < right => Case::F2(left - 1, right),
        _ => Case::F2(left, right - 1),
    }
}

/// The split as the paper makes it. Every move drops the piece on the first square, if there is one.
fn split_by_falling_piece(
    strip: &RowPosition<Rules, impl Row>,
    left: usize,
    right: usize,
) -> Case<usize> {
    match Alphabet::owner(strip.row().get(0)) {
        Some(_) => Case::F1ByValue,
        None => split_by_chosen_pieces(left, right),
    }
}
