//! Many lookups under way at once.
//!
//! A lookup reads a group of the index and then an entry, and each is likely to miss the processor's
//! cache. So each is asked for well before it is read, while the caller makes further keys.

use std::hash::Hash;
use std::sync::OnceLock;

use smallvec::SmallVec;

use super::SharedMap;
use super::index::Home;
use crate::budget::Budget;
use crate::error::Result;
use crate::platform::prefetch;

const MOST: usize = 48;

/// How many more keys are made while a group arrives.
const LAG: usize = 6;

pub(crate) struct Lookups<'a, K, V, Label> {
    map: &'a SharedMap<K, V>,
    pending: SmallVec<[Lookup<'a, K, V, Label>; MOST]>,
}

struct Lookup<'a, K, V, Label> {
    key: K,
    label: Label,
    hash: u64,
    home: Home<'a>,
    place: usize,
    slot: Option<&'a OnceLock<(K, V)>>,
}

impl<K: Eq + Hash, V> SharedMap<K, V> {
    #[inline]
    pub(crate) fn lookups<Label>(&self) -> Lookups<'_, K, V, Label> {
        Lookups { map: self, pending: SmallVec::new() }
    }
}

impl<K: Clone + Eq + Hash, V: Default, Label> Lookups<'_, K, V, Label> {
    /// Starts a lookup of a key with its [hash](SharedMap::hash). Says whether there is room for more before [`finish`](Self::finish).
    #[inline(always)]
    pub(crate) fn start(&mut self, key: K, hash: u64, label: Label) -> bool {
        let count = self.pending.len();
        let home = self.map.index.home(hash);
        prefetch(home.group);
        prefetch(std::ptr::from_ref(home.group).wrapping_add(1));
        if let Some(earlier) = self.pending.get_mut(count.wrapping_sub(LAG)) {
            earlier.guess(self.map);
        }
        self.pending.push(Lookup { key, label, hash, home, place: 0, slot: None });
        count + 1 < MOST
    }

    /// Shows `visit` each label in turn, with its key, hash, place and value. A new key gets the default.
    #[inline]
    pub(crate) fn finish(
        &mut self,
        mut visit: impl FnMut(&Label, (&K, u64), usize, &V) -> Result<()>,
        budget: &Budget,
    ) -> Result<()> {
        let map = self.map;
        let guessed = self.pending.len().saturating_sub(LAG);
        self.pending[guessed..].iter_mut().for_each(|lookup| lookup.guess(map));
        for lookup in &self.pending {
            let (place, value) = match lookup.slot.and_then(OnceLock::get) {
                Some((key, value)) if *key == lookup.key => (lookup.place, value),
                _ => {
                    let place =
                        map.insert(lookup.hash, lookup.key.clone(), V::default(), budget)?;
                    (place, map.value(place))
                }
            };
            visit(&lookup.label, (&lookup.key, lookup.hash), place, value)?;
        }
        self.pending.clear();
        Ok(())
    }
}

impl<'a, K, V, Label> Lookup<'a, K, V, Label> {
    #[inline(always)]
    fn guess(&mut self, map: &'a SharedMap<K, V>) {
        let Some(place) = map.index.guess(self.hash, self.home) else { return };
        let Some(slot) = map.entries.slot(place) else { return };
        // An entry may lie across two cache lines.
        prefetch(slot);
        prefetch(std::ptr::from_ref(slot).wrapping_add(1).wrapping_byte_sub(1));
        (self.place, self.slot) = (place, Some(slot));
    }
}
