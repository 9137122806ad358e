//! The search for a row that is no number, which stops at the same point on every machine.

use ahash::{AHashSet, RandomState};
use cgt_core::kit::{Long, Row};
use cgt_core::{Budget, Game, Player, Position, Result, Solver};
use cgt_rules::{Rules, RulesPosition};
use indexmap::IndexSet;

/// The most positions that one search for a row that is no number visits.
pub const SEARCHED_POSITIONS: usize = 100_000;

/// A search also stops at this many matches of moves for each position that it may visit. A move
/// with many runs can match in millions of ways, and reach few rows.
const MATCHES_PER_POSITION: usize = 200;

/// With one kind of cell, the positions alone would let rows get too long to handle.
const LONGEST_ROW: usize = 200;

/// Play is not followed once it has made a row this much longer than any one move could.
const MOST_GROWTH: usize = 64;

/// A row that is no number, and its value.
pub(crate) type Witness = (String, Game);

/// What a search makes of a row and its followers.
pub(crate) enum Finding {
    Numbers,
    /// The shortest that is no number, with its value.
    NoNumber(String, Game),
    /// There are too many, or they are too long.
    TooLarge,
}

pub(crate) struct Search {
    pub(crate) solver: Solver,
    /// Rows whose followers are all numbers.
    settled: AHashSet<Long>,
    remaining: usize,
    remaining_matches: usize,
    most_growth: usize,
}

impl Search {
    pub(crate) fn new(rules: &Rules, positions: usize, budget: &Budget) -> Self {
        budget.begin_counting("positions", "solved", None);
        let longest_side = rules.syntax().moves.iter().map(|written| written.after.len()).max();
        Self {
            solver: Solver::new(budget),
            settled: AHashSet::new(),
            remaining: positions,
            remaining_matches: positions * MATCHES_PER_POSITION,
            most_growth: MOST_GROWTH + longest_side.unwrap_or(0),
        }
    }

    /// Tries the rows by length. Gives the greatest length up to which all are numbers, and a row
    /// that is none.
    pub(crate) fn by_length(mut self, rules: &Rules) -> Result<(Option<usize>, Option<Witness>)> {
        let (mut first_doubt, mut witness) = (LONGEST_ROW + 1, None::<Witness>);
        for root in rules.rows() {
            let len = root.row().len();
            // Where rows grow, a later root may be shorter than the follower that was found.
            if len > LONGEST_ROW || witness.as_ref().is_some_and(|(row, _)| row.len() <= len) {
                break;
            }
            match self.from(&root) {
                Ok(Finding::Numbers) => continue,
                Ok(Finding::TooLarge) => {}
                Ok(Finding::NoNumber(row, value)) => {
                    witness = witness.into_iter().chain([(row, value)]).min_by_key(|it| it.0.len());
                }
                Err(_) if witness.is_some() => break,
                Err(error) => return Err(error),
            }
            first_doubt = first_doubt.min(len);
            if self.remaining == 0 || self.remaining_matches == 0 {
                break;
            }
        }
        Ok((first_doubt.checked_sub(1), witness))
    }

    pub(crate) fn from(&mut self, root: &RulesPosition) -> Result<Finding> {
        let Some(mut fresh) = self.unsettled_followers(root)? else { return Ok(Finding::TooLarge) };
        fresh.sort_by_cached_key(|it| (it.row().len(), it.row().cells().collect::<Vec<_>>()));
        for position in &fresh {
            let value = self.solver.value(position)?;
            if !value.is_number() {
                return Ok(Finding::NoNumber(position.to_string(), value));
            }
        }
        self.settled.extend(fresh.iter().map(|position| position.row().clone()));
        Ok(Finding::Numbers)
    }

    fn unsettled_followers(&mut self, root: &RulesPosition) -> Result<Option<Vec<RulesPosition>>> {
        let longest = root.row().len() + self.most_growth;
        let mut fresh = IndexSet::<RulesPosition, RandomState>::default();
        let mut next = 0;
        let mut is_within_bounds = |step: Option<RulesPosition>, fresh: &mut IndexSet<_, _>| {
            self.solver.budget().check()?;
            let Some(remaining) = self.remaining_matches.checked_sub(1) else { return Ok(false) };
            self.remaining_matches = remaining;
            let Some(position) = step else { return Ok(true) };
            if self.settled.contains(position.row()) || fresh.contains(&position) {
                return Result::Ok(true);
            }
            let fits = self.remaining > 0 && position.row().len() <= longest;
            self.remaining = self.remaining.saturating_sub(1);
            fresh.insert(position);
            Ok(fits)
        };
        if !is_within_bounds(Some(root.clone()), &mut fresh)? {
            return Ok(None);
        }
        while let Some(position) = fresh.get_index(next).cloned() {
            for step in Player::BOTH.into_iter().flat_map(|player| position.paced_options(player)) {
                if !is_within_bounds(step, &mut fresh)? {
                    return Ok(None);
                }
            }
            next += 1;
        }
        Ok(Some(fresh.into_iter().collect()))
    }
}
