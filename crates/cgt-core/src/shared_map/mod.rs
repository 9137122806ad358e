//! A map that only grows, and that threads read without a lock.
//!
//! A search reads some thirty entries for each that it adds, and nearly all miss the processor's
//! cache. A lock would have them wait one by one. Here many can overlap.

mod entries;
mod index;
mod lookups;

use std::hash::Hash;

pub(crate) use self::entries::Entries;
use self::index::{Entry, Index};
pub(crate) use self::lookups::Lookups;
use crate::budget::Budget;
use crate::error::Result;
use crate::platform::prefetch;

/// Keeps what threads write to off the cache lines of its neighbours.
#[derive(Default)]
#[repr(align(64))]
struct Apart<T>(T);

/// Each entry has a place, counted from 0, and keeps it.
pub(crate) struct SharedMap<K, V> {
    entries: Entries<(K, V)>,
    index: Box<Index>,
    hasher: ahash::RandomState,
}

impl<K, V> Default for SharedMap<K, V> {
    fn default() -> Self {
        Self { entries: Entries::default(), index: Index::new(), hasher: Default::default() }
    }
}

impl<K: Eq + Hash, V> SharedMap<K, V> {
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    #[inline]
    fn entry(&self, place: usize) -> &(K, V) {
        self.entries.get(place).expect("the map gave out this place")
    }

    #[inline]
    pub(crate) fn key(&self, place: usize) -> &K {
        &self.entry(place).0
    }

    #[inline]
    pub(crate) fn value(&self, place: usize) -> &V {
        &self.entry(place).1
    }

    /// It may miss a key while another thread adds to the map.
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

    #[inline(never)]
    fn insert(&self, hash: u64, key: K, value: V, budget: &Budget) -> Result<usize> {
        self.index.insert(hash, &mut New { map: self, entry: Some((key, value)) }, budget)
    }

    #[inline]
    pub(crate) fn hash(&self, key: &K) -> u64 {
        self.hasher.hash_one(key)
    }

    #[inline]
    fn find(&self, hash: u64, key: &K) -> Option<usize> {
        self.index.find(hash, |place| self.entries.get(place).is_some_and(|it| it.0 == *key))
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

    fn hash_all(&self, places: &mut [(u64, usize)]) {
        const AHEAD: usize = 16;
        for next in 0..places.len() {
            let later = places.get(next + AHEAD).and_then(|it| self.map.entries.slot(it.1));
            later.inspect(|&slot| prefetch(slot));
            places[next].0 = self.map.hash(self.map.key(places[next].1));
        }
    }

    fn push(&mut self, budget: &Budget) -> Result<usize> {
        self.map.entries.push(self.entry.take().expect("an entry is pushed once"), budget)
    }
}

#[cfg(test)]
mod tests {
    use std::hash::Hasher;
    use std::thread;

    use super::*;

    /// Each four have one hash, so guesses are often wrong.
    #[derive(Clone, PartialEq, Eq)]
    struct Key(usize);

    impl Hash for Key {
        fn hash<H: Hasher>(&self, state: &mut H) {
            state.write_usize(self.0 / 4);
        }
    }

    #[test]
    fn threads_that_add_the_same_keys_agree_on_one_place_for_each() {
        const KEYS: usize = if cfg!(miri) { 512 } else { 1 << 16 };
        let (map, budget) = (SharedMap::<Key, ()>::default(), Budget::unlimited());
        let add_all = |stride: usize| {
            let (mut places, mut lookups) = (vec![0; KEYS], map.lookups());
            for (count, key) in (1..=KEYS).map(|count| (count, count * stride % KEYS)) {
                if !lookups.start(Key(key), map.hash(&Key(key)), key) || count == KEYS {
                    let note = |&key: &usize, _: (&Key, u64), place, (): &()| {
                        places[key] = place;
                        Ok(())
                    };
                    lookups.finish(note, &budget).unwrap();
                }
            }
            places
        };
        let found = thread::scope(|scope| {
            [1, 1, 3, 101]
                .map(|stride| scope.spawn(move || add_all(stride)))
                .map(|it| it.join().unwrap())
        });
        assert!(found.iter().all(|places| *places == found[0]));
        assert!(
            found[0]
                .iter()
                .enumerate()
                .all(|(key, &place)| place < KEYS && map.key(place).0 == key)
        );
        assert!(map.get(&Key(KEYS)).is_none());
    }
}
