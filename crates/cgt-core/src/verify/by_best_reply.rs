//! Counting the pairs of a position whose options and replies are all numbers.
//!
//! Numbers are totally ordered, so the best reply to each option decides its pairs, and the pairs
//! that fail can be counted by sorting. Nothing but the definitions of F1 and F2 is used.

use super::pair::{Contested, PairCounts};
use crate::budget::Budget;
use crate::error::Result;
use crate::player::{ByPlayer, Player};
use crate::solve::Score;

/// So few pairs are quicker to visit than to sift.
const FEW_TO_SIFT: usize = 100;

/// Visiting this many pairs takes about as long as sorting one option.
const PAIRS_PER_SORTED: usize = 24;

/// A number as one player sees it, so that more is better for either.
pub(crate) trait Worth: Copy + Ord {
    fn at_least(self, other: Self) -> bool;

    /// Whether this is at least as good, for its player, as the opponent's worth is for the same.
    fn beats(self, opponents: Self) -> bool;
}

impl Worth for Score {
    #[inline]
    fn at_least(self, other: Self) -> bool {
        self.at_least(other)
    }

    #[inline]
    fn beats(self, opponents: Self) -> bool {
        self.beats(opponents)
    }
}

/// A number's place among those of one position, negated for Right.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(i64);

impl Rank {
    /// Worse than any move, even when added to another rank.
    const NO_MOVE: Self = Self(i64::MIN / 2);
}

impl Worth for Rank {
    fn at_least(self, other: Self) -> bool {
        self >= other
    }

    fn beats(self, opponents: Self) -> bool {
        self.0 + opponents.0 >= 0
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Scored<W = Score> {
    /// The option, for the player who moves to it.
    pub(super) value: W,
    /// The best reply, for the opponent.
    pub(super) reply: W,
}

pub(super) type Options<W = Score> = ByPlayer<Vec<Scored<W>>>;

impl<W: Worth> Scored<W> {
    #[inline]
    pub(super) fn f1(self, other: Self) -> bool {
        other.reply.at_least(self.value) | self.reply.at_least(other.value)
    }

    #[inline]
    pub(super) fn f2(self, other: Self) -> bool {
        self.reply.beats(other.reply)
    }
}

/// The options with each value replaced by its rank, if all values are numbers.
pub(super) fn ranked(
    options: &ByPlayer<Vec<Contested>>,
    budget: &Budget,
) -> Result<Option<Options<Rank>>> {
    let values = || options.left.iter().chain(&options.right).flat_map(Contested::values);
    if !values().all(|value| value.is_number()) {
        return Ok(None);
    }
    let mut numbers = budget.collect(values().map(|value| value.centre()).zip(0..).map(Ok))?;
    numbers.sort_unstable_by_key(|&(number, _)| number);
    let mut ranks = budget.filled(0_i64, numbers.len())?;
    for (equal, rank) in numbers.chunk_by(|a, b| a.0 == b.0).zip(0..) {
        equal.iter().for_each(|&(_, place)| ranks[place] = rank);
    }
    let mut ranks = ranks.into_iter();
    let mut next = |player: Player| ranks.next().map(|rank| Rank(player.signed(rank)));
    let scored = ByPlayer::try_from_fn(|mover| {
        budget.collect(options[mover].iter().map(|option| {
            let value = next(mover).expect("each value has a rank");
            let reply = option.replies.iter().filter_map(|_| next(mover.opponent())).max();
            Ok(Scored { value, reply: reply.unwrap_or(Rank::NO_MOVE) })
        }))
    });
    scored.map(Some)
}

/// `suspects` is scratch space.
pub(super) fn count<W: Worth>(
    options: &Options<W>,
    suspects: &mut Options<W>,
    budget: &Budget,
) -> Result<PairCounts> {
    let all = pairs(options);
    if all <= FEW_TO_SIFT as u64 {
        let (mut f1, mut f2) = (0, 0);
        for &left in &options.left {
            for &right in &options.right {
                f1 += u64::from(left.f1(right));
                f2 += u64::from(left.f2(right));
            }
        }
        return Ok(PairCounts { all, f1, f2 });
    }
    let hardest = ByPlayer::from_fn(|player| hardest(&options[player]));

    sift(options, hardest, suspects, Scored::f1);
    let not_f1 = match is_worth_sorting(suspects) {
        true => sorted_not_f1(suspects, budget)?,
        false => failures(suspects, Scored::f1),
    };
    sift(options, hardest, suspects, Scored::f2);
    let not_f2 = match is_worth_sorting(suspects) {
        true => sorted_not_f2(suspects, budget)?,
        false => failures(suspects, Scored::f2),
    };
    Ok(PairCounts { all, f1: all - not_f1, f2: all - not_f2 })
}

fn pairs<W>(options: &Options<W>) -> u64 {
    options.left.len() as u64 * options.right.len() as u64
}

fn is_worth_sorting<W>(options: &Options<W>) -> bool {
    pairs(options) > ((options.left.len() + options.right.len()) * PAIRS_PER_SORTED) as u64
}

/// The best value with the worst reply, of some options. A better value or a worse reply never
/// helps a pair, so what meets a property with this meets it with each of them.
fn hardest<W: Worth>(options: &[Scored<W>]) -> Scored<W> {
    options.iter().fold(options[0], |hardest, option| Scored {
        value: hardest.value.max(option.value),
        reply: hardest.reply.min(option.reply),
    })
}

/// Finds the options that may be in a pair that fails. Most often there are few.
fn sift<W: Worth>(
    options: &Options<W>,
    hardest: ByPlayer<Scored<W>>,
    suspects: &mut Options<W>,
    meets: impl Fn(Scored<W>, Scored<W>) -> bool,
) {
    for player in Player::BOTH {
        let (rival, suspects) = (hardest[player.opponent()], &mut suspects[player]);
        suspects.resize(options[player].len(), rival);
        // A branch here could not be predicted.
        let mut kept = 0;
        for &option in &options[player] {
            suspects[kept] = option;
            kept += usize::from(!meets(option, rival));
        }
        suspects.truncate(kept);
        if kept == 0 {
            return;
        }
    }
}

fn failures<W: Worth>(options: &Options<W>, meets: impl Fn(Scored<W>, Scored<W>) -> bool) -> u64 {
    let with =
        |&left| options.right.iter().map(|&right| u64::from(!meets(left, right))).sum::<u64>();
    options.left.iter().map(with).sum()
}

/// A pair fails F1 if each option is better for its player than the player's reply to the other.
fn sorted_not_f1<W: Worth>(options: &mut Options<W>, budget: &Budget) -> Result<u64> {
    let ByPlayer { left: lefts, right: rights } = options;
    lefts.sort_unstable_by_key(|left| left.value);
    rights.sort_unstable_by_key(|right| right.reply);
    let mut values = budget.collect(rights.iter().map(|right| Ok(right.value)))?;
    values.sort_unstable();
    let better_than = |worth: W| values.len() - values.partition_point(|&value| value <= worth);

    // Right's options to which Left has no reply as good as her option, with his best first.
    let mut unanswered = PrefixCounts(budget.filled(0, rights.len())?);
    let (mut waiting, mut failures) = (rights.iter().peekable(), 0);
    for left in lefts {
        budget.check()?;
        while let Some(right) = waiting.next_if(|right| right.reply < left.value) {
            unanswered.add(better_than(right.value));
        }
        failures += unanswered.before(better_than(left.reply));
    }
    Ok(failures)
}

fn sorted_not_f2<W: Worth>(options: &mut Options<W>, budget: &Budget) -> Result<u64> {
    options.right.sort_unstable_by_key(|right| right.reply);
    options.left.iter().try_fold(0, |failures, left| {
        budget.check()?;
        Ok(failures + options.right.partition_point(|&right| !left.f2(right)) as u64)
    })
}

/// A Fenwick tree: how many items have been added at the places before any one.
struct PrefixCounts(Vec<u64>);

impl PrefixCounts {
    fn add(&mut self, mut place: usize) {
        while let Some(count) = self.0.get_mut(place) {
            *count += 1;
            place |= place + 1;
        }
    }

    fn before(&self, mut end: usize) -> u64 {
        let mut total = 0;
        while end > 0 {
            total += self.0[end - 1];
            end &= end - 1;
        }
        total
    }
}
