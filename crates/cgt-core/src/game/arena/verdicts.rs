//! A bounded cache of comparisons, at one word each, that threads share without a lock.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};

use super::growing::Growing;
use super::word::{CODE_BITS, Packed, SPREAD_BITS, Short};
use crate::budget::Budget;
use crate::error::Result;
use crate::platform::prefetch;

const LEAD_BITS: u32 = SPREAD_BITS + 1;

/// An entry holds all of its question but so many bits, which follow from the bucket that it is in.
/// So a hit is never a mere collision of hashes.
const IMPLIED_BITS: u32 = 2 * CODE_BITS + LEAD_BITS - (u64::BITS - 2);
const FEWEST_BUCKETS: usize = 1 << IMPLIED_BITS;
const MOST_BUCKETS: usize = 1 << 21;
const GROWTH: usize = 4;

/// One cache line. An entry is 0, or a question, then a 1, then the answer.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([AtomicU64; 8]);

#[derive(Default)]
pub(super) struct Verdicts {
    buckets: Growing<Bucket>,
    /// How many entries have been overwritten since the cache last grew.
    lost: AtomicUsize,
    is_growing: AtomicBool,
}

/// Whether `high + lead >= low`.
#[derive(Clone, Copy)]
pub(super) struct Question {
    /// The entry for a yes.
    yes: u64,
    hash: u64,
}

impl Question {
    #[inline]
    pub(super) fn new(high: Packed, lead: Short, low: Packed) -> Self {
        let codes = u64::from(high.code) << CODE_BITS | u64::from(low.code);
        let held = codes << (LEAD_BITS - IMPLIED_BITS) | lead.bits() >> IMPLIED_BITS;
        Self::of_parts(held << 2 | 0b11, lead.bits())
    }

    #[inline]
    fn of_parts(yes: u64, implied: u64) -> Self {
        let product = u128::from(yes) * 0x9E37_79B9_7F4A_7C15;
        #[expect(clippy::cast_possible_truncation, reason = "the halves are folded together")]
        let mixed = product as u64 ^ (product >> 64) as u64;
        let mixed = mixed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        Self { yes, hash: mixed ^ implied & ((1 << IMPLIED_BITS) - 1) }
    }

    fn of_entry(entry: u64, bucket: usize) -> Self {
        Self::of_parts(entry | 1, Self::of_parts(entry | 1, 0).hash ^ bucket as u64)
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "only the low bits are wanted")]
    fn bucket(self, buckets: &[Bucket]) -> Option<&Bucket> {
        buckets.get(self.hash as usize & buckets.len().wrapping_sub(1))
    }
}

impl Verdicts {
    #[inline]
    pub(super) fn expect(&self, question: Question) {
        if let Some(bucket) = question.bucket(self.buckets.get()) {
            prefetch(bucket);
        }
    }

    #[inline]
    pub(super) fn get(&self, question: Question) -> Option<bool> {
        let entries = question.bucket(self.buckets.get())?.0.iter().map(|it| it.load(Relaxed));
        // With no early exit, there is no branch to mispredict.
        let nearest = entries.fold(u64::MAX, |nearest, entry| nearest.min(entry ^ question.yes));
        (nearest <= 1).then_some(nearest == 0)
    }

    #[inline]
    pub(super) fn set(&self, question: Question, answer: bool, budget: &Budget) -> Result<()> {
        let buckets = self.buckets.get();
        let entry = question.yes ^ u64::from(!answer);
        let has_lost = question.bucket(buckets).is_none_or(|bucket| bucket.insert(entry));
        let tolerated = buckets.len() / 8;
        let is_due = has_lost
            && buckets.len() < MOST_BUCKETS
            && self.lost.fetch_add(1, Relaxed) >= tolerated
            && !self.is_growing.swap(true, Relaxed);
        if !is_due {
            return Ok(());
        }
        let grown = self.grow(buckets, budget);
        self.lost.store(0, Relaxed);
        self.is_growing.store(false, Relaxed);
        grown
    }

    /// Entries that other threads add meanwhile may be lost, as any entry may.
    #[cold]
    fn grow(&self, old: &[Bucket], budget: &Budget) -> Result<()> {
        let new = budget.defaults(FEWEST_BUCKETS.max(old.len() * GROWTH))?;
        for (place, bucket) in old.iter().enumerate() {
            for entry in bucket.0.iter().map(|it| it.load(Relaxed)).filter(|&entry| entry != 0) {
                Question::of_entry(entry, place).bucket(&new).map(|bucket| bucket.insert(entry));
            }
        }
        self.buckets.replace(new);
        Ok(())
    }
}

impl Bucket {
    /// Says whether the entry took the place of another.
    #[inline]
    fn insert(&self, entry: u64) -> bool {
        let used = self.0.iter().filter(|it| it.load(Relaxed) != 0).count();
        let at_random = (entry ^ self.0[0].load(Relaxed)).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 61;
        self.0.get(used).unwrap_or(&self.0[at_random as usize]).store(entry, Relaxed);
        used == self.0.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::algebra::Number;
    use crate::number::Dyadic;

    /// Questions that differ in few bits, in any field, while the cache grows and loses entries.
    #[test]
    fn an_answer_is_only_ever_given_to_its_own_question() -> Result<()> {
        let (verdicts, budget, mut dice) =
            (Verdicts::default(), Budget::unlimited(), fastrand::Rng::with_seed(1));
        let (mut truths, mut hits) = (ahash::AHashMap::new(), 0);
        for _ in 0..400_000 {
            let [high, low, lead] = [CODE_BITS, CODE_BITS, LEAD_BITS].map(|bits| {
                (0..bits / 17 + 1)
                    .fold(0_u32, |all, _| all | u32::from(dice.u8(..4) > 0) << dice.u32(..bits))
            });
            let shape = |code| Packed { code, spread: Short::ZERO };
            let short = Short::of(&Dyadic::new(lead, 10)).unwrap();
            let question = Question::new(shape(high), short, shape(low));
            let known = truths.get(&(high, low, lead)).copied();
            match verdicts.get(question) {
                Some(answer) => {
                    assert_eq!(Some(answer), known);
                    hits += 1;
                }
                None => {
                    let truth = *truths.entry((high, low, lead)).or_insert(dice.bool());
                    verdicts.set(question, truth, &budget)?;
                }
            }
        }
        let repeats = 400_000 - truths.len();
        assert!(verdicts.buckets.get().len() > 16 * FEWEST_BUCKETS);
        assert!(repeats > 10_000 && hits > repeats * 9 / 10, "{hits} of {repeats}");
        Ok(())
    }
}
