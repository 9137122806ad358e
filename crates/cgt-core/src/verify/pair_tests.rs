//! F1 and F2, by value, for the pairs of one position.

use std::ops::AddAssign;

use crate::budget::Budget;
use crate::error::Result;
use crate::game::{Game, keep_undominated};
use crate::player::{ByPlayer, Player};
use crate::search::Score;

/// Every option of one position, with what the opponent can do after it.
pub(crate) enum PairTests {
    /// All values are small numbers, so the best reply decides a pair.
    Numbers(ByPlayer<Vec<Scored>>),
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

#[derive(Clone, Copy)]
pub(crate) struct Scored {
    /// The option, for the player who moves to it.
    pub(super) value: Score,
    /// The best reply, for the opponent.
    pub(super) reply: Score,
}

impl Scored {
    #[inline]
    fn f1(self, other: Self) -> bool {
        other.reply.at_least(self.value) | self.reply.at_least(other.value)
    }

    #[inline]
    fn f2(self, other: Self) -> bool {
        self.reply.beats(other.reply)
    }
}

/// An option's value, and the undominated values of the replies. A reply that meets F1 or F2 can
/// be swapped for one that dominates it, so the others are not needed.
#[derive(Clone, Debug)]
pub(crate) struct Contested {
    value: Game,
    replies: Vec<Game>,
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

    pub(super) fn count(&self, budget: &Budget) -> Result<PairCounts> {
        let (mut f1, mut f2) = (0, 0);
        let (lefts, rights) = match self {
            Self::Numbers(options) => {
                for &left in &options.left {
                    budget.check()?;
                    for &right in &options.right {
                        f1 += u64::from(left.f1(right));
                        f2 += u64::from(left.f2(right));
                    }
                }
                (options.left.len(), options.right.len())
            }
            Self::Games(options) => {
                for left in 0..options.left.len() {
                    budget.check()?;
                    for right in 0..options.right.len() {
                        f1 += u64::from(self.f1(left, right, budget)?);
                        f2 += u64::from(self.f2(left, right, budget)?);
                    }
                }
                (options.left.len(), options.right.len())
            }
        };
        Ok(PairCounts { all: lefts as u64 * rights as u64, f1, f2 })
    }
}

fn pair(options: &ByPlayer<Vec<Contested>>, left: usize, right: usize) -> ByPlayer<&Contested> {
    ByPlayer { left: &options.left[left], right: &options.right[right] }
}
