//! From the rules of a game on a board to a whole position type.

use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

use super::board::Board;
use super::notation::Letters;
use super::packed::Packed;
use super::rules::GridRules;
use super::wide_parts;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::kit::{Digits, with_powers};
use crate::player::Player;
use crate::position::{Bounds, Position, Visitor};

/// A position of a game on a board. It reads, prints, draws, and implements [`Position`].
///
/// It is written as its rows from the top, joined by `/`, `|` or line ends, with `.` for a free
/// square and `#` for a blocked one. `MxN` is the free board of M rows and N columns. An option
/// keeps the whole board, and a component is cut down to its own squares.
///
/// A board of M rows and N columns, and each such part of a larger one, is searched in one word if
/// M(N + 1) is up to 65, and in two if it is up to 129. [`GridRules`] has an example.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GridPosition<Rules> {
    board: Board,
    rules: PhantomData<Rules>,
}

impl<Rules: GridRules> GridPosition<Rules> {
    pub(in crate::kit) fn new(board: Board) -> Self {
        Self { board, rules: PhantomData }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }
}

impl<Rules: GridRules> Position for GridPosition<Rules> {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        Rules::options(&self.board, player).map(Self::new)
    }

    fn components(&self) -> Option<impl Iterator<Item = Self>> {
        // The verifier splits small boards by the million.
        let parts = match Packed::<Rules, u64>::of(&self.board) {
            Some(small) => small.components()?.filter_map(|part| part.board.converted()).collect(),
            None => wide_parts::parts(&self.board, Rules::links)?,
        };
        Some(parts.into_iter().map(Self::new))
    }

    fn closed_form(&self, _: &Budget) -> Result<Option<Game>> {
        Ok(Rules::closed_form(&self.board))
    }

    fn promising_options(&self, player: Player) -> Option<impl Iterator<Item = (i32, Self)>> {
        Some(
            Rules::promising_options(&self.board, player)?
                .map(|(promise, it)| (promise, Self::new(it))),
        )
    }

    fn bounds(&self) -> Option<Bounds> {
        Rules::bounds(&self.board)
    }

    fn size(&self) -> Option<u32> {
        Rules::size(&self.board)
    }

    fn delegate<V: Visitor>(&self, visitor: V) -> Option<V::Output> {
        Packed::<Rules, u128>::of(&self.board).map(|packed| visitor.visit(&packed))
    }
}

impl<Rules: GridRules> FromStr for GridPosition<Rules> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        with_powers(text, Digits::Numbers, |text| {
            Letters::of::<Rules>().read(text, Rules::check).map(Self::new)
        })
    }
}

impl<Rules: GridRules> fmt::Display for GridPosition<Rules> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Letters::of::<Rules>().write(&self.board, f)
    }
}
