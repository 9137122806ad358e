//! From hashes to the places of entries, by linear probing in groups of slots.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::{Mutex, PoisonError};

use super::{Apart, Growing};
use crate::budget::Budget;
use crate::error::Result;

/// A shard grows, and is written to, while the others go on.
const SHARDS: usize = 8;
const FEWEST_GROUPS: usize = 16;

/// The bits of a slot that hold one more than a place.
const PLACE: u64 = u32::MAX as u64;

/// A slot is 0, or the high half of a hash and then a place. Those bits of the hash also choose the
/// group, so a shard grows without a look at any key.
#[derive(Default)]
#[repr(align(32))]
pub(super) struct Group([AtomicU64; 4]);

pub(super) struct Index {
    shards: [Growing<Group>; SHARDS],
    /// How many slots of each shard are in use. Only a thread that holds this adds to the shard.
    used: [Apart<Mutex<usize>>; SHARDS],
}

static NO_GROUP: Group = Group([const { AtomicU64::new(0) }; 4]);

/// An entry that is about to be added.
pub(super) trait Entry {
    fn is_at(&self, place: usize) -> bool;
    fn push(&mut self, budget: &Budget) -> Result<usize>;
}

impl Index {
    /// Boxed and not inlined, so that it is compiled once for all types of key.
    #[inline(never)]
    pub(super) fn new() -> Box<Self> {
        Box::new(Self { shards: Default::default(), used: Default::default() })
    }

    /// The group where a hash is sought first. This does not read it.
    #[inline]
    pub(super) fn group(&self, hash: u64) -> &Group {
        let groups = self.shards[shard(hash)].get();
        groups.get(home(hash, groups)).unwrap_or(&NO_GROUP)
    }

    /// The place of some entry with much the same hash, which is nearly always the one sought.
    #[inline]
    pub(super) fn guess(&self, hash: u64, Group(slots): &Group) -> Option<usize> {
        // Which slot of its group an entry is in cannot be predicted, so no branch asks.
        let distances = slots.iter().map(|slot| slot.load(Relaxed) ^ hash & !PLACE);
        match distances.fold(u64::MAX, u64::min) {
            nearest @ 1..=PLACE => Some((nearest & PLACE) as usize - 1),
            _ => self.guess_further(hash),
        }
    }

    #[inline(never)]
    fn guess_further(&self, hash: u64) -> Option<usize> {
        self.find(hash, |_| true)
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
        let groups = &self.shards[shard(hash)];
        let mut used = self.used[shard(hash)].0.lock().unwrap_or_else(PoisonError::into_inner);
        if *used >= groups.get().len() * 5 / 2 {
            groups.replace(doubled(groups.get(), budget)?);
        }
        let empty = match probe(groups.get(), hash, |place| entry.is_at(place)) {
            Ok(place) => return Ok(place),
            Err(empty) => empty.expect("the shard has slots"),
        };
        let place = entry.push(budget)?;
        empty.store(hash & !PLACE | (place as u64 + 1), Release);
        *used += 1;
        Ok(place)
    }
}

#[inline]
fn shard(hash: u64) -> usize {
    usize::from(hash.to_le_bytes()[0]) % SHARDS
}

#[inline]
fn home(hash: u64, groups: &[Group]) -> usize {
    (((hash >> 32) * groups.len() as u64) >> 32) as usize
}

/// The first place with this hash that is accepted, or else the empty slot that ends the probe.
#[inline]
fn probe(
    groups: &[Group],
    hash: u64,
    mut accept: impl FnMut(usize) -> bool,
) -> Result<usize, Option<&AtomicU64>> {
    let mut next = home(hash, groups);
    while let Some(Group(slots)) = groups.get(next) {
        for slot in slots {
            let content = slot.load(Acquire);
            let Some(place) = ((content & PLACE) as usize).checked_sub(1) else {
                return Err(Some(slot));
            };
            if content ^ hash <= PLACE && accept(place) {
                return Ok(place);
            }
        }
        next = (next + 1) & (groups.len() - 1);
    }
    Err(None)
}

#[cold]
fn doubled(old: &[Group], budget: &Budget) -> Result<Box<[Group]>> {
    let new = budget.defaults(FEWEST_GROUPS.max(2 * old.len()))?;
    let contents = old.iter().flat_map(|group| &group.0).map(|slot| slot.load(Relaxed));
    for content in contents.filter(|&content| content != 0) {
        if let Err(Some(empty)) = probe(&new, content, |_| false) {
            empty.store(content, Relaxed);
        }
    }
    Ok(new)
}
