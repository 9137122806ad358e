//! Partizan Turning Turtles, a game whose positions are all numbers.
//!
//! # Rules
//! Turtles stand in a row, each on its feet or on its back. Left turns over two turtles that are on
//! their backs. Right turns over one that is on its feet, and one to its right that is on its back.
//! These are the rules in the appendix of "A Note on Numbers".
//!
//! # Notation
//! `1` is a turtle on its back, and `0` one on its feet. Trailing 0s can never be turned, and are
//! dropped. From `011` Left moves to the empty row, and Right to `101` or `11`.
//!
//! ```
//! use cgt_turtles::{Position, Turtles};
//!
//! let row: Turtles = "011".parse()?;
//! assert_eq!(row.value()?.to_string(), "1/4");
//! # Ok::<(), cgt_turtles::Error>(())
//! ```
//!
//! # Formula
//! A row is shortened by rewriting `0111` as `10`, and the gaps between the turtles that are left
//! then spell the sign expansion of its value. That takes linear time. The formula is checked
//! against search, and is not proved here.

mod formula;

pub use cgt_core::prelude::*;

use cgt_core::kit::{Alphabet, Packed, Row, RowFamily, RowPosition, RowRules};
use cgt_core::picture::{Cell, Picture};
use cgt_core::ruleset::{Case, Check, Claim, Domain, RulesFile, Ruleset};

const ON_FEET: u8 = 0;
const ON_BACK: u8 = 1;

/// A row of any length.
pub type Turtles = RowPosition<Rules>;

/// The rules of [`Turtles`]. A move is the places of its two turtles, in order, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules;

/// How the first of a player's two turtles must lie. The second is always on its back.
#[inline]
fn first_turtle(player: Player) -> u8 {
    player.pick(ON_BACK, ON_FEET)
}

impl RowRules for Rules {
    const ALPHABET: Alphabet = Alphabet::new("turtle", &["0", "1"]);
    type Word = Packed<1>;
    type Move = (usize, usize);

    #[inline]
    fn moves(row: &impl Row, player: Player) -> impl Iterator<Item = Self::Move> {
        row.places(ON_BACK, 0..usize::MAX).flat_map(move |second| {
            row.places(first_turtle(player), 0..second).map(move |first| (first, second))
        })
    }

    #[inline]
    fn play<R: Row>(row: &R, player: Player, (first, second): Self::Move) -> Option<R> {
        let lying = first_turtle(player);
        (first < second && row.get(second) == ON_BACK && row.get(first) == lying)
            .then(|| row.clone().with(first, lying ^ 1).with(second, ON_FEET))
    }

    fn closed_form(row: &impl Row, _: &Budget) -> Result<Option<Game>> {
        Ok(Some(formula::value(row).into()))
    }

    fn picture(row: &impl Row) -> Result<Picture> {
        let drawn =
            |turtle| if turtle == ON_BACK { Cell::TurtleOnBack } else { Cell::TurtleOnFeet };
        Picture::row(row.cells().map(drawn))
    }

    fn gestures(_: &impl Row, (first, second): Self::Move) -> Vec<Vec<usize>> {
        vec![vec![first, second], vec![second, first]]
    }
}

/// Turtles by name, with its claims.
pub fn ruleset() -> Ruleset {
    let rows = Domain::builder("rows", "rows of up to N turtles", 18, |size, _| {
        RowFamily::<Rules>::new(size, 1)
    })
    .claim(Claim::new("all values are numbers", "Example 2.4"), Check::numbers())
    .claim(
        Claim::new("F1 if the moves share a turtle, else F2; identical", "Example 2.4"),
        Check::cases(|_, left, right| split(left, right)),
    )
    .formula()
    .rules_file(RulesFile::new(include_str!("../turtles.rules"), "rows of turtles"))
    .snapshot(6);
    Ruleset::new::<Turtles>("turtles")
        .with_rules(
            "Left turns over two turtles that are on their backs. Right turns over one on its feet, \
             and one to its right that is on its back.",
        )
        .with_notation("The row: 1 for a turtle on its back, 0 for one on its feet.", "011")
        .with_play("0110011", "Choose the two turtles.")
        .with_domain(rows)
}

#[inline]
fn split(left: (usize, usize), right: (usize, usize)) -> Case<(usize, usize)> {
    let (raised, lowered) = right;
    let other = match left {
        (shared, other) | (other, shared) if shared == lowered => other,
        _ => return Case::F2(left, right),
    };
    // Left takes the turtle that Right put on its back, in place of the one that they shared.
    Case::F1(Player::Left, (other.min(raised), other.max(raised)))
}
