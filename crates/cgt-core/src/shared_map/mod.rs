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

/// How many lookups overlap.
pub(crate) const BATCH: usize = 32;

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
    #[inline(never)]
    pub(crate) fn place_or_insert(&self, key: K, value: V, budget: &Budget) -> Result<usize> {
        let hash = self.hash(&key);
        match self.find(hash, &key) {
            Some(place) => Ok(place),
            None => {
                self.index.insert(hash, &mut New { map: self, entry: Some((key, value)) }, budget)
            }
        }
    }

    /// Shows `visit` the label, the place and the value of each key, of which there are at most
    /// [`BATCH`]. A new key is given the default value.
    #[inline]
    pub(crate) fn visit_or_insert<Label>(
        &self,
        keys: &[(K, Label)],
        mut visit: impl FnMut(&Label, usize, &V) -> Result<()>,
        budget: &Budget,
    ) -> Result<()>
    where
        K: Clone,
        V: Default,
    {
        let (index, mut guesses) = (self.index.snapshot(), [0; BATCH]);
        for (guess, (key, _)) in guesses.iter_mut().zip(keys) {
            *guess = index.guess(self.hash(key));
        }
        // Each entry is first read here, where no branch is hard to predict.
        let mut values = [None; BATCH];
        for ((value, &guess), (key, _)) in values.iter_mut().zip(&guesses).zip(keys) {
            *value =
                self.entries.0.get(guess).filter(|entry| entry.0 == *key).map(|entry| &entry.1);
        }
        for (((key, label), &guess), value) in keys.iter().zip(&guesses).zip(&values) {
            let (place, value) = match *value {
                Some(value) => (guess, value),
                None => {
                    let place = self.place_or_insert(key.clone(), V::default(), budget)?;
                    (place, self.value(place))
                }
            };
            visit(label, place, value)?;
        }
        Ok(())
    }

    #[inline]
    fn hash(&self, key: &K) -> u64 {
        self.hasher.hash_one(key)
    }

    #[inline]
    fn find(&self, hash: u64, key: &K) -> Option<usize> {
        self.index.find(hash, |place| self.key(place) == key)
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
            let keys =
                Vec::from_iter((0..KEYS).map(|it| it * stride % KEYS).map(|it| (Key(it), it)));
            let mut places = vec![0; KEYS];
            for batch in keys.chunks(BATCH) {
                let note = |&key: &usize, place, (): &()| Ok(places[key] = place);
                map.visit_or_insert(batch, note, &budget).unwrap();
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
