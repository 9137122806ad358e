//! Domino Shave, a game whose positions are numbers as long as no domino is a double.
//!
//! # Rules
//! Dominoes stand in a row, each with one face for Left and one for Right. A player may remove a
//! domino, and all those after it, if no face among them is smaller than the player's own face of
//! that domino. These rules are restated from the literature. They reproduce what "A Note on
//! Numbers" says of the game, provided that no domino has two equal faces. The paper omits that
//! condition, and it is needed: a lone double is `*`.
//!
//! # Notation
//! Each domino is `l:r`, with Left's face first, and commas go between dominoes. A face is a whole
//! number from 0 to 2^64 − 1. From `2:4,7:3,1:2,3:2` Left's one move is to `2:4,7:3`, and Right's is
//! to `2:4,7:3,1:2`.
//!
//! ```
//! use cgt_shave::{Game, Position, Shave};
//!
//! let row: Shave = "2:4,7:3,1:2,3:2".parse()?;
//! assert_eq!(row.value()?.to_string(), "3/4");
//! assert_eq!("2:2".parse::<Shave>()?.value()?, Game::STAR);
//! # Ok::<(), cgt_shave::Error>(())
//! ```
//!
//! # Formula
//! Find the first domino that shows the row's smallest number. While it stands, nothing before it
//! can be removed, and it does not hinder the moves after it. Let the rows before and after it be
//! worth x and y. Then the whole is the ordinal sum `{x|} : y` if that number is Left's, and
//! `{|x} : y` if it is Right's. That takes `O(n log n)` time. A row with a double is searched.

mod family;
mod formula;
mod position;

pub use cgt_core::prelude::*;
pub use position::Shave;

use cgt_core::ruleset::{Check, Claim, Domain, RulesFile, Ruleset};

use family::Rows;

/// Domino Shave by name, with its claims.
pub fn ruleset() -> Ruleset {
    let description = "rows of up to N dominoes, faces 0 to 3, no doubles";
    let rows =
        Domain::builder("rows", description, 5, |size, _| Rows::new(size, without_doubles()))
            .claim(
                Claim::new("without doubles, all values are numbers", "Example 2.4"),
                Check::numbers(),
            )
            .claim(Claim::new("without doubles, every pair is F1", "Example 2.4"), Check::all_f1())
            .formula()
            .rules_file(
                RulesFile::new(
                    include_str!("../shave.rules"),
                    "rows of dominoes with faces 0 to 3 and no doubles",
                )
                .spelled(from_letters),
            )
            .snapshot(2);

    let description = "rows of up to N dominoes, faces 0 to 2, doubles included";
    let doubles =
        Domain::builder("doubles", description, 3, |size, _| Rows::new(size, dominoes(2)))
            .claim(
                Claim::new("even with doubles, every pair is F1", "Example 2.4").refuted_from(1),
                Check::all_f1(),
            )
            .max_size(3)
            .snapshot(2);

    Ruleset::new::<Shave>("shave")
        .with_rules(
            "A player removes a domino and all those after it, provided that no face among them is \
             smaller than the player's own face of that domino.",
        )
        .with_notation("The row of dominoes, each Left's face:Right's face.", "2:4,7:3,1:2,3:2")
        .with_play("2:4,7:3,1:2,4:4,3:2,5:3", "Choose the first domino to remove.")
        .with_domain(rows)
        .with_domain(doubles)
}

fn dominoes(largest_face: u64) -> impl Iterator<Item = formula::Domino> {
    (0..=largest_face).flat_map(move |left| (0..=largest_face).map(move |right| (left, right)))
}

fn without_doubles() -> impl Iterator<Item = formula::Domino> {
    dominoes(3).filter(|(left, right)| left != right)
}

/// The rules file letters the dominoes in order, from A.
fn from_letters(row: &str) -> String {
    let domino = |letter| ('A'..).zip(without_doubles()).find(|&(own, _)| own == letter);
    row.chars().filter_map(domino).map(|(_, domino)| domino).collect::<Shave>().to_string()
}
