//! From hashes to the places of entries, by linear probing in groups of slots.
//!
//! It takes 5 to 9 bytes an entry. A reader can be told a wrong place, and can miss an entry while
//! another thread adds to its shard. Only [`Index::insert`] is sure.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicUsize};
use std::sync::{Mutex, OnceLock, PoisonError};

use super::Apart;
use crate::budget::Budget;
use crate::error::Result;

/// A shard grows, and is written to, while the others go on.
const SHARDS: usize = 8;
const SLOTS: usize = 8;
const FEWEST_GROUPS: usize = 8;

/// Enough for places of 31 bits.
const SEGMENTS: usize = 24;

/// A slot is 0, or some bits of a hash above one more than a place. The place takes as many bits as
/// an index of this size needs.
#[derive(Default)]
#[repr(align(32))]
pub(super) struct Group([AtomicU32; SLOTS]);

static NO_GROUP: Group = Group([const { AtomicU32::new(0) }; SLOTS]);

pub(super) struct Index {
    shards: [Shard; SHARDS],
    /// How many slots of each shard are in use. Only a thread that holds this writes to the shard.
    used: [Apart<Mutex<usize>>; SHARDS],
}

/// It doubles by gaining a segment as long as all the others, so it frees nothing under a reader.
#[derive(Default)]
struct Shard {
    groups: AtomicUsize,
    segments: [OnceLock<Box<[Group]>>; SEGMENTS],
}

/// Where a hash is sought first.
#[derive(Clone, Copy)]
pub(super) struct Home<'a> {
    pub(super) group: &'a Group,
    place_bits: u32,
}

/// An entry that is about to be added, among those that are there.
pub(super) trait Entry {
    fn is_at(&self, place: usize) -> bool;
    /// Sets the hash of the entry at each place.
    fn hash_all(&self, places: &mut [(u64, usize)]);
    fn push(&mut self, budget: &Budget) -> Result<usize>;
}

impl Index {
    /// Boxed and not inlined, so that it is compiled once for all types of key.
    #[inline(never)]
    pub(super) fn new() -> Box<Self> {
        Box::new(Self { shards: Default::default(), used: Default::default() })
    }

    /// This does not read the group.
    #[inline]
    pub(super) fn home(&self, hash: u64) -> Home<'_> {
        let shard = &self.shards[shard(hash)];
        let groups = shard.groups.load(Acquire);
        Home { group: shard.group(first_group(hash), groups), place_bits: place_bits(groups) }
    }

    /// The place of some entry with much the same hash, which is nearly always the one sought.
    #[inline]
    pub(super) fn guess(&self, hash: u64, Home { group, place_bits }: Home<'_>) -> Option<usize> {
        // Which slot of its group an entry is in cannot be predicted, so no branch asks.
        let tag = tag(hash, place_bits);
        let nearest = group.0.iter().map(|slot| slot.load(Relaxed) ^ tag).fold(u32::MAX, u32::min);
        match nearest.wrapping_sub(1) {
            place if place < place_bits => Some(place as usize),
            _ if group.0[SLOTS - 1].load(Relaxed) == 0 => None,
            _ => self.guess_further(hash),
        }
    }

    #[inline(never)]
    fn guess_further(&self, hash: u64) -> Option<usize> {
        self.find(hash, |_| true)
    }

    #[inline]
    pub(super) fn find(&self, hash: u64, accept: impl FnMut(usize) -> bool) -> Option<usize> {
        self.shards[shard(hash)].probe(hash, accept).ok()
    }

    /// The place of an entry that is there, or else of the one that it adds.
    pub(super) fn insert(
        &self,
        hash: u64,
        entry: &mut dyn Entry,
        budget: &Budget,
    ) -> Result<usize> {
        let mut used = self.used[shard(hash)].0.lock().unwrap_or_else(PoisonError::into_inner);
        let shard = &self.shards[shard(hash)];
        let groups = || shard.groups.load(Relaxed);
        let mut empty = match shard.probe(hash, |place| entry.is_at(place)) {
            Ok(place) => return Ok(place),
            Err(empty) => empty,
        };
        let place = entry.push(budget)?;
        while *used >= groups() * (SLOTS - 1) || place >= place_bits(groups()) as usize {
            shard.double(entry, budget)?;
            empty = shard.probe(hash, |_| false).err().flatten();
        }
        fill(empty, hash, place, groups());
        *used += 1;
        Ok(place)
    }
}

impl Shard {
    /// The group with this number, taken round a count of `groups`.
    #[inline]
    fn group(&self, number: usize, groups: usize) -> &Group {
        let number = number & groups.saturating_sub(1);
        let top = (number | (FEWEST_GROUPS - 1)).ilog2();
        let segment = self.segments.get((top + 1 - FEWEST_GROUPS.ilog2()) as usize);
        let within = |groups: &'_ [Group]| number & groups.len().wrapping_sub(1);
        segment.and_then(OnceLock::get).and_then(|it| it.get(within(it))).unwrap_or(&NO_GROUP)
    }

    /// The first place with this hash that is accepted, or else the empty slot that ends the probe.
    #[inline]
    fn probe(
        &self,
        hash: u64,
        mut accept: impl FnMut(usize) -> bool,
    ) -> Result<usize, Option<&AtomicU32>> {
        let groups = self.groups.load(Acquire);
        let place_bits = place_bits(groups);
        for step in 0..groups {
            for slot in &self.group(first_group(hash).wrapping_add(step), groups).0 {
                let content = slot.load(Acquire);
                if content == 0 {
                    return Err(Some(slot));
                }
                let place = (content ^ tag(hash, place_bits)).wrapping_sub(1);
                if place < place_bits && accept(place as usize) {
                    return Ok(place as usize);
                }
            }
        }
        Err(None)
    }

    /// If it fails, the shard is as it was.
    #[cold]
    fn double(&self, entry: &dyn Entry, budget: &Budget) -> Result<()> {
        let old = self.groups.load(Relaxed);
        let slots = || (0..old).flat_map(|number| &self.group(number, old).0);
        let mut hashed = budget.filled((0, 0), old * SLOTS)?;
        hashed.clear();
        let contents = slots().map(|slot| slot.load(Relaxed)).filter(|&content| content != 0);
        hashed.extend(contents.map(|content| (0, (content & place_bits(old)) as usize - 1)));
        entry.hash_all(&mut hashed);
        let added = budget.defaults(old.max(FEWEST_GROUPS))?;
        let groups = old + added.len();
        self.segments[(groups / FEWEST_GROUPS).ilog2() as usize].get_or_init(|| added);
        slots().for_each(|slot| slot.store(0, Relaxed));
        self.groups.store(groups, Release);
        for (hash, place) in hashed {
            fill(self.probe(hash, |_| false).err().flatten(), hash, place, groups);
        }
        Ok(())
    }
}

fn fill(empty: Option<&AtomicU32>, hash: u64, place: usize, groups: usize) {
    let place = u32::try_from(place + 1).expect("a place fits in 31 bits");
    empty.expect("a shard is never full").store(tag(hash, place_bits(groups)) | place, Release);
}

/// The bits of a slot that hold a place: enough for all the shards, if they are of one size.
#[inline]
fn place_bits(groups: usize) -> u32 {
    u32::try_from((groups * SLOTS * SHARDS).saturating_sub(1)).unwrap_or(u32::MAX)
}

#[inline]
fn shard(hash: u64) -> usize {
    usize::from(hash.to_be_bytes()[0]) >> (u8::BITS - SHARDS.ilog2())
}

#[inline]
fn first_group(hash: u64) -> usize {
    (hash >> 32) as usize
}

#[inline]
#[expect(
    clippy::cast_possible_truncation,
    reason = "the high half chooses the shard and the group"
)]
fn tag(hash: u64, place_bits: u32) -> u32 {
    hash as u32 & !place_bits
}
