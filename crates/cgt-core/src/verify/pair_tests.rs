//! F1 and F2, by value, for the pairs of one position.

use std::iter;
use std::ops::AddAssign;

use super::by_best_reply::{self, Options};
use super::by_table;
use crate::budget::Budget;
use crate::error::Result;
use crate::game::{Game, keep_undominated};
use crate::player::{ByPlayer, Player};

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

/// How many pairs there are, and how many of them meet each property.
#[derive(Clone, Copy, Default)]
pub(crate) struct PairCounts {
    pub(crate) all: u64,
    pub(super) f1: u64,
    pub(super) f2: u64,
}

impl AddAssign for PairCounts {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = Self { all: self.all + other.all, f1: self.f1 + other.f1, f2: self.f2 + other.f2 };
    }
}

/// An option's value, and the undominated values of the replies. A reply that meets F1 or F2 can
/// be swapped for one that dominates it, so the others are not needed.
#[derive(Clone, Debug)]
pub(crate) struct Contested {
    pub(super) value: Game,
    pub(super) replies: Vec<Game>,
}

impl Contested {
    pub(super) fn new(
        value: Game,
        mut replies: Vec<Game>,
        replier: Player,
        budget: &Budget,
    ) -> Result<Self> {
        keep_undominated(&mut replies, replier, budget)?;
        Ok(Self { value, replies })
    }

    /// The option's value, and then those of the replies.
    pub(super) fn values(&self) -> impl Iterator<Item = &Game> {
        iter::once(&self.value).chain(&self.replies)
    }
}

/// The player and the value of a reply that meets F1.
pub(super) fn f1_reply<'a>(
    pair: ByPlayer<&'a Contested>,
    budget: &Budget,
) -> Result<Option<(Player, &'a Game)>> {
    for player in Player::BOTH {
        for reply in &pair[player.opponent()].replies {
            budget.check()?;
            if reply.as_good_for(player, &pair[player].value, budget)? {
                return Ok(Some((player, reply)));
            }
        }
    }
    Ok(None)
}

/// The values of each player's reply, where two meet F2.
pub(super) fn f2_replies<'a>(
    pair: ByPlayer<&'a Contested>,
    budget: &Budget,
) -> Result<Option<ByPlayer<&'a Game>>> {
    for left in &pair.right.replies {
        for right in &pair.left.replies {
            budget.check()?;
            if left.at_least(right, budget)? {
                return Ok(Some(ByPlayer { left, right }));
            }
        }
    }
    Ok(None)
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
