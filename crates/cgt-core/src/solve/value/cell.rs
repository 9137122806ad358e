//! Values in one word, as memos hold them.

use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed};

use crate::game::Word;
use crate::number::{Dyadic, simplest_scaled};
use crate::player::{ByPlayer, Player};

const PLACES: u32 = 44;

/// Small numbers stay below this, so a few can be added without a check.
const RANGE: u64 = 1 << 60;

/// An even word is a small number times `2^PLACES`. One that ends in the bits 11 is a [`Word`]. One
/// that ends in 01 is a place in a [`Pool`](super::pool::Pool), or if it is negative, a mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell(i64);

/// What a known cell holds.
pub(super) enum Content {
    /// Times `2^PLACES`.
    Small(i64),
    Word(Word),
    Pooled(usize),
}

impl Content {
    #[inline]
    pub(super) fn number(scaled: i64) -> Dyadic {
        Dyadic::from_short::<PLACES>(scaled)
    }

    #[inline]
    pub(super) fn word(scaled: i64) -> Option<Word> {
        Word::of_scaled(scaled, PLACES)
    }
}

impl Cell {
    pub(crate) const ZERO: Self = Self(0);
    pub(crate) const UNKNOWN: Self = Self::mark(0);

    /// Says that a position is on the line of play of the search with this number, counted from 1.
    pub(super) const fn mark(search: i64) -> Self {
        Self(-3 - 4 * search)
    }

    #[inline]
    fn small(scaled: i64) -> Option<Self> {
        (scaled & 1 == 0 && scaled.unsigned_abs() < RANGE).then_some(Self(scaled))
    }

    #[inline]
    pub(super) fn of_number(number: &Dyadic) -> Option<Self> {
        Self::small(number.to_scaled(PLACES)?.try_into().ok()?)
    }

    #[inline]
    pub(super) fn of_word(word: Word) -> Self {
        Self(word.to_scaled(PLACES).unwrap_or(word.to_bits() | 0b11))
    }

    pub(super) fn pooled(place: usize) -> Self {
        Self((place as i64) << 2 | 0b01)
    }

    #[inline]
    fn is_small(self) -> bool {
        self.0 & 1 == 0
    }

    #[inline]
    pub(crate) fn is_known(self) -> bool {
        self.0 & (i64::MIN | 0b11) != i64::MIN | 0b01
    }

    #[inline]
    pub(super) fn content(self) -> Content {
        match self.0 & 0b11 {
            0b11 => Content::Word(Word::from_bits(self.0)),
            0b01 => Content::Pooled(usize::try_from(self.0 >> 2).expect("the cell is known")),
            _ => Content::Small(self.0),
        }
    }

    #[inline]
    pub(super) fn as_small(self) -> Option<Dyadic> {
        self.is_small().then(|| Content::number(self.0))
    }

    #[inline]
    pub(super) fn small_negative(self) -> Option<Self> {
        self.is_small().then_some(Self(-self.0))
    }

    /// The sum, if the terms and the sum are small numbers.
    #[inline]
    pub(crate) fn small_sum(self, other: Self) -> Option<Self> {
        if self.is_small() && other.is_small() { Self::small(self.0 + other.0) } else { None }
    }

    /// The value of a position with these best options, if they and it are small numbers.
    #[inline]
    pub(crate) fn between(best: ByPlayer<Score>) -> Option<Self> {
        if !best.left.is_exact() || !best.right.is_exact() || best.left.beats(best.right) {
            return None;
        }
        let bounds = ByPlayer::from_fn(|player| {
            (best[player] != Score::NO_MOVE).then(|| player.signed(best[player].0))
        });
        Self::small(simplest_scaled(bounds.left, bounds.right, PLACES.into()))
    }
}

/// A small number as one player sees it, so that more is better for either. It is inexact, and
/// says nothing, if it came from any cell that is not a small number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(i64);

/// The best of some cells so far, and the marks of them all.
#[derive(Clone, Copy)]
pub(super) struct Best(i64, i64);

impl Best {
    pub(super) const NONE: Self = Self(Score::NO_MOVE.0, 0);

    #[inline]
    pub(super) fn with(self, cell: Cell, player: Player) -> Self {
        Self(self.0.max(player.signed(cell.0)), self.1 | cell.0)
    }

    #[inline]
    pub(super) fn score(self) -> Score {
        Score(self.0 | self.1 & 1)
    }
}

impl Score {
    /// Worse than any move, even when added to another score.
    pub(crate) const NO_MOVE: Self = Self(-(1 << 62));
    pub(crate) const INEXACT: Self = Self(1);

    #[inline]
    pub(crate) fn of(cell: Cell, player: Player) -> Self {
        Self(player.signed(cell.0))
    }

    /// The best of these cells for the player.
    #[inline]
    pub(crate) fn best(cells: impl Iterator<Item = Cell>, player: Player) -> Self {
        cells.fold(Best::NONE, |best, cell| best.with(cell, player)).score()
    }

    #[inline]
    pub(crate) fn is_exact(self) -> bool {
        self.0 & 1 == 0
    }

    /// As `>=`, but by the sign of a difference, which every target can vectorise.
    #[inline]
    pub(crate) fn at_least(self, other: Self) -> bool {
        self.0.wrapping_sub(other.0) >= 0
    }

    /// Whether this is at least as good, for its player, as the opponent's score is for the same.
    #[inline]
    pub(crate) fn beats(self, opponents: Self) -> bool {
        self.0 + opponents.0 >= 0
    }

    /// The score of a move in `part`, seen from the whole sum. All three must be exact.
    #[inline]
    pub(crate) fn within(self, part: Self, whole: Self) -> Self {
        if self == Self::NO_MOVE { self } else { Self(self.0 - part.0 + whole.0) }
    }
}

/// The cell of one position in a memo. Threads that solve it at once find equal values.
pub(super) struct SharedCell(AtomicI64);

impl Default for SharedCell {
    #[inline]
    fn default() -> Self {
        Self(AtomicI64::new(Cell::UNKNOWN.0))
    }
}

impl SharedCell {
    #[inline]
    pub(super) fn get(&self) -> Cell {
        Cell(self.0.load(Acquire))
    }

    /// As [`get`](Self::get), once the search is over, or if only a small number will be used.
    #[inline]
    pub(super) fn peek(&self) -> Cell {
        Cell(self.0.load(Relaxed))
    }

    #[inline]
    pub(super) fn set_small(&self, cell: Cell) {
        self.0.store(cell.0, Relaxed);
    }

    /// Says whether the value is news.
    #[inline]
    pub(super) fn settle(&self, cell: Cell) -> bool {
        !Cell(self.0.swap(cell.0, AcqRel)).is_known()
    }

    /// Changes one mark for another, and says whether the first was there.
    #[inline]
    pub(super) fn remark(&self, old: Cell, new: Cell) -> bool {
        self.0.compare_exchange(old.0, new.0, Relaxed, Relaxed).is_ok()
    }
}
