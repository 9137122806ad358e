//! Blue-Red Cherries on a row, a game whose positions are all integers.
//!
//! # Rules
//! Cherries lie in a row. A player takes one of their own colour from either end. These rules are
//! restated from the literature, and reproduce what "A Note on Numbers" says of the game. That is
//! about rows only: the ring `LLLRRR`, which the first move may open anywhere, is worth `*`.
//!
//! # Notation
//! `L` is Left's cherry, and `R` is Right's. From `LRLLR` Left moves to `RLLR`, and Right to `LRLL`.
//!
//! ```
//! use cgt_cherries::{Cherries, Position};
//!
//! let row: Cherries = "LRLLR".parse()?;
//! assert_eq!(row.value()?.to_string(), "1");
//! # Ok::<(), cgt_cherries::Error>(())
//! ```
//!
//! # Formula
//! Count Left's cherries as 1 and Right's as −1, and cut the row into blocks of one colour. A single
//! block is worth its sum. Otherwise each end of the row adds three terms:
//!
//! - its block, less one cherry;
//! - half of that cherry;
//! - half a cherry of the nearest inner block that has two or more, if there is one.
//!
//! So `LRLLR` is (0 + 1/2 + 1/2) + (0 − 1/2 + 1/2). That takes linear time. The formula is checked
//! against search, and is not proved here.

mod formula;

pub use cgt_core::prelude::*;

use cgt_core::kit::{Alphabet, Packed, Row, RowFamily, RowPosition, RowRules};
use cgt_core::picture::Picture;
use cgt_core::ruleset::{Case, Check, Claim, Domain, RulesFile, Ruleset};

/// A row of any length.
pub type Cherries = RowPosition<Rules>;

/// The rules of [`Cherries`]. A move is the place of the cherry taken, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules;

impl RowRules for Rules {
    const ALPHABET: Alphabet = Alphabet::new("cherry", &["", "LB", "R"]);
    type Word = Packed<2>;
    type Move = usize;

    #[inline]
    fn moves(row: &impl Row, player: Player) -> impl Iterator<Item = usize> {
        // A lone cherry is at both ends, but makes just one move.
        let ends = [0, row.len().saturating_sub(1)].into_iter().take(row.len());
        ends.filter(move |&end| row.get(end) == Alphabet::piece(player))
    }

    #[inline]
    fn play<R: Row>(row: &R, player: Player, place: usize) -> Option<R> {
        (row.get(place) == Alphabet::piece(player) && (place == 0 || place + 1 == row.len()))
            .then(|| row.clone().without(place))
    }

    fn closed_form(row: &impl Row, _: &Budget) -> Result<Option<Game>> {
        Ok(Some(formula::value(row).into()))
    }

    fn picture(row: &impl Row) -> Result<Picture> {
        Picture::row(row.cells().map(Alphabet::drawn_piece))
    }

    fn gestures(_: &impl Row, place: usize) -> Vec<Vec<usize>> {
        vec![vec![place]]
    }
}

/// Cherries by name, with its claims.
pub fn ruleset() -> Ruleset {
    let rows = Domain::builder("rows", "rows of up to N cherries", 18, |size, _| {
        RowFamily::<Rules>::new(size, 2)
    })
    .claim(Claim::new("all values are integers", "Example 2.5"), Check::integers())
    .claim(
        Claim::new("every pair is F2, identical", "Example 2.5"),
        // Taking the first cherry moves the last one down a place.
        Check::cases(|_, left: usize, right: usize| {
            Case::F2(left.saturating_sub(1), right.saturating_sub(1))
        }),
    )
    .formula()
    .rules_file(RulesFile::new(include_str!("../cherries.rules"), "rows of cherries"))
    .snapshot(5);
    Ruleset::new::<Cherries>("cherries")
        .with_rules("A player takes a cherry of their own colour from either end of a row.")
        .with_notation("The row: L for Left's cherry, R for Right's.", "LRLLR")
        .with_play("LLRRLRRL", "Choose the cherry to take.")
        .with_domain(rows)
}
