//! The pairs of one position, counted in whichever way suits their values.

use super::by_best_reply::{self, Options};
use super::by_table;
use super::pair::{Contested, PairCounts, f1_reply, f2_replies};
use crate::budget::Budget;
use crate::error::Result;
use crate::player::ByPlayer;

/// So few pairs are quicker to visit than to rank or to tabulate.
const FEW_PAIRS: u64 = 32;

/// Every option of one position, with what the opponent can do after it.
pub(crate) enum PairTests {
    /// All values are small numbers, so the best reply decides a pair.
    Numbers(Options),
    Games(ByPlayer<Vec<Contested>>),
}

impl Default for PairTests {
    fn default() -> Self {
        Self::Numbers(ByPlayer::default())
    }
}

impl PairTests {
    /// Whether Left's option number `left` and Right's number `right` meet F1.
    #[inline]
    pub(crate) fn f1(&self, left: usize, right: usize, budget: &Budget) -> Result<bool> {
        match self {
            Self::Numbers(options) => Ok(options.left[left].f1(options.right[right])),
            Self::Games(options) => Ok(f1_reply(pair(options, left, right), budget)?.is_some()),
        }
    }

    #[inline]
    pub(crate) fn f2(&self, left: usize, right: usize, budget: &Budget) -> Result<bool> {
        match self {
            Self::Numbers(options) => Ok(options.left[left].f2(options.right[right])),
            Self::Games(options) => Ok(f2_replies(pair(options, left, right), budget)?.is_some()),
        }
    }

    /// `scratch` is space that is reused from one position to the next.
    pub(super) fn count(&self, scratch: &mut Options, budget: &Budget) -> Result<PairCounts> {
        match self {
            Self::Numbers(options) => by_best_reply::count(options, scratch, budget),
            Self::Games(options) => count_games(options, budget),
        }
    }
}

fn count_games(options: &ByPlayer<Vec<Contested>>, budget: &Budget) -> Result<PairCounts> {
    let all = options.left.len() as u64 * options.right.len() as u64;
    if all > FEW_PAIRS {
        if let Some(ranked) = by_best_reply::ranked(options, budget)? {
            return by_best_reply::count(&ranked, &mut Options::default(), budget);
        }
        if let Some(counts) = by_table::count(options, budget)? {
            return Ok(counts);
        }
    }
    let mut counts = PairCounts { all, f1: 0, f2: 0 };
    for left in &options.left {
        budget.check()?;
        for right in &options.right {
            counts.f1 += u64::from(f1_reply(ByPlayer { left, right }, budget)?.is_some());
            counts.f2 += u64::from(f2_replies(ByPlayer { left, right }, budget)?.is_some());
        }
    }
    Ok(counts)
}

fn pair(options: &ByPlayer<Vec<Contested>>, left: usize, right: usize) -> ByPlayer<&Contested> {
    ByPlayer { left: &options.left[left], right: &options.right[right] }
}
