//! The sums that have been searched. The table keeps the costliest, and compares whole keys.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::sum::Sum;
use crate::budget::Budget;
use crate::error::Result;

/// About what an entry takes, with its slot and one part of a few words.
pub(super) const ENTRY_BYTES: usize = 256;

const WAYS: usize = 3;

/// The low bits of a slot's mark, which hold the logarithm of its cost. The rest are its hash's.
const COST: u64 = 0xff;

/// Its size changes only while no thread is searching.
#[derive(Default)]
pub(super) struct Table {
    /// A power of two of them, or none.
    buckets: Box<[Bucket]>,
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket(Mutex<[Slot; WAYS]>);

#[derive(Default)]
struct Slot {
    mark: u64,
    entry: Option<Box<Entry>>,
}

struct Entry {
    sum: Sum,
    is_won: bool,
}

impl Slot {
    /// The entry, if it is about this sum with any number.
    #[inline]
    fn entry_for(&self, sum: &Sum, hash: u64) -> Option<&Entry> {
        let entry = self.entry.as_deref().filter(|_| self.mark & !COST == hash & !COST)?;
        (entry.sum.shapes == sum.shapes && entry.sum.parts == sum.parts).then_some(entry)
    }
}

impl Table {
    pub(super) fn capacity(&self) -> usize {
        self.buckets.len() * WAYS
    }

    #[inline]
    fn slots(&self, hash: u64) -> Option<MutexGuard<'_, [Slot; WAYS]>> {
        let place = (hash >> COST.count_ones()).checked_rem(self.buckets.len() as u64)?;
        let bucket = &self.buckets[usize::try_from(place).ok()?];
        Some(bucket.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Whether Left wins. A greater number is no worse for her.
    pub(super) fn get(&self, sum: &Sum, hash: u64) -> Option<bool> {
        let slots = self.slots(hash)?;
        let settles = |entry: &&Entry| match entry.is_won {
            true => sum.number >= entry.sum.number,
            false => sum.number <= entry.sum.number,
        };
        slots.iter().filter_map(|slot| slot.entry_for(sum, hash)).find(settles).map(|it| it.is_won)
    }

    /// `cost` is how many sums were searched to find this out.
    pub(super) fn put(&self, sum: Sum, hash: u64, is_won: bool, cost: u64) {
        let entry = Box::new(Entry { sum, is_won });
        let Some(mut slots) = self.slots(hash) else { return };
        let is_weaker =
            |slot: &Slot| slot.entry_for(&entry.sum, hash).is_some_and(|it| it.is_won == is_won);
        let Some(slot) = slots.iter_mut().min_by_key(|slot| (!is_weaker(slot), slot.mark & COST))
        else {
            return;
        };
        let mark = hash & !COST | u64::from(cost.max(1).ilog2() + 1);
        let _freed_without_the_lock = std::mem::replace(slot, Slot { mark, entry: Some(entry) });
        drop(slots);
    }

    /// Doubles until it has `wanted` slots, or would have more than `most`.
    pub(super) fn grow(&mut self, wanted: usize, most: usize, budget: &Budget) -> Result<()> {
        let count =
            wanted.div_ceil(WAYS).next_power_of_two().min(1 << (most / WAYS).max(1).ilog2());
        if count <= self.buckets.len() {
            return Ok(());
        }
        let old = std::mem::replace(&mut self.buckets, budget.defaults(count)?);
        for bucket in old {
            let slots = bucket.0.into_inner().unwrap_or_else(PoisonError::into_inner);
            for slot in slots.into_iter().filter(|slot| slot.entry.is_some()) {
                let mut new = self.slots(slot.mark);
                let free =
                    new.iter_mut().flat_map(|it| it.iter_mut()).find(|it| it.entry.is_none());
                *free.expect("a new bucket draws on one old one") = slot;
            }
        }
        Ok(())
    }
}
