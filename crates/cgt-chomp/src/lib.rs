//! Polychromatic Chomp, a game whose positions are all numbers.
//!
//! # Rules
//! A board has a poison square in its lower left corner, which is never taken. Every other square is
//! Left's or Right's. A player bites at one of their squares, which removes it together with all
//! the squares that are at least as high and at least as far right. These are the rules in the
//! appendix of "A Note on Numbers", whose "above or to the right" is read as this quadrant.
//!
//! # Notation
//! The rows run from top to bottom, with `/` or `|` between them. `L` is Left's square, `R` is
//! Right's, and `X` is the poison. A row cannot overhang the one below. From `LR/XL` Left moves to
//! `L/X` or `XL`, and Right to `L/XL`.
//!
//! ```
//! use cgt_chomp::{Chomp, Player, Position};
//!
//! let board: Chomp = "LR/XL".parse()?;
//! assert_eq!(board.value()?.to_string(), "3/2");
//! let options: Vec<_> = board.options(Player::Left).map(|option| option.to_string()).collect();
//! assert_eq!(options, ["L/X", "XL"]);
//! # Ok::<(), cgt_chomp::Error>(())
//! ```
//!
//! # Formula
//! None is known. Search visits each shape that fits in the board once.

mod family;
mod notation;
mod position;

pub use cgt_core::prelude::*;
pub use position::Chomp;

use cgt_core::ruleset::{Case, Check, Claim, Domain, RulesFile, Ruleset};

use family::Boards;
use position::Square;

/// Chomp by name, with its claims.
pub fn ruleset() -> Ruleset {
    let description = "every colouring of every shape of up to N squares, poison included";
    let boards = Domain::builder("boards", description, 12, |size, _| Boards::new(size))
        .claim(Claim::new("all values are numbers", "Example 2.1"), Check::numbers())
        .claim(
            Claim::new(
                "F1 if one bite takes the other's square, else F2; identical",
                "Example 2.1",
            ),
            Check::cases(|_, left, right| split(left, right)),
        )
        .rules_file(
            RulesFile::new(include_str!("../chomp.rules"), "boards")
                .reading(|board| Some(board.replace('X', "."))),
        )
        .snapshot(4);
    Ruleset::new::<Chomp>("chomp")
        .with_rules(
            "A player removes one of their squares, with all the squares that are at least as high \
             and at least as far right. Nobody takes the poison square at the lower left.",
        )
        .with_notation("The rows from the top, joined by /: L, R, and X for the poison.", "LR/XL")
        .with_play("LR/RLR/LRLR/XLRL", "Choose the square to remove.")
        .with_domain(boards)
}

#[inline]
fn split(left: Square, right: Square) -> Case<Square> {
    let takes = |bite: Square, square: Square| bite.0 <= square.0 && bite.1 <= square.1;
    if takes(left, right) {
        Case::F1(Player::Left, left)
    } else if takes(right, left) {
        Case::F1(Player::Right, right)
    } else {
        Case::F2(left, right)
    }
}
