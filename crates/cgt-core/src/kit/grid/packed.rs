//! The positions that a search spends its time on: boards in one word or two.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

use super::board::Board;
use super::notation::Letters;
use super::rules::GridRules;
use super::squares::{Squares, Word};
use super::word_images;
use super::word_parts::Parts;
use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::player::Player;
use crate::position::{Bounds, Position, Visitor};

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Packed<Rules, W> {
    pub(super) board: Board<W>,
    rules: PhantomData<Rules>,
}

impl<Rules: GridRules, W: Word> Packed<Rules, W> {
    #[inline]
    fn new(board: Board<W>) -> Self {
        Self { board, rules: PhantomData }
    }

    /// The board in this size of word, if it fits.
    #[inline]
    pub(super) fn of(board: &Board<impl Squares>) -> Option<Self> {
        board.converted().map(Self::new)
    }
}

impl<Rules: GridRules, W: Word> Position for Packed<Rules, W> {
    #[inline]
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        Rules::options(&self.board, player).map(Self::new)
    }

    #[inline(always)]
    fn components(&self) -> Option<impl Iterator<Item = Self>> {
        Some(Parts { board: &self.board, links: Rules::links(&self.board)? }.map(Self::new))
    }

    #[inline(always)]
    fn representative(&self) -> Option<Self> {
        if word_images::is_always_negated(&self.board, Rules::NEGATION) {
            return None;
        }
        let shorter =
            Rules::JOINS_RUNS.then(|| word_images::with_runs_joined(&self.board)).flatten();
        let board = shorter.as_ref().unwrap_or(&self.board);
        word_images::least_image(board, Rules::SYMMETRY).or(shorter).map(Self::new)
    }

    #[inline(always)]
    fn negative_representative(&self) -> Option<Self> {
        word_images::lesser_negative(&self.board, Rules::NEGATION, Rules::SYMMETRY).map(Self::new)
    }

    #[inline]
    fn closed_form(&self, _: &Budget) -> Result<Option<Game>> {
        Ok(Rules::closed_form(&self.board))
    }

    #[inline]
    fn promising_options(&self, player: Player) -> Option<impl Iterator<Item = (i32, Self)>> {
        Some(
            Rules::promising_options(&self.board, player)?
                .map(|(promise, it)| (promise, Self::new(it))),
        )
    }

    #[inline]
    fn bounds(&self) -> Option<Bounds> {
        Rules::bounds(&self.board)
    }

    #[inline]
    fn size(&self) -> Option<u32> {
        Rules::size(&self.board)
    }

    #[inline]
    fn delegate<V: Visitor>(&self, visitor: V) -> Option<V::Output> {
        if W::CAPACITY == u64::BITS {
            return None;
        }
        Packed::<Rules, u64>::of(&self.board).map(|packed| visitor.visit(&packed))
    }
}

/// A part touches every side of its board, so its rows follow from the rest.
impl<Rules, W: Word> Hash for Packed<Rules, W> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Board { planes: [left, right], columns, .. } = &self.board;
        if W::CAPACITY > u64::BITS {
            return (left, right, columns).hash(state);
        }
        // The hasher takes two words in one step.
        state.write_u128((left.low_bits() << 64 | right.low_bits()) ^ u128::from(*columns) << 57);
    }
}

impl<Rules: GridRules, W: Word> fmt::Display for Packed<Rules, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Letters::of::<Rules>().write(&self.board.converted().ok_or(fmt::Error)?, f)
    }
}
