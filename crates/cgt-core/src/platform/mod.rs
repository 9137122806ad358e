//! The core's calls to the operating system, or to a browser: the clock, threads, memory and stacks.

mod lazy;
#[cfg(feature = "machine")]
mod machine;
mod memory;
mod prefetch;
mod stack;
mod threads;

#[cfg(not(target_family = "wasm"))]
pub(crate) use std::time::Instant;

pub(crate) use lazy::Lazy;
#[cfg(feature = "machine")]
pub use machine::default_memory_limit;
pub(crate) use memory::{most_memory, resident_memory, return_free_memory};
pub(crate) use prefetch::prefetch;
pub(crate) use stack::{STACK_BYTES, SafeLevel, is_stack_low, on_new_stack, with_stack};
pub(crate) use threads::{repeat_in_background, usable_threads, with_helpers};
#[cfg(target_family = "wasm")]
pub(crate) use web_time::Instant;

/// With no thread to watch, work looks at the clock on one check in so many. A browser's is slow to read.
pub(crate) const CHECKS_A_POLL: u32 = if cfg!(target_family = "wasm") { 512 } else { 32 };
