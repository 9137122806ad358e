//! Cutcake, a game whose positions are all integers.
//!
//! # Rules
//! A cake is ruled into rows and columns. Left cuts one piece in two along a line between columns,
//! and Right along a line between rows. These rules agree with CGSuite.
//!
//! # Notation
//! `MxN` is a piece of M rows and N columns, each from 1 to 2^64 − 1. `M×N` and `M,N` are read too,
//! and `+` joins pieces. Two cuts that leave the same pieces count as one move. From `2x4` Left
//! moves to `2x2+2x2` or `2x1+2x3`, and Right to `1x4+1x4`.
//!
//! ```
//! use cgt_cutcake::{Cutcake, Piece, Player, Position};
//!
//! let cake: Cutcake = "4x13".parse()?;
//! assert_eq!(cake.value()?.to_string(), "2");
//!
//! let cake = Cutcake::from(Piece::new(2, 4)?);
//! let options: Vec<_> = cake.options(Player::Left).map(|option| option.to_string()).collect();
//! assert_eq!(options, ["2x2+2x2", "2x1+2x3"]);
//! # Ok::<(), cgt_cutcake::Error>(())
//! ```
//!
//! # Formula
//! For M ≤ N the value is ⌊N/P⌋ − 1, where P is the largest power of two up to M. Swapping the
//! sides negates it. The formula is checked against search, and is not proved here.

mod claims;

pub use cgt_core::prelude::*;

use cgt_core::kit::{
    PairFamily, PairNotation, PairPosition, Reader, SumPosition, SumRules, splits,
};
use cgt_core::picture::{Gesture, Picture, Place};
use cgt_core::ruleset::{Check, Claim, RulesFile, Ruleset};

/// One or more pieces of cake.
pub type Cutcake = SumPosition<Rules>;

/// One rectangle: its rows, then its columns.
pub type Piece = PairPosition<Rules>;

/// The rules of [`Cutcake`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Rules;

impl PairNotation for Rules {
    const NAMES: (&str, &str) = ("the number of rows", "the number of columns");
    const LETTERS: (&str, &str) = ("M", "N");
    const SEPARATOR: char = 'x';
    const OTHER_SEPARATORS: &str = "×,*";
}

impl SumRules for Rules {
    type Piece = Piece;
    type Parts = [Piece; 2];

    #[inline]
    fn options(&self, piece: Piece, player: Player) -> impl Iterator<Item = [Piece; 2]> {
        let (rows, columns) = piece.entries();
        let (kept, cut) = player.orient(rows, columns);
        let part = move |length| {
            let (rows, columns) = player.orient(kept, length);
            Piece::new(rows, columns).expect("a cut leaves something on each side")
        };
        splits(cut).map(move |[small, large]| [part(small), part(large)])
    }

    fn read(_: &mut Reader<'_>) -> Result<Self> {
        Ok(Self)
    }

    fn read_piece(reader: &mut Reader<'_>) -> Result<Piece> {
        Piece::read(reader)
    }

    fn closed_form(&self, piece: Piece) -> Option<Game> {
        let (rows, columns) = piece.entries();
        let leader = if rows <= columns { Player::Left } else { Player::Right };
        let (short, long) = leader.orient(rows, columns);
        Some(leader.signed(i128::from(long >> short.ilog2()) - 1).into())
    }

    fn picture(&self, pieces: &[Piece]) -> Result<Picture> {
        Picture::grids(pieces.iter().map(Piece::entries))
    }

    fn gestures(option: usize, _: Piece, player: Player, parts: [Piece; 2]) -> Vec<Gesture> {
        let line =
            |part: Piece| Place::Line(player, player.pick(part.entries().1, part.entries().0));
        parts.map(|part| Gesture::new(option, [line(part)])).into()
    }
}

/// Cutcake by name, with its claims.
pub fn ruleset() -> Ruleset {
    let claim = |statement| Claim::new(statement, "Example 2.3");
    let cakes = PairFamily::<Cutcake>::domain("cakes", "both sides up to N", 64)
        .claim(claim("all values are integers"), Check::integers())
        .claim(claim("every pair is F2, by value"), Check::all_f2())
        .claim(claim("no pair is F2 by identical positions"), claims::orders_never_meet())
        .claim(claim("more columns never lower the value"), claims::length_helps(Player::Left))
        .claim(claim("more rows never raise the value"), claims::length_helps(Player::Right))
        .formula()
        .rules_file(RulesFile::new(include_str!("../cutcake.rules"), "cakes"))
        .snapshot(20);
    Ruleset::new::<Cutcake>("cutcake")
        .with_rules("Left cuts a piece in two between columns, and Right between rows.")
        .with_notation("MxN: a piece of M rows and N columns. + joins pieces.", "4x13")
        .with_play("4x9", "Choose the line to cut along.")
        .with_domain(cakes)
}
