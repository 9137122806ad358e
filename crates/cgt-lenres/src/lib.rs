//! Lenres, a game on strings of digits. Its zero-one strings are all numbers.
//!
//! # Rules
//! A player lifts a digit out of the string, which closes up, and puts it in place of a later one.
//! The digit that Left replaces must be larger than the one she lifts, and the digit that Right
//! replaces must be smaller.
//!
//! **These rules are reconstructed** from a remark in "A Note on Numbers", without sight of the
//! game's source, A. A. Siegel's thesis. On zero-one strings they reproduce what the paper says, and
//! the claims are about those alone. Other digits are accepted, but then a value need not be a
//! number: `021` is `1*`.
//!
//! # Notation
//! The digits, in order. From `0101` Left moves to `001`, `100` or `010`, and Right to `011`.
//!
//! ```
//! use cgt_lenres::{Lenres, Position};
//!
//! let string: Lenres = "0101".parse()?;
//! assert_eq!(string.value()?.to_string(), "3/2");
//! assert_eq!("021".parse::<Lenres>()?.value()?.to_string(), "1*");
//! # Ok::<(), cgt_lenres::Error>(())
//! ```
//!
//! # Formula
//! There is none here: every value comes from search.

pub use cgt_core::prelude::*;

use std::ops::Range;

use cgt_core::kit::{Alphabet, Packed, Row, RowFamily, RowPosition, RowRules};
use cgt_core::picture::{Cell, Picture};
use cgt_core::ruleset::{Case, Check, Claim, Domain, RulesFile, Ruleset};

/// The cells of the digits 0 to 9, since the cell 0 is the blank.
const DIGITS: Range<u8> = 1..11;

/// A string of any length.
pub type Lenres = RowPosition<Rules>;

/// The rules of [`Lenres`]. A move is the places of the lifted digit and of the replaced one,
/// counted from 0. A digit's cell is one more than the digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules;

/// The reconstructed rule: whether the player may put one digit in place of a later one.
#[inline]
fn may_replace(player: Player, lifted: u8, replaced: u8) -> bool {
    let (smaller, larger) = player.orient(lifted, replaced);
    smaller < larger
}

impl RowRules for Rules {
    const ALPHABET: Alphabet =
        Alphabet::new("digit", &["", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9"]);
    type Word = Packed<2>;
    type Move = (usize, usize);

    #[inline]
    fn moves(string: &impl Row, player: Player) -> impl Iterator<Item = Self::Move> {
        // Trying every two places would take quadratic time on a long string with few moves.
        let last_place = |digit| Some((digit, string.places(digit, 0..usize::MAX).next_back()?));
        DIGITS.filter_map(last_place).flat_map(move |(replaced, last)| {
            DIGITS
                .filter(move |&lifted| may_replace(player, lifted, replaced))
                .flat_map(move |lifted| string.places(lifted, 0..last))
                .flat_map(move |from| {
                    string.places(replaced, from + 1..usize::MAX).map(move |to| (from, to))
                })
        })
    }

    #[inline]
    fn play<R: Row>(string: &R, player: Player, (from, to): Self::Move) -> Option<R> {
        let (lifted, replaced) = (string.get(from), string.get(to));
        (from < to && DIGITS.contains(&replaced) && may_replace(player, lifted, replaced))
            .then(|| string.clone().with(to, lifted).without(from))
    }

    fn picture(string: &impl Row) -> Result<Picture> {
        Picture::row(string.cells().map(|cell| Cell::Label((b'0' + cell - DIGITS.start).into())))
    }

    fn gestures(_: &impl Row, (from, to): Self::Move) -> Vec<Vec<usize>> {
        vec![vec![from, to]]
    }
}

/// Lenres by name, with its claims.
pub fn ruleset() -> Ruleset {
    let strings =
        Domain::builder("strings", "zero-one strings of up to N digits", 16, |size, _| {
            RowFamily::<Rules>::new(size, 2)
        })
        .claim(Claim::new("all values are numbers", "Example 2.4"), Check::numbers())
        .claim(
            Claim::new("F1 by value if one replaces the other, else F2 identical", "Example 2.4"),
            Check::cases(|_, left, right| split(left, right)),
        )
        .rules_file(RulesFile::new(include_str!("../lenres.rules"), "zero-one strings"))
        .snapshot(5);
    Ruleset::new::<Lenres>("lenres")
        .with_rules(
            "A player lifts a digit and puts it in place of a later one, and the gap closes. Left \
             replaces a larger digit, and Right a smaller one. These rules are reconstructed.",
        )
        .with_notation("The string of digits, each 0 to 9.", "0101")
        .with_play("0110010", "Choose the digit to lift, and then the one that it replaces.")
        .with_domain(strings)
}

#[inline]
fn split(left: (usize, usize), right: (usize, usize)) -> Case<(usize, usize)> {
    if left.1 == right.0 || right.1 == left.0 {
        return Case::F1ByValue;
    }
    let after_lifting = |lifted: usize, (from, to): (usize, usize)| {
        (from - usize::from(from > lifted), to - usize::from(to > lifted))
    };
    Case::F2(after_lifting(right.0, left), after_lifting(left.0, right))
}
