//! The core's calls to the operating system: the clock, threads, memory and stacks.

mod lazy;
#[cfg(feature = "machine")]
mod machine;
mod memory;
mod prefetch;
mod threads;

pub(crate) use std::time::Instant;

pub(crate) use lazy::Lazy;
#[cfg(feature = "machine")]
pub use machine::default_memory_limit;
pub(crate) use memory::{most_memory, resident_memory, return_free_memory};
pub(crate) use prefetch::prefetch;
pub(crate) use threads::{repeat_in_background, usable_threads, with_helpers};

/// The size of each further stack that a deep recursion moves to.
pub(crate) const STACK_BYTES: usize = 4 << 20;

/// No one level of a recursion needs more than this.
const STACK_RESERVE: usize = 128 << 10;

/// Whether [`with_stack`] would move to a new stack.
#[inline]
pub(crate) fn is_stack_low() -> bool {
    stacker::remaining_stack().is_none_or(|remaining| remaining < STACK_RESERVE)
}

/// Runs one level of a recursion, on a new stack if this one runs low.
#[inline]
pub(crate) fn with_stack<T>(step: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(STACK_RESERVE, STACK_BYTES, step)
}

#[cold]
pub(crate) fn on_new_stack<T>(step: impl FnOnce() -> T) -> T {
    stacker::grow(STACK_BYTES, step)
}
