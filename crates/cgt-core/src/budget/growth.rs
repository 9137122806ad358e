//! Lists, tables and stacks that grow within a budget.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};

use super::Budget;
use crate::error::{Error, ErrorKind, Result};
use crate::platform;

/// Smaller allocations are left to the watcher, since reading the memory in use is a system call.
const LARGE_ALLOCATION: usize = 1 << 20;

/// The system's allocator remaps a longer list, and copies nothing.
const LONGEST_COPY: usize = 32 << 20;

impl Budget {
    /// Asks whether `bytes` more would fit, ahead of a large allocation.
    ///
    /// # Errors
    /// If they would not, or [`check`](Self::check) fails.
    pub fn check_room(&self, bytes: usize) -> Result<()> {
        if bytes >= LARGE_ALLOCATION {
            self.watch.measure(bytes);
        }
        self.check()
    }

    /// Runs one level of a recursion of any depth, moving to a new stack when this one runs low.
    ///
    /// # Errors
    /// If [`check`](Self::check) or `step` fails.
    #[inline]
    pub fn recurse<T>(&self, step: impl FnOnce() -> Result<T>) -> Result<T> {
        self.check()?;
        let level = self
            .is_dispensable
            .then(|| platform::SafeLevel::enter().ok_or_else(|| self.allocation_failed()));
        let _until_the_step_ends = level.transpose()?;
        if !platform::is_stack_low() {
            return step();
        }
        self.check_room(platform::STACK_BYTES)?;
        platform::on_new_stack(step)
    }

    /// `len` copies of `item`, if they fit.
    pub(crate) fn filled<T: Clone>(&self, item: T, len: usize) -> Result<Vec<T>> {
        self.filled_with(len, || item.clone())
    }

    pub(crate) fn defaults<T: Default>(&self, len: usize) -> Result<Box<[T]>> {
        self.filled_with(len, T::default).map(Vec::into_boxed_slice)
    }

    #[inline(never)]
    fn filled_with<T>(&self, len: usize, make: impl Fn() -> T) -> Result<Vec<T>> {
        self.check_room(len.saturating_mul(size_of::<T>()))?;
        let mut items = Vec::new();
        items.try_reserve_exact(len).map_err(|_| self.allocation_failed())?;
        while items.len() < len {
            self.check()?;
            items.resize_with(len.min(items.len() + LARGE_ALLOCATION), &make);
        }
        Ok(items)
    }

    /// Pushes onto a list that may grow without bound.
    ///
    /// # Errors
    /// If the budget has run out, or there is no room.
    #[inline]
    pub fn push<T>(&self, items: &mut Vec<T>, item: T) -> Result<()> {
        self.check()?;
        if items.len() == items.capacity() {
            self.lengthen(items)?;
        }
        items.push(item);
        Ok(())
    }

    /// A list that is moved in order to grow is held twice for a moment, which the watcher would miss.
    fn lengthen<T>(&self, items: &mut Vec<T>) -> Result<()> {
        self.check_room(size_of_val(&**items).min(LONGEST_COPY))?;
        items.try_reserve(1).map_err(|_| self.allocation_failed())
    }

    /// Makes room for one more entry in a table that may grow without bound.
    ///
    /// # Errors
    /// If the table is full, and there is no room for it to grow.
    #[inline]
    pub fn make_room<K: Eq + Hash, V, S: BuildHasher>(
        &self,
        table: &mut HashMap<K, V, S>,
    ) -> Result<()> {
        if table.len() == table.capacity() {
            // A table doubles, fills 7/8 of its buckets, and spends a byte more on each.
            self.check_room(table.len() / 7 * 16 * (size_of::<(K, V)>() + 1))?;
            table.try_reserve(1).map_err(|_| self.allocation_failed())?;
        }
        Ok(())
    }

    /// Collects a list that may be endless.
    ///
    /// # Errors
    /// The first among the items, or as for [`push`](Self::push).
    pub fn collect<T>(&self, items: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
        let mut collected = Vec::new();
        items.into_iter().try_for_each(|item| self.push(&mut collected, item?))?;
        Ok(collected)
    }

    #[cold]
    pub(crate) fn allocation_failed(&self) -> Error {
        let message = format!("out of memory: the system refused more, with {}", self.progress());
        Error::new(ErrorKind::OutOfMemory, message)
    }
}
