//! From hashes to the places of entries, by linear probing.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::{Mutex, PoisonError};

use super::{Apart, Growing};
use crate::budget::Budget;
use crate::error::{Error, Result};

/// A shard grows, and is written to, while the others go on.
const SHARDS: usize = 8;
const FEWEST_SLOTS: usize = 64;

/// A slot is 0, or the high half of a hash and then one more than a place. Those bits of the hash
/// also choose the slot, so a shard grows without a look at any key.
#[derive(Default)]
pub(super) struct Index {
    shards: [Growing<AtomicU64>; SHARDS],
    /// How many slots of each shard are in use. Only a thread that holds this adds to the shard.
    used: [Apart<Mutex<usize>>; SHARDS],
}

const PLACE: u64 = u32::MAX as u64;

#[inline]
fn shard(hash: u64) -> usize {
    usize::from(hash.to_le_bytes()[0]) % SHARDS
}

#[inline]
#[expect(clippy::cast_possible_truncation, reason = "the result is below a length")]
fn home(hash: u64, slots: &[AtomicU64]) -> usize {
    (((hash >> 32) * slots.len() as u64) >> 32) as usize
}

/// The first place with this hash that is accepted, or else the empty slot that ends the probe.
#[inline]
fn probe(
    slots: &[AtomicU64],
    hash: u64,
    mut accept: impl FnMut(usize) -> bool,
) -> Result<usize, Option<&AtomicU64>> {
    let mut next = home(hash, slots);
    while let Some(slot) = slots.get(next) {
        let content = slot.load(Acquire);
        if content == 0 {
            return Err(Some(slot));
        }
        let place = (content & PLACE) as usize - 1;
        if content ^ hash <= PLACE && accept(place) {
            return Ok(place);
        }
        next = (next + 1) & (slots.len() - 1);
    }
    Err(None)
}

impl Index {
    #[inline]
    pub(super) fn touch(&self, hash: u64) {
        let slots = self.shards[shard(hash)].get();
        std::hint::black_box(slots.get(home(hash, slots)).map(|slot| slot.load(Relaxed)));
    }

    /// It may miss an entry that another thread is just adding.
    #[inline]
    pub(super) fn find(&self, hash: u64, accept: impl FnMut(usize) -> bool) -> Option<usize> {
        probe(self.shards[shard(hash)].get(), hash, accept).ok()
    }

    /// The place of an entry that is there, or else of the one that it adds.
    pub(super) fn insert(
        &self,
        hash: u64,
        entry: &mut dyn Entry,
        budget: &Budget,
    ) -> Result<usize> {
        let slots = &self.shards[shard(hash)];
        let mut used = self.used[shard(hash)].0.lock().unwrap_or_else(PoisonError::into_inner);
        if *used >= slots.get().len() / 8 * 5 {
            slots.replace(doubled(slots.get(), budget)?);
        }
        let empty = match probe(slots.get(), hash, |place| entry.is_at(place)) {
            Ok(place) => return Ok(place),
            Err(empty) => empty.expect("the shard has slots"),
        };
        let place = entry.push();
        if place as u64 >= PLACE {
            return Err(Error::limit("the number of positions in one search", PLACE));
        }
        empty.store(hash & !PLACE | (place as u64 + 1), Release);
        *used += 1;
        Ok(place)
    }
}

/// An entry that is about to be added.
pub(super) trait Entry {
    fn is_at(&self, place: usize) -> bool;
    fn push(&mut self) -> usize;
}

#[cold]
fn doubled(old: &[AtomicU64], budget: &Budget) -> Result<Box<[AtomicU64]>> {
    let new = budget.defaults(FEWEST_SLOTS.max(2 * old.len()))?;
    for content in old.iter().map(|slot| slot.load(Relaxed)).filter(|&content| content != 0) {
        if let Err(Some(empty)) = probe(&new, content, |_| false) {
            empty.store(content, Relaxed);
        }
    }
    Ok(new)
}
