//! Threads, where they can be had.

use std::error::Error as _;
use std::num::NonZeroUsize;
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use rayon::ThreadPoolBuilder;

use super::memory::address_space;
use crate::error::{Error, Result};

/// The address space to allow for each thread. glibc reserves 64 MiB for each one that allocates,
/// and most of a cap should be left for the work.
const ADDRESS_SPACE_EACH: usize = 512 << 20;

/// How many threads a cap on the address space has room for, beside this one.
fn spare_threads() -> usize {
    address_space().map_or(usize::MAX, |cap| cap / ADDRESS_SPACE_EACH)
}

/// Sets how many threads share parallel work, once for the whole process. They are rayon's global
/// pool. Fewer are used where a cap on the address space has no room for them.
///
/// # Errors
/// If the threads cannot be started, or parallel work has been done already.
pub fn use_threads(count: NonZeroUsize) -> Result<()> {
    global_pool(count.get())
        .map_err(|cause| Error::input(format_args!("cannot start {count} threads: {cause}")))
}

fn global_pool(count: usize) -> Result<(), rayon::ThreadPoolBuildError> {
    match spare_threads() {
        0 => Ok(()),
        spare => ThreadPoolBuilder::new().num_threads(count.min(spare)).build_global(),
    }
}

/// Comes before any parallel work. Where no pool can start, rayon would panic, so the work is kept
/// on this thread instead.
pub(crate) fn prepare_threads() {
    static HAS_POOL: LazyLock<bool> = LazyLock::new(|| {
        let asked = std::env::var("RAYON_NUM_THREADS").ok().and_then(|count| count.parse().ok());
        let count = asked.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        // Only the error for a pool that is there already has no source.
        spare_threads() > 0 && global_pool(count).err().is_none_or(|error| error.source().is_none())
    });
    if rayon::current_thread_index().is_none() && !*HAS_POOL {
        // The thread stays the pool's one member for good.
        std::mem::forget(ThreadPoolBuilder::new().num_threads(1).use_current_thread().build());
    }
}

/// Has a thread call `task` at intervals until it returns `false`. Says whether one could start.
pub(crate) fn repeat_in_background(
    interval: Duration,
    mut task: impl FnMut() -> bool + Send + 'static,
) -> bool {
    let repeat = move || {
        thread::sleep(interval);
        while task() {
            thread::sleep(interval);
        }
    };
    let builder = thread::Builder::new().name("cgt-budget".into()).stack_size(256 << 10);
    spare_threads() > 0 && builder.spawn(repeat).is_ok()
}
