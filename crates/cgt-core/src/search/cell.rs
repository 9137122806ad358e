//! Values in one word, as memos hold them.

use ahash::AHashMap;
use indexmap::IndexSet;

use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::number::{Dyadic, simplest_scaled};
use crate::player::{ByPlayer, Player};

const PLACES: u32 = 44;

/// Small numbers stay below this, so a few can be added without a check.
const RANGE: u64 = 1 << 60;

/// An even word is a small number times `2^PLACES`. An odd word is a mark or a place in a [`Pool`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell(i64);

impl Cell {
    pub(crate) const ZERO: Self = Self(0);
    pub(crate) const UNKNOWN: Self = Self(-1);
    /// The position is on the current line of play.
    pub(crate) const OPEN: Self = Self(-3);

    #[inline]
    fn small(scaled: i64) -> Option<Self> {
        (scaled & 1 == 0 && scaled.unsigned_abs() < RANGE).then_some(Self(scaled))
    }

    #[inline]
    fn is_small(self) -> bool {
        self.0 & 1 == 0
    }

    #[inline]
    pub(crate) fn is_known(self) -> bool {
        self != Self::UNKNOWN && self != Self::OPEN
    }

    /// Where a known cell that is not a small number is in its pool.
    #[inline]
    fn place(self) -> usize {
        usize::try_from(self.0 >> 1).expect("the cell is known")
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
        let (best, marks) = cells.fold((Self::NO_MOVE.0, 0), |(best, marks), cell| {
            (best.max(player.signed(cell.0)), marks | cell.0)
        });
        Self(best | marks & 1)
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

/// The values that are not small numbers, each once.
#[derive(Default)]
pub(crate) struct Pool {
    games: IndexSet<Game, ahash::RandomState>,
    sums: AHashMap<(Cell, Cell), Cell>,
    /// The negative of each game, where it has been needed.
    negatives: Vec<Cell>,
}

impl Pool {
    pub(crate) fn cell(&mut self, game: Game) -> Cell {
        let scaled = game.as_number().and_then(|number| number.to_scaled(PLACES));
        let small = scaled.and_then(|scaled| Cell::small(scaled.try_into().ok()?));
        small.unwrap_or_else(|| Cell((self.games.insert_full(game).0 as i64) << 1 | 1))
    }

    /// The value in a known cell.
    #[inline]
    pub(crate) fn game(&self, cell: Cell) -> Game {
        if cell.is_small() {
            Dyadic::from_scaled(cell.0.into(), PLACES.into()).into()
        } else {
            self.games[cell.place()].clone()
        }
    }

    #[inline]
    pub(crate) fn add(&mut self, a: Cell, b: Cell, budget: &Budget) -> Result<Cell> {
        match a.small_sum(b) {
            Some(sum) => Ok(sum),
            None if a == Cell::ZERO => Ok(b),
            None if b == Cell::ZERO => Ok(a),
            None => self.add_games(a.min(b), a.max(b), budget),
        }
    }

    pub(crate) fn negate(&mut self, cell: Cell, budget: &Budget) -> Result<Cell> {
        if cell.is_small() {
            return Ok(Cell(-cell.0));
        }
        self.negatives.resize(self.games.len(), Cell::UNKNOWN);
        if self.negatives[cell.place()] == Cell::UNKNOWN {
            self.negatives[cell.place()] = self.cell(self.game(cell).try_neg(budget)?);
        }
        Ok(self.negatives[cell.place()])
    }

    fn add_games(&mut self, a: Cell, b: Cell, budget: &Budget) -> Result<Cell> {
        if let Some(&sum) = self.sums.get(&(a, b)) {
            return Ok(sum);
        }
        let sum = self.cell(self.game(a).try_add(&self.game(b), budget)?);
        budget.make_room(&mut self.sums)?;
        self.sums.insert((a, b), sum);
        Ok(sum)
    }

    /// The value of a position with these options.
    pub(crate) fn with_options(
        &mut self,
        options: ByPlayer<&mut [Cell]>,
        budget: &Budget,
    ) -> Result<Cell> {
        let best = ByPlayer::from_fn(|player| Score::best(options[player].iter().copied(), player));
        if let Some(number) = Cell::between(best) {
            return Ok(number);
        }
        let games = options.map(|cells| {
            cells.sort_unstable();
            cells.chunk_by(Cell::eq).map(|equal| self.game(equal[0]))
        });
        let game = Game::try_from_options(games.left, games.right, budget)?;
        Ok(self.cell(game))
    }
}
