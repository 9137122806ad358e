//! Konane, the Hawaiian game of jumping stones.
//!
//! # Rules
//! A player jumps one of their stones over an enemy stone next to it in a row or a column, to a free
//! square, and removes the enemy. The stone may go on jumping in the same direction. These rules
//! reproduce the published values in the tests of other tools, such as CGSuite.
//!
//! # Notation
//! The rows run from the top, joined by `/` or `|`. `L` or `x` is Left's stone, and `R` or `o` is
//! Right's. `.` is a free square, and `#` a blocked one. The stones need not alternate.
//!
//! ```
//! use cgt_konane::{Konane, Player, Position};
//!
//! assert_eq!("..RL".parse::<Konane>()?.value()?.to_string(), "1");
//! let row: Konane = "LR.R.".parse()?;
//! let options: Vec<_> = row.options(Player::Left).map(|option| option.to_string()).collect();
//! assert_eq!(options, ["..LR.", "....L"]);
//! # Ok::<(), cgt_konane::Error>(())
//! ```
//!
//! # Claims
//! Not all values are numbers, as search finds on four squares. No formula is known.

pub use cgt_core::prelude::*;

use std::iter;

use cgt_core::kit::{
    Board, Census, Direction, GridPosition, GridRules, Links, Negation, Rewrite, Square, Squares,
    Starts, Symmetry,
};
use cgt_core::ruleset::Ruleset;

/// A board of any size.
pub type Konane = GridPosition<Rules>;

/// The rules of [`Konane`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules;

const SINGLE_JUMPS: [Rewrite; 8] = [
    Rewrite::across("LR.", "..L"),
    Rewrite::across(".RL", "L.."),
    Rewrite::across("RL.", "..R"),
    Rewrite::across(".LR", "R.."),
    Rewrite::down("LR.", "..L"),
    Rewrite::down(".RL", "L.."),
    Rewrite::down("RL.", "..R"),
    Rewrite::down(".LR", "R.."),
];

impl GridRules for Rules {
    const PIECES: [&'static str; 2] = Board::PIECES;
    const SYMMETRY: Symmetry = Symmetry::Square;
    const NEGATION: Negation = Negation::Colours;

    #[inline]
    fn options<S: Squares>(board: &Board<S>, player: Player) -> impl Iterator<Item = Board<S>> {
        Direction::STRAIGHT.into_iter().flat_map(move |direction| {
            let back = direction.opposite();
            let exposed = board.step(&board.free(), back).and(&board.pieces(player.opponent()));
            let jumpers = board.step(&exposed, back).and(&board.pieces(player));
            jumpers.singles().flat_map(move |mut stone| {
                let (mut board, exposed) = (board.clone(), exposed.clone());
                iter::from_fn(move || {
                    let over = board.step(&stone, direction).and(&exposed);
                    (!over.is_empty()).then(|| {
                        let cleared = board.with(&stone.or(&over), Square::Free);
                        stone = board.step(&over, direction);
                        board = cleared.with(&stone, Square::piece(player));
                        board.clone()
                    })
                })
            })
        })
    }

    #[inline]
    fn links<S: Squares>(board: &Board<S>) -> Option<Links<S>> {
        Some(board.links_of(&SINGLE_JUMPS))
    }
}

/// Konane by name, with its claims.
pub fn ruleset() -> Ruleset {
    let description = "boards of up to N squares, with none blocked";
    let boards = Starts::new::<Konane>("boards", description, 9, Census::Boards(".LR"));
    Ruleset::new::<Konane>("konane")
        .with_rules(
            "A player jumps one of their stones over an enemy next to it in a row or a column, to a \
             free square, and removes the enemy. It may go on jumping in the same direction.",
        )
        .with_notation("The rows from the top, joined by /: L, R, . if free, # if blocked.", "..RL")
        .with_play("RLRLR/LR..L/RLRLR/LRLRL", "Choose your stone, and then where it lands.")
        .with_domain(boards.not_numbers_from(4).snapshot(4))
}
