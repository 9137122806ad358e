//! The search for a row that is no number, or no integer.

use cgt_core::kit::Row;
use cgt_core::{Budget, Game, Player, Position, Result, Solver};
use cgt_rules::rows::{RowGame, RowPosition};

use crate::check::rows::relation::Pair;
use crate::check::rows::replies::{Found, Test};
use crate::search::{SEARCHED_POSITIONS, Search, Witness};

/// A search also stops at this many matches of moves for each position that it may visit. A move
/// with many runs can match in millions of ways, and reach few rows.
const MATCHES_PER_POSITION: usize = 200;

/// With one kind of cell, the positions alone would let rows get too long to handle.
const LONGEST_ROW: usize = 200;

/// Play is not followed once it has made a row this much longer than any one move could.
const MOST_GROWTH: usize = 64;

/// What a search makes of a row and its followers.
pub(super) enum Finding {
    /// Each has a value of the kind that is expected.
    Expected,
    /// The shortest that has not.
    Other(Witness),
    /// There are too many, or they are too long.
    TooLarge,
}

pub(super) struct RowSearch {
    search: Search<RowPosition>,
    is_expected: fn(&Game) -> bool,
    most_growth: usize,
}

impl RowSearch {
    pub(super) fn new(
        game: &RowGame,
        is_expected: fn(&Game) -> bool,
        positions: usize,
        budget: &Budget,
    ) -> Self {
        let longest_side =
            game.syntax().moves.iter().map(|written| written.sides.after.len()).max();
        let most_growth = MOST_GROWTH + longest_side.unwrap_or(0);
        Self {
            search: Search::new(positions, positions * MATCHES_PER_POSITION, budget),
            is_expected,
            most_growth,
        }
    }

    pub(super) fn solver(&mut self) -> &mut Solver {
        &mut self.search.solver
    }

    /// Tries the rows by length. Gives the greatest length up to which all are as expected, and a
    /// row that is not.
    pub(super) fn by_length(mut self, game: &RowGame) -> Result<(Option<usize>, Option<Witness>)> {
        let (mut first_doubt, mut witness) = (LONGEST_ROW + 1, None::<Witness>);
        for root in game.rows() {
            let len = root.row().len();
            // Where rows grow, a later root may be shorter than the follower that was found.
            if len > LONGEST_ROW || witness.as_ref().is_some_and(|(row, _)| row.len() <= len) {
                break;
            }
            match self.from(&root) {
                Ok(Finding::Expected) => continue,
                Ok(Finding::TooLarge) => {}
                Ok(Finding::Other(found)) => {
                    witness = witness.into_iter().chain([found]).min_by_key(|it| it.0.len());
                }
                Err(_) if witness.is_some() => break,
                Err(error) => return Err(error),
            }
            first_doubt = first_doubt.min(len);
            if self.search.is_spent() {
                break;
            }
        }
        Ok((first_doubt.checked_sub(1), witness))
    }

    pub(super) fn from(&mut self, root: &RowPosition) -> Result<Finding> {
        let longest = root.row().len() + self.most_growth;
        let fresh = self.search.followers(root, |it| it.row().len() <= longest)?;
        let Some(mut fresh) = fresh else { return Ok(Finding::TooLarge) };
        fresh.sort_by_cached_key(|it| (it.row().len(), it.row().cells().collect::<Vec<_>>()));
        for position in &fresh {
            let value = self.search.solver.value(position)?;
            if !(self.is_expected)(&value) {
                return Ok(Finding::Other((position.to_string(), value)));
            }
        }
        self.search.settle(fresh);
        Ok(Finding::Expected)
    }
}

/// Rows of up to this many cells have few followers, unless moves lengthen them.
fn always_searched(game: &RowGame) -> usize {
    let can_lengthen = game.syntax().moves.iter().any(|written| written.sides.can_lengthen());
    if can_lengthen { 0 } else { SEARCHED_POSITIONS.ilog(game.cells().len().max(2)) as usize }
}

/// The values of rows that are asked for one by one.
pub(crate) struct RowValues {
    game: RowGame,
    search: RowSearch,
    always_searched: usize,
    /// The first row that was found to be no number.
    pub(super) no_number: Option<RowPosition>,
}

impl RowValues {
    pub(super) fn new(game: &RowGame, budget: &Budget) -> Self {
        let search = RowSearch::new(game, |_| true, SEARCHED_POSITIONS, budget);
        Self { game: game.clone(), search, always_searched: always_searched(game), no_number: None }
    }

    /// Whether the first row is at least the second, if search can find out.
    pub(super) fn compare(&mut self, [high, low]: &Pair) -> Result<Option<bool>> {
        Ok(self.of_sum(high)?.zip(self.of_sum(low)?).map(|(high, low)| high >= low))
    }

    pub(super) fn witness(&mut self, cells: &[u8]) -> Result<Option<Witness>> {
        let (file, gap) = (self.game.syntax(), self.game.syntax().gap());
        let text = file.spell(cells.iter().map(|&cell| if Some(cell) == gap { 0 } else { cell }));
        Ok(self.of_sum(cells)?.map(|value| (super::tidied(&text), value)))
    }

    /// The value of a row that may have gaps, unless it has too many followers.
    pub(super) fn of_sum(&mut self, cells: &[u8]) -> Result<Option<Game>> {
        let (mut sum, gap) = (Game::ZERO, self.game.syntax().gap());
        for part in cells.split(|&cell| Some(cell) == gap) {
            let row = self.game.row(part);
            if part.len() > self.always_searched
                && matches!(self.search.from(&row)?, Finding::TooLarge)
            {
                return Ok(None);
            }
            let value = self.search.solver().value(&row)?;
            if !value.is_number() {
                self.no_number.get_or_insert(row);
            }
            sum += value;
        }
        Ok(Some(sum))
    }
}

/// The rows that a test's replies can reach from B, and from A.
pub(super) fn replies(
    game: &RowGame,
    test: Test,
    pair: &Found,
    budget: &Budget,
) -> Result<[Vec<Vec<u8>>; 2]> {
    let rows = |row: &[u8], player| match test.has_reply_by(player) {
        true => game
            .row(row)
            .options_within(player, budget)
            .map(|it| Ok(it?.row().as_slice().to_vec()))
            .collect(),
        false => Result::Ok(vec![row.to_vec()]),
    };
    Ok([rows(&pair.first, Player::Left)?, rows(&pair.second, Player::Right)?])
}
