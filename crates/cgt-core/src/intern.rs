//! Hash-consing: equal things share one allocation and one id.

use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use indexmap::{Equivalent, IndexSet};

/// A store smaller than this is not worth sweeping.
const FIRST_SWEEP: usize = 1 << 16;

/// A shared `T` that is compared and hashed by its id.
pub(crate) struct Interned<T>(Arc<Entry<T>>);

struct Entry<T> {
    id: u64,
    item: T,
}

impl<T> Interned<T> {
    /// A handle that is in no store, and so equals only its own clones.
    pub(crate) fn unique(item: T) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Self(Arc::new(Entry { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), item }))
    }

    /// Ids are never reused, so a cache keyed by them cannot go stale.
    #[inline]
    pub(crate) fn id(&self) -> u64 {
        self.0.id
    }
}

impl<T> Clone for Interned<T> {
    #[inline]
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> Deref for Interned<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.0.item
    }
}

impl<T> PartialEq for Interned<T> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Eq for Interned<T> {}

impl<T> Hash for Interned<T> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id().hash(state);
    }
}

/// Every live [`Interned`] of one type.
///
/// The store holds a handle to each item, so dropping any other handle frees nothing and never
/// recurses. Items that only the store holds are freed whenever it has doubled in size.
pub(crate) struct Store<T>(Mutex<Option<Items<T>>>);

pub(crate) struct Items<T> {
    /// Oldest first, so an item comes after all those that it refers to.
    entries: IndexSet<ByContent<T>, ahash::RandomState>,
    next_sweep: usize,
}

impl<T: Eq + Hash> Store<T> {
    pub(crate) const fn new() -> Self {
        Self(Mutex::new(None))
    }

    pub(crate) fn find(&self, item: &T) -> Option<Interned<T>> {
        self.hold().as_ref()?.find(item)
    }

    pub(crate) fn intern(&self, item: T) -> Interned<T> {
        let mut held = self.hold();
        let items = held
            .get_or_insert_with(|| Items { entries: IndexSet::default(), next_sweep: FIRST_SWEEP });
        items.find(&item).unwrap_or_else(|| {
            if items.entries.len() >= items.next_sweep {
                items.sweep();
            }
            let interned = Interned::unique(item);
            items.entries.insert(ByContent(interned.clone()));
            interned
        })
    }

    pub(crate) fn sweep(&self) {
        self.hold().iter_mut().for_each(Items::sweep);
    }

    /// No other thread uses the store while the result lives.
    pub(crate) fn hold(&self) -> MutexGuard<'_, Option<Items<T>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T: Eq + Hash> Items<T> {
    fn find(&self, item: &T) -> Option<Interned<T>> {
        self.entries.get(&Content(item)).map(|entry| entry.0.clone())
    }

    /// Newest first, so that freeing an item lets the same pass free those that it referred to.
    fn sweep(&mut self) {
        self.entries.reverse();
        let newest_first = std::mem::take(&mut self.entries).into_iter();
        // A count of one cannot rise meanwhile: the only handle is behind the store's lock.
        self.entries = newest_first.filter(|entry| Arc::strong_count(&entry.0.0) > 1).collect();
        self.entries.reverse();
        self.next_sweep = FIRST_SWEEP.max(2 * self.entries.len());
    }
}

struct ByContent<T>(Interned<T>);

impl<T: PartialEq> PartialEq for ByContent<T> {
    fn eq(&self, other: &Self) -> bool {
        *self.0 == *other.0
    }
}

impl<T: Eq> Eq for ByContent<T> {}

impl<T: Hash> Hash for ByContent<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        T::hash(&self.0, state);
    }
}

#[derive(Hash)]
struct Content<'a, T>(&'a T);

impl<T: Eq> Equivalent<ByContent<T>> for Content<'_, T> {
    fn equivalent(&self, entry: &ByContent<T>) -> bool {
        *self.0 == *entry.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(PartialEq, Eq, Hash)]
    struct Link(Option<Interned<Link>>);

    #[test]
    fn one_sweep_frees_a_whole_chain_and_keeps_what_is_held() {
        let store = Store::new();
        let extend = |link, _| store.intern(Link(Some(link)));
        let held = (1..10).fold(store.intern(Link(None)), extend);
        drop((0..200_000).fold(held.clone(), extend));
        store.sweep();
        assert_eq!(store.hold().as_ref().unwrap().entries.len(), 10);
        assert!((1..10).fold(store.intern(Link(None)), extend) == held);
    }

    #[test]
    fn a_store_of_garbage_stays_small() {
        let store = Store::new();
        (0..5 * FIRST_SWEEP).for_each(|item| drop(store.intern(item)));
        assert!(store.hold().as_ref().unwrap().entries.len() <= FIRST_SWEEP);
    }
}
