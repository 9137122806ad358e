//! Bounded caches of comparisons, sums and negatives. Each thread has its own.

use std::cell::RefCell;
use std::hash::Hash;
use std::thread::LocalKey;

use ahash::AHashMap;

use super::Stored;
use crate::budget::Budget;
use crate::error::Result;
use crate::game::algebra::Value;
use crate::number::Dyadic;

/// The entries in one generation: as many as a table of 2^20 buckets holds.
const GENERATION: usize = 7 << 17;

thread_local! {
    pub(super) static ORDER: RefCell<Cache<(u64, u64, Dyadic), bool>> = RefCell::default();
    pub(super) static SUMS: RefCell<Cache<(u64, u64), Value<Stored>>> = RefCell::default();
    pub(super) static NEGATIVES: RefCell<Cache<u64, Stored>> = RefCell::default();
}

/// Two generations, so that a full cache forgets only its older half.
pub(super) struct Cache<K, V> {
    young: AHashMap<K, V>,
    old: AHashMap<K, V>,
}

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self { young: AHashMap::new(), old: AHashMap::new() }
    }
}

/// The cached answer for `key`, or else that of `compute`, which may recurse to any depth.
#[inline]
pub(super) fn cached<K: Eq + Hash, V: Clone>(
    cache: &'static LocalKey<RefCell<Cache<K, V>>>,
    key: K,
    budget: &Budget,
    compute: impl FnOnce() -> Result<V>,
) -> Result<V> {
    // A thread's caches may be gone while its other locals are dropped. Then nothing is cached.
    let found = cache.try_with(|cache| {
        let cache = cache.borrow();
        cache.young.get(&key).or_else(|| cache.old.get(&key)).cloned()
    });
    if let Ok(Some(answer)) = found {
        return Ok(answer);
    }
    let answer = budget.recurse(compute)?;
    let stored = cache.try_with(|cache| {
        let Cache { young, old } = &mut *cache.borrow_mut();
        if young.len() >= GENERATION {
            std::mem::swap(young, old);
            young.clear();
        }
        budget.make_room(young).map(|()| drop(young.insert(key, answer.clone())))
    });
    stored.unwrap_or(Ok(())).map(|()| answer)
}

pub(super) fn clear() {
    let _ = ORDER.try_with(RefCell::take);
    let _ = SUMS.try_with(RefCell::take);
    let _ = NEGATIVES.try_with(RefCell::take);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_cache_forgets_only_its_older_half() {
        let budget = Budget::unlimited();
        let key = |number: usize| (number as u64, 0, Dyadic::ZERO);
        let ask = |number, answer| cached(&ORDER, key(number), &budget, || Ok(answer));
        (0..=2 * GENERATION).for_each(|number| drop(ask(number, true)));
        assert_eq!(ask(2 * GENERATION - 1000, false), Ok(true));
        assert_eq!(ask(0, false), Ok(false));
    }
}
