//! When the values of single heaps, having repeated for a while, must repeat for ever.

use crate::budget::Budget;
use crate::error::{Error, Result};

/// What the theorems need to know of a game in which a move takes tokens from one heap, and whether it
/// may do so depends only on how many it takes, and on how many heaps it leaves.
///
/// Let heaps n and n + p be equal for each n in a range that starts at n₀ ≥ 1, and let a move take at
/// most t tokens. Then they are equal for every n ≥ n₀, if the range ends no sooner than:
///
/// - n₀ + t, where no move splits a heap. Each later heap has its options among the t before it. That
///   holds for outcomes too.
/// - 2n₀ + p + t, where a move may leave two heaps. The larger of the two is then within the period.
///   This is the theorem of Guy and Smith (1956), whose proof serves for partizan games too.
///
/// ```
/// use cgt_core::Budget;
/// use cgt_core::theory::{HeapMoves, Periodicity};
///
/// let take_one_or_two = HeapMoves { most_taken: 2, splits: false };
/// let found = take_one_or_two.periodicity(0, &[0, 1, 2, 0, 1, 2], &Budget::unlimited())?;
/// assert_eq!(found, Periodicity::Proved { period: 3, preperiod: 0, checked: 1..3 });
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeapMoves {
    /// The most tokens that one move takes.
    pub most_taken: u64,
    /// Whether a move may leave two heaps.
    pub splits: bool,
}

/// What some terms prove.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Periodicity {
    /// The terms repeat for ever.
    Proved {
        /// The least period.
        period: u64,
        /// The least heap, among those given, from which it holds.
        preperiod: u64,
        /// The heaps that the theorem needs to equal those one period later.
        checked: std::ops::Range<u64>,
    },
    /// No proof can end before this heap.
    NeedsHeap(u64),
}

impl HeapMoves {
    /// What follows from the terms of the heaps from `first` on.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn periodicity<T: Eq>(
        self,
        first: u64,
        terms: &[T],
        budget: &Budget,
    ) -> Result<Periodicity> {
        let end = first.saturating_add(terms.len() as u64);
        let checked = |period: u64, preperiod: u64| {
            let start = preperiod.max(1);
            let further = if self.splits { start.saturating_add(period) } else { 0 };
            start..start.saturating_add(further).saturating_add(self.most_taken.max(1))
        };
        // A period longer than the terms has no evidence yet.
        let longest = (terms.len() as u64).max(1);
        let mut needed = checked(longest, first).end.saturating_add(longest);
        let found = find_repeats(terms, budget, |period, count| {
            let preperiod = first.saturating_add((terms.len() - period - count) as u64);
            let period = period as u64;
            let checked = checked(period, preperiod);
            needed = needed.min(checked.end.saturating_add(period));
            // The largest number stands for any that is past it.
            (needed <= end && needed < u64::MAX).then_some(Periodicity::Proved {
                period,
                preperiod,
                checked,
            })
        })?;
        Ok(found.unwrap_or(Periodicity::NeedsHeap(needed - 1)))
    }
}

/// Shows `visit` each distance from 1, with how many terms at the end equal the one that far before
/// them, until it finds something. This is the Z algorithm, which takes linear time.
///
/// # Errors
/// If the budget runs out.
pub fn find_repeats<T: Eq, Found>(
    terms: &[T],
    budget: &Budget,
    mut visit: impl FnMut(usize, usize) -> Option<Found>,
) -> Result<Option<Found>> {
    let from_end = |place: usize| &terms[terms.len() - 1 - place];
    let (mut counts, mut window) = (vec![0_u32], 0..0);
    for distance in 1..terms.len() {
        let known =
            if distance < window.end { counts[distance - window.start] as usize } else { 0 };
        let mut count = known.min(window.end.saturating_sub(distance));
        while distance + count < terms.len() && from_end(count) == from_end(distance + count) {
            count += 1;
        }
        let too_many = |_| Error::limit("the number of terms", u32::MAX);
        budget.push(&mut counts, count.try_into().map_err(too_many)?)?;
        if distance + count > window.end {
            window = distance..distance + count;
        }
        if let Some(found) = visit(distance, count) {
            return Ok(Some(found));
        }
    }
    Ok(None)
}
