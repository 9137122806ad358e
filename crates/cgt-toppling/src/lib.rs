//! Toppling Dominoes, in which a domino falls with all those behind it.
//!
//! # Rules
//! Dominoes stand in a row. A player pushes one of their colour, or a grey one, to either side. It
//! is removed, with all the dominoes on that side. These rules reproduce the published values in the
//! tests of other tools, such as CGSuite.
//!
//! # Notation
//! `L` is Left's domino, `R` is Right's, and `E` or `G` is a grey one. Other tools' `x` and `o` are
//! read as `L` and `R`.
//!
//! ```
//! use cgt_toppling::{Player, Position, Toppling};
//!
//! assert_eq!("LRRLRRL".parse::<Toppling>()?.value()?.to_string(), "Tiny(1/2)");
//! let row: Toppling = "LRLL".parse()?;
//! let options: Vec<_> = row.options(Player::Right).map(|option| option.to_string()).collect();
//! assert_eq!(options, ["LL", "L"]);
//! # Ok::<(), cgt_toppling::Error>(())
//! ```
//!
//! # Claims
//! Not all values are numbers, as search finds: one grey domino is `*`. No formula is needed, since
//! a row of n has only about n²/2 followers.

pub use cgt_core::prelude::*;

use cgt_core::kit::{Alphabet, Census, Packed, Row, RowPosition, RowRules, Starts};
use cgt_core::picture::{Cell, Picture};
use cgt_core::ruleset::Ruleset;

/// A row of any length.
pub type Toppling = RowPosition<Rules>;

/// The rules of [`Toppling`]. A move is the place of a domino, counted from 0, and the [`Side`]
/// that it falls to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules;

/// An end of the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The end that is written first.
    Start,
    /// The end that is written last.
    End,
}

impl RowRules for Rules {
    const ALPHABET: Alphabet = Alphabet::new("domino", &["", "LBX", "RO", "EG"]);
    type Word = Packed<2>;
    type Move = (usize, Side);

    #[inline]
    fn moves(row: &impl Row, player: Player) -> impl Iterator<Item = (usize, Side)> {
        let places = (0..row.len()).filter(move |&place| can_push(row, player, place));
        places.flat_map(|place| [(place, Side::Start), (place, Side::End)])
    }

    #[inline]
    fn play<R: Row>(row: &R, player: Player, (place, side): (usize, Side)) -> Option<R> {
        can_push(row, player, place).then(|| match side {
            Side::Start => row.clone().suffix(place + 1),
            Side::End => row.clone().prefix(place),
        })
    }

    fn picture(row: &impl Row) -> Result<Picture> {
        Picture::row(row.cells().map(|domino| Cell::Domino(Alphabet::owner(domino))))
    }

    fn gestures(row: &impl Row, (place, side): Self::Move) -> Vec<Vec<usize>> {
        let towards = match side {
            Side::Start => place.saturating_sub(1),
            Side::End => (place + 1).min(row.len() - 1),
        };
        vec![vec![place, towards]]
    }
}

#[inline]
fn can_push(row: &impl Row, player: Player, place: usize) -> bool {
    place < row.len() && row.get(place) != Alphabet::piece(player.opponent())
}

/// Toppling Dominoes by name, with its claims.
pub fn ruleset() -> Ruleset {
    let rows = Starts::new::<Toppling>("rows", "rows of up to N dominoes", 7, Census::Rows("LRE"));
    Ruleset::new::<Toppling>("toppling")
        .with_rules(
            "A player pushes a domino of their colour, or a grey one, to either side. It is \
             removed, with all the dominoes on that side.",
        )
        .with_notation("The row: L, R, or E for a grey domino.", "LRRLRRL")
        .with_play("LRRLERLLR", "Choose a domino, and then the one that it falls onto. To push an end one outwards, choose it twice.")
        .with_domain(rows.not_numbers_from(1).snapshot(3))
}
