//! Maundy Cake, a game whose positions are all integers.
//!
//! # Rules
//! A cake is ruled into rows and columns. A player cuts one piece into two or more equal pieces:
//! Left along lines between columns, and Right along lines between rows. These rules reproduce the
//! published values in the tests of other tools.
//!
//! # Notation
//! `MxN` is a piece of M rows and N columns, each from 1 to 2^64 − 1. `+` joins pieces, and `3(2x1)`
//! is three equal ones. A move in one of several equal pieces is listed once.
//!
//! ```
//! use cgt_maundy::{Maundy, Player, Position};
//!
//! let cake: Maundy = "8x2".parse()?;
//! assert_eq!(cake.value()?.to_string(), "-3");
//! let options: Vec<_> = cake.options(Player::Right).map(|option| option.to_string()).collect();
//! assert_eq!(options, ["2(4x2)", "4(2x2)", "8(1x2)"]);
//! # Ok::<(), cgt_maundy::Error>(())
//! ```
//!
//! # Formula
//! Divide N by its prime factors one at a time, the smallest first, and list the quotients. Do the
//! same for M. Strike as many from the front of each list as the shorter has. The value is the sum of
//! what is left for N, less that for M. For `8x2` the lists are 4, 2, 1 and 1, so it is −(2 + 1). The
//! formula is checked against search, and is not proved here.
//!
//! # Claims
//! By the formula, dividing the columns never raises a piece's value, and dividing the rows never
//! lowers it. So every pair is F2: each player makes their own cut in one of the other's pieces. By
//! Theorem 3.5 of "A Note on Numbers", values are then integers, and every pair is F1. The two
//! positions always differ, so this is F2 by value alone.

mod formula;
mod position;

pub use cgt_core::prelude::*;
pub use position::Maundy;

use cgt_core::Followers;
use cgt_core::kit::Census;
use cgt_core::ruleset::{Check, Claim, Domain, RulesFile, Ruleset};
use cgt_core::verify::Survey;

use position::{Cut, cuts};

/// Maundy Cake by name, with its claims.
pub fn ruleset() -> Ruleset {
    let claim = |statement| Claim::new(statement, "its formula");
    let cakes = Domain::builder("cakes", "both sides up to N", 64, |size, budget| {
        Followers::<Maundy>::of(Census::Rectangles.positions(size, budget)?, budget)
    })
    .grid("M", "N", |cake| cake.first_piece().entries())
    .claim(claim("all values are integers"), Check::integers())
    .claim(claim("every pair is F1"), Check::all_f1())
    .claim(claim("every pair is F2"), Check::all_f2())
    .claim(claim("F2 by the same cuts in one piece; by value"), Check::each_position(same_cuts))
    .formula()
    .rules_file(RulesFile::new(include_str!("../maundy.rules"), "cakes"))
    .snapshot(18);
    Ruleset::new::<Maundy>("maundy")
        .with_rules(
            "A player cuts a piece into two or more equal pieces: Left between columns, and Right \
             between rows.",
        )
        .with_notation(
            "MxN: a piece of M rows and N columns. + joins pieces, and 3(2x1) is three of them.",
            "8x2",
        )
        .with_play("6x12", "Choose the first line or the last to cut along.")
        .with_domain(cakes)
}

/// Says which pair of cuts is not F2 when each player replies with their own cut, if one is not.
fn same_cuts(cake: &Maundy, survey: &Survey<Followers<Maundy>>) -> Result<Option<String>> {
    let piece = cake.first_piece();
    let both = |first: Cut, second: Cut| cake.cut(piece, first).cut(first.of(piece), second);
    for left in cuts(piece, Player::Left) {
        for right in cuts(piece, Player::Right) {
            let (left_last, right_last) = (both(right, left), both(left, right));
            let holds = survey.value(&left_last)? >= survey.value(&right_last)?;
            if !holds {
                return Ok(Some(format!("`{left_last}` is not at least `{right_last}`")));
            }
        }
    }
    Ok(None)
}
