//! Parallel passes over a family, with results that do not depend on how the work was split.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use super::class::CLASSES;
use super::pair::PairCounts;
use crate::budget::Budget;
use crate::error::Result;

/// The positions of the least height that have been offered.
///
/// Ties are broken by their texts, but only at the end: a long line of play may be offered from the
/// top down, and printing each of its positions would take quadratic time.
#[derive(Default)]
pub(crate) struct Lowest {
    height: u64,
    indices: Vec<usize>,
}

impl Lowest {
    /// Whether a position of this height could be smaller than any offered so far.
    #[inline]
    pub(super) fn is_open_to(&self, height: u64) -> bool {
        self.indices.is_empty() || height <= self.height
    }

    #[inline]
    pub(super) fn offer(&mut self, index: usize, height: u64) {
        if self.is_open_to(height) {
            if std::mem::replace(&mut self.height, height) > height {
                self.indices.clear();
            }
            self.indices.push(index);
        }
    }

    fn merge(&mut self, other: Self) {
        other.indices.into_iter().for_each(|index| self.offer(index, other.height));
    }

    /// The smallest: the one with the shortest text, and then the first text.
    pub(crate) fn index(&self, text: &dyn Fn(usize) -> Result<String>) -> Result<Option<usize>> {
        let mut least = None;
        for &index in &self.indices {
            let text = text(index)?;
            least = least.into_iter().chain([(text.len(), text, index)]).min();
        }
        Ok(least.map(|(.., index)| index))
    }
}

/// What one pass over a family finds. A pass fills in only the fields that it is about.
#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) pairs: PairCounts,
    pub(super) not_f1: Lowest,
    pub(super) not_f2: Lowest,
    pub(super) not_integer: Lowest,
    pub(super) not_number: Lowest,
    /// For each `ValueClass`.
    pub(super) not_in: [Lowest; CLASSES],
    /// The position at which a claim's own check fails.
    pub(crate) faulty: Lowest,
}

impl Tally {
    fn merge(&mut self, other: Self) {
        let Self { pairs, not_f1, not_f2, not_integer, not_number, not_in, faulty } = other;
        self.pairs += pairs;
        self.not_f1.merge(not_f1);
        self.not_f2.merge(not_f2);
        self.not_integer.merge(not_integer);
        self.not_number.merge(not_number);
        self.not_in.iter_mut().zip(not_in).for_each(|(own, other)| own.merge(other));
        self.faulty.merge(faulty);
    }
}

/// Runs `visit` on runs of indices below `count`, and merges what it finds.
pub(super) fn scan(
    count: usize,
    budget: &Budget,
    visit: &(dyn Fn(Range<usize>, &mut Tally) -> Result<()> + Sync),
) -> Result<Tally> {
    budget.begin("checked", Some(count));
    let total = Mutex::new(Tally::default());
    let failure = budget.find_first(count, &|indices| {
        let mut tally = Tally::default();
        let visited = visit(indices.clone(), &mut tally).map(|()| budget.advance(indices.len()));
        total.lock().unwrap_or_else(PoisonError::into_inner).merge(tally);
        visited.err()
    });
    failure.map_or(Ok(total.into_inner().unwrap_or_else(PoisonError::into_inner)), Err)
}
