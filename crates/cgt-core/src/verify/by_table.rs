//! Counting the pairs of a position whose options have many replies in common, as nimbers do.
//!
//! Each distinct reply is compared once with each option and each opposing reply. A pair is then
//! judged on sets of bits.

use indexmap::IndexSet;

use super::bits::Bits;
use super::pair::{Contested, PairCounts};
use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::player::{ByPlayer, Player};

/// A table makes all its comparisons, while a visit stops at the first reply that will do. So the
/// table must need this many times fewer than the visits might.
const LEAST_SAVING: u128 = 4;

/// One player's replies to all the opponent's options.
struct Replies<'a> {
    player: Player,
    distinct: IndexSet<&'a Game, ahash::RandomState>,
    /// For each of those options, the places of its replies.
    places: Vec<Vec<usize>>,
}

impl<'a> Replies<'a> {
    fn new(player: Player, opponents: &'a [Contested], budget: &Budget) -> Result<Self> {
        let mut distinct = IndexSet::default();
        let places = budget.collect(opponents.iter().map(|option| {
            Ok(option.replies.iter().map(|reply| distinct.insert_full(reply).0).collect())
        }))?;
        Ok(Self { player, distinct, places })
    }

    /// For each of the opponent's options, the marks that some reply to it is as good as.
    fn reach(&self, marks: &[&Game], budget: &Budget) -> Result<Vec<Bits>> {
        let of_reply = budget.collect(self.distinct.iter().map(|reply| {
            let mut reached = Bits::new(marks.len(), []);
            for (place, mark) in marks.iter().enumerate() {
                if reply.as_good_for(self.player, mark, budget)? {
                    reached.insert(place);
                }
            }
            Ok(reached)
        }))?;
        budget.collect(self.places.iter().map(|places| {
            let mut reached = Bits::new(marks.len(), []);
            places.iter().for_each(|&place| reached.insert_all(&of_reply[place]));
            Ok(reached)
        }))
    }
}

/// The counts, unless visiting each pair is likely to be quicker.
pub(super) fn count(
    options: &ByPlayer<Vec<Contested>>,
    budget: &Budget,
) -> Result<Option<PairCounts>> {
    let replies =
        ByPlayer::try_from_fn(|player| Replies::new(player, &options[player.opponent()], budget))?;
    let comparisons = |count: fn(&Replies<'_>) -> usize| {
        let [left, right] = Player::BOTH.map(|player| count(&replies[player]) as u128);
        left * options.left.len() as u128 + right * options.right.len() as u128 + left * right
    };
    let in_table = comparisons(|replies| replies.distinct.len());
    if in_table * LEAST_SAVING > comparisons(|replies| replies.places.iter().map(Vec::len).sum()) {
        return Ok(None);
    }

    let own_options = ByPlayer::try_from_fn(|player| {
        let values = Vec::from_iter(options[player].iter().map(|option| &option.value));
        replies[player].reach(&values, budget)
    })?;
    let right_replies = Vec::from_iter(replies.right.distinct.iter().copied());
    let outdone = replies.left.reach(&right_replies, budget)?;
    let all = options.left.len() as u64 * options.right.len() as u64;
    let mut counts = PairCounts { all, f1: 0, f2: 0 };
    for (left, places) in replies.right.places.iter().enumerate() {
        budget.check()?;
        let answers = Bits::new(right_replies.len(), places.iter().copied());
        for (right, outdone) in outdone.iter().enumerate() {
            let f1 =
                own_options.left[right].contains(left) | own_options.right[left].contains(right);
            counts.f1 += u64::from(f1);
            counts.f2 += u64::from(outdone.meets(&answers));
        }
    }
    Ok(Some(counts))
}
