//! F1 and F2, by value, for one pair.

use std::iter;
use std::ops::AddAssign;

use crate::budget::Budget;
use crate::error::Result;
use crate::game::{Game, keep_undominated};
use crate::player::{ByPlayer, Player};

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
