//! A map that only grows, and that threads read without a lock.
//!
//! A search reads some thirty entries for each that it adds, and nearly all miss the processor's
//! cache. A lock would have them wait one by one. Here a batch of them can overlap.

mod growing;
mod index;

use std::hash::Hash;

pub(crate) use self::growing::Growing;
use self::index::{Entry, Index};
use crate::budget::Budget;
use crate::error::Result;

/// Keeps what threads write to off the cache lines of its neighbours.
#[derive(Default)]
#[repr(align(64))]
struct Apart<T>(T);

/// Each entry has a place, counted from 0, and keeps it.
pub(crate) struct SharedMap<K, V> {
    entries: Apart<boxcar::Vec<(K, V)>>,
    index: Index,
    hasher: ahash::RandomState,
}

impl<K, V> Default for SharedMap<K, V> {
    fn default() -> Self {
        Self { entries: Apart::default(), index: Index::default(), hasher: Default::default() }
    }
}

impl<K: Eq + Hash, V> SharedMap<K, V> {
    #[inline]
    pub(crate) fn key(&self, place: usize) -> &K {
        &self.entries.0[place].0
    }

    #[inline]
    pub(crate) fn value(&self, place: usize) -> &V {
        &self.entries.0[place].1
    }

    #[inline]
    pub(crate) fn get(&self, key: &K) -> Option<&V> {
        self.find(self.hash(key), key).map(|place| self.value(place))
    }

    /// The place of the key, which is given this value if it is new.
    #[inline]
    pub(crate) fn place_or_insert(&self, key: K, value: V, budget: &Budget) -> Result<usize> {
        let hash = self.hash(&key);
        self.find(hash, &key).map_or_else(|| self.insert(hash, key, value, budget), Ok)
    }

    #[inline]
    pub(crate) fn hash(&self, key: &K) -> u64 {
        self.hasher.hash_one(key)
    }

    /// Brings the part of the index where this hash is sought into the processor's cache.
    #[inline]
    pub(crate) fn touch(&self, hash: u64) {
        self.index.touch(hash);
    }

    /// Some entry whose hash is much like this one, which is nearly always the one sought. It is
    /// still being fetched, so ask for a batch of them before reading any.
    #[inline]
    pub(crate) fn guess(&self, hash: u64) -> Option<(usize, &(K, V))> {
        let place = self.index.find(hash, |_| true)?;
        Some((place, self.entries.0.get(place)?))
    }

    #[inline]
    fn find(&self, hash: u64, key: &K) -> Option<usize> {
        self.index.find(hash, |place| self.key(place) == key)
    }

    /// As [`place_or_insert`](Self::place_or_insert), for a key that is likely to be new.
    #[inline(never)]
    pub(crate) fn insert(&self, hash: u64, key: K, value: V, budget: &Budget) -> Result<usize> {
        self.index.insert(hash, &mut New { map: self, entry: Some((key, value)) }, budget)
    }
}

struct New<'a, K, V> {
    map: &'a SharedMap<K, V>,
    entry: Option<(K, V)>,
}

impl<K: Eq + Hash, V> Entry for New<'_, K, V> {
    fn is_at(&self, place: usize) -> bool {
        self.entry.as_ref().is_some_and(|(key, _)| self.map.key(place) == key)
    }

    fn push(&mut self) -> usize {
        self.map.entries.0.push(self.entry.take().expect("an entry is pushed once"))
    }
}
