//! An array that is replaced by larger ones while threads read it.

use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{Acquire, Release};

/// Enough for any table that starts with 64 slots, doubles, and is indexed by 32 bits.
const MOST_ARRAYS: usize = 27;

/// The earlier arrays are kept, so a reader needs no lock. Together they are smaller than the last.
pub(super) struct Growing<T> {
    count: AtomicUsize,
    arrays: [OnceLock<Box<[T]>>; MOST_ARRAYS],
}

impl<T> Default for Growing<T> {
    fn default() -> Self {
        Self { count: AtomicUsize::new(0), arrays: [const { OnceLock::new() }; MOST_ARRAYS] }
    }
}

impl<T> Growing<T> {
    /// The latest array. It is empty at first.
    #[inline]
    pub(super) fn get(&self) -> &[T] {
        let latest = self.arrays.get(self.count.load(Acquire).wrapping_sub(1));
        latest.and_then(OnceLock::get).map_or(&[], |array| array)
    }

    /// Puts in a longer array, unless another thread has just put in one as long.
    pub(super) fn replace(&self, new: Box<[T]>) {
        let count = self.count.load(Acquire);
        if self.get().len() < new.len() && self.arrays[count].set(new).is_ok() {
            self.count.store(count + 1, Release);
        }
    }
}
