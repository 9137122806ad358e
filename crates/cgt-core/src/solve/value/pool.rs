//! Arithmetic on cells: as small numbers where it can be, or else as words, or else as games.

use std::sync::LazyLock;

use smallvec::SmallVec;

use super::cell::{Cell, Content, Score};
use crate::budget::Budget;
use crate::error::Result;
use crate::game::{Arena, Game, Word};
use crate::player::ByPlayer;
use crate::shared_map::SharedMap;

/// What the cells of a search refer to. A search of small numbers makes neither part.
pub(super) struct Pool {
    arena: LazyLock<Box<Arena>>,
    /// Values that fit no word, and those that have not been needed as words.
    games: LazyLock<Box<SharedMap<Game, ()>>>,
}

/// Not derived, since that would compile an arena into every ruleset's crate.
impl Default for Pool {
    #[inline(never)]
    fn default() -> Self {
        Self { arena: LazyLock::default(), games: LazyLock::default() }
    }
}

impl Pool {
    pub(super) fn cell(&self, game: Game, budget: &Budget) -> Result<Cell> {
        let held = match game.as_number() {
            Some(number) => Cell::of_number(number),
            None => self.arena.find(&game).map(Cell::of_word),
        };
        held.map_or_else(|| self.games.place_or_insert(game, (), budget).map(Cell::pooled), Ok)
    }

    /// The value in a known cell.
    pub(super) fn game(&self, cell: Cell, budget: &Budget) -> Result<Game> {
        match cell.content() {
            Content::Small(scaled) => Ok(Content::number(scaled).into()),
            Content::Word(word) => self.arena.unpack(word, budget),
            Content::Pooled(place) => Ok(self.games.key(place).clone()),
        }
    }

    #[inline(always)]
    fn word(&self, cell: Cell, budget: &Budget) -> Result<Option<Word>> {
        match cell.content() {
            Content::Small(scaled) => Ok(Content::word(scaled)),
            Content::Word(word) => Ok(Some(word)),
            Content::Pooled(place) => self.pack(place, budget),
        }
    }

    #[cold]
    fn pack(&self, place: usize, budget: &Budget) -> Result<Option<Word>> {
        let game = self.games.key(place);
        if game.is_number() { Ok(None) } else { self.arena.pack(game, budget) }
    }

    #[inline]
    pub(super) fn add(&self, a: Cell, b: Cell, budget: &Budget) -> Result<Cell> {
        a.small_sum(b).map_or_else(|| self.add_forms(a, b, budget), Ok)
    }

    #[inline(never)]
    fn add_forms(&self, a: Cell, b: Cell, budget: &Budget) -> Result<Cell> {
        if let (Some(a), Some(b)) = (self.word(a, budget)?, self.word(b, budget)?)
            && let Some(sum) = self.arena.add(a, b, budget)?
        {
            return Ok(Cell::of_word(sum));
        }
        self.cell(self.game(a, budget)?.try_add(&self.game(b, budget)?, budget)?, budget)
    }

    #[inline]
    pub(super) fn negate(&self, cell: Cell, budget: &Budget) -> Result<Cell> {
        cell.small_negative().map_or_else(|| self.negate_form(cell, budget), Ok)
    }

    #[inline(never)]
    fn negate_form(&self, cell: Cell, budget: &Budget) -> Result<Cell> {
        if let Some(word) = self.word(cell, budget)?
            && let Some(negative) = self.arena.negate(word, budget)?
        {
            return Ok(Cell::of_word(negative));
        }
        self.cell(self.game(cell, budget)?.try_neg(budget)?, budget)
    }

    /// The value of a position with these options.
    pub(super) fn with_options(
        &self,
        options: ByPlayer<&mut [Cell]>,
        budget: &Budget,
    ) -> Result<Cell> {
        let best = ByPlayer::from_fn(|player| Score::best(options[player].iter().copied(), player));
        if let Some(number) = Cell::between(best) {
            return Ok(number);
        }
        if let Some(word) = self.word_with_options(&options, budget)? {
            return Ok(Cell::of_word(word));
        }
        let ByPlayer { left, right } = options.map(|cells| {
            cells.sort_unstable();
            budget.collect(cells.chunk_by(Cell::eq).map(|equal| self.game(equal[0], budget)))
        });
        self.cell(Game::try_from_options(left?, right?, budget)?, budget)
    }

    fn word_with_options(
        &self,
        options: &ByPlayer<&mut [Cell]>,
        budget: &Budget,
    ) -> Result<Option<Word>> {
        let mut words = SmallVec::<[Word; 64]>::new();
        for &cell in options.left.iter().chain(options.right.iter()) {
            let Some(word) = self.word(cell, budget)? else { return Ok(None) };
            words.push(word);
        }
        let (left, right) = words.split_at(options.left.len());
        self.arena.with_options(ByPlayer { left, right }, budget)
    }
}
