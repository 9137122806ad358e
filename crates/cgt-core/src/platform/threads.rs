//! Threads, where they can be had.

use std::cell::Cell;
use std::error::Error as _;
use std::num::NonZeroUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::Lazy;
use super::memory::address_space;
use crate::error::{Error, Result};

/// The address space to allow for each thread. glibc reserves 64 MiB for each one that allocates,
/// and most of a cap should be left for the work.
const ADDRESS_SPACE_EACH: usize = 512 << 20;

/// How many threads a cap on the address space has room for, beside this one.
fn spare_threads() -> usize {
    address_space().map_or(usize::MAX, |cap| cap / ADDRESS_SPACE_EACH)
}

/// Whether rayon's global pool has been started from here.
static POOL_IS_OURS: AtomicBool = AtomicBool::new(false);

static DEFAULT_COUNT: Lazy<usize> = Lazy::new(|| {
    let asked = std::env::var("RAYON_NUM_THREADS").ok().and_then(|count| count.parse().ok());
    asked.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
});

/// How many threads a search or a table may use, or 0 for [`DEFAULT_COUNT`].
static SEARCHERS: AtomicUsize = AtomicUsize::new(1);

thread_local! {
    /// Whether this thread is one of several on some work, so that the cores are taken.
    static IS_IN_TEAM: Cell<bool> = const { Cell::new(false) };
}

/// Shares each large search, table and verification among this many threads, for the whole process.
/// It starts rayon's global pool with so many. Fewer are used where a cap on the address space has no
/// room for them.
///
/// Until this or [`use_every_core`] is called, only a verification is shared.
///
/// # Errors
/// If the threads cannot be started, or the pool has been started already, as by a verification.
pub fn use_threads(count: NonZeroUsize) -> Result<()> {
    global_pool(count.get())
        .map(|()| SEARCHERS.store(count.get(), Relaxed))
        .map_err(|cause| Error::input(format_args!("cannot start {count} threads: {cause}")))
}

/// Shares each large search and table among one thread for each core, or `RAYON_NUM_THREADS` if that
/// is set. No thread starts until it is needed.
///
/// The methods of a [`Position`](crate::Position) are then called from any of them, so they must
/// not depend on which. Answers are the same at any number of threads.
///
/// ```
/// use cgt_core::{Game, Position};
///
/// cgt_core::use_every_core();
/// assert_eq!(Game::UP.value(), Ok(Game::UP));
/// ```
pub fn use_every_core() {
    SEARCHERS.store(0, Relaxed);
}

fn global_pool(count: usize) -> Result<(), rayon::ThreadPoolBuildError> {
    let count = count.min(spare_threads());
    if count > 0 {
        ThreadPoolBuilder::new().num_threads(count).build_global()?;
        POOL_IS_OURS.store(true, Relaxed);
    }
    Ok(())
}

/// Does some work with a pool that ends with it, since the global pool would hang in a forked process.
/// It is for a thread of the work's own, which may stay a member of the pool.
pub fn with_own_pool<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let count = DEFAULT_COUNT.min(spare_threads());
    let pool =
        (count > 1).then(|| ThreadPoolBuilder::new().num_threads(count).build().ok()).flatten();
    match pool.or_else(pool_of_this_thread) {
        Some(pool) => pool.install(work),
        None => work(),
    }
}

fn pool_of_this_thread() -> Option<ThreadPool> {
    ThreadPoolBuilder::new().num_threads(1).use_current_thread().build().ok()
}

/// How many threads a search or a table that starts here may use.
pub(crate) fn thread_count() -> usize {
    let count = match SEARCHERS.load(Relaxed) {
        _ if IS_IN_TEAM.get() || rayon::current_thread_index().is_some() => 1,
        0 => *DEFAULT_COUNT,
        count => count,
    };
    count.min(spare_threads()).max(1)
}

/// Runs `own` here, and `help` on as many of `helpers` new threads as can be started. When `own`
/// ends, even by a panic, `dismiss` must make them end soon.
///
/// They are not rayon's, where a thread that waits runs other jobs inside its caller's locks.
pub(crate) fn with_helpers<T>(
    helpers: usize,
    help: &(dyn Fn() + Sync),
    own: impl FnOnce() -> T,
    dismiss: &dyn Fn(),
) -> T {
    struct Dismissal<'a> {
        dismiss: &'a dyn Fn(),
        was_in_team: bool,
    }

    impl Drop for Dismissal<'_> {
        fn drop(&mut self) {
            IS_IN_TEAM.set(self.was_in_team);
            (self.dismiss)();
        }
    }

    thread::scope(|scope| {
        let _dismissal = Dismissal { dismiss, was_in_team: IS_IN_TEAM.get() };
        if (0..helpers.min(spare_threads())).take_while(|_| start_helper(scope, help)).count() > 0 {
            IS_IN_TEAM.set(true);
        }
        own()
    })
}

/// Says whether a thread could be started for the work.
pub(crate) fn start_helper<'a>(
    scope: &'a thread::Scope<'a, '_>,
    work: impl FnOnce() + Send + 'a,
) -> bool {
    // As much stack as a main thread has, which a ruleset's own code may count on.
    let builder = thread::Builder::new().name("cgt-helper".into()).stack_size(8 << 20);
    let work = || {
        IS_IN_TEAM.set(true);
        work();
    };
    builder.spawn_scoped(scope, Box::new(work) as Box<dyn FnOnce() + Send>).is_ok()
}

/// Has each thread of the pool, if there is one, do a short task. One that is busy does it later.
pub(crate) fn on_each_pool_thread(task: fn()) {
    if POOL_IS_OURS.load(Relaxed) && rayon::current_thread_index().is_none() {
        let (sender, receiver) = mpsc::channel::<()>();
        rayon::spawn_broadcast(move |_| {
            let _held_until_all_are_done = &sender;
            task();
        });
        let _ = receiver.recv_timeout(Duration::from_millis(500));
    }
}

/// Comes before any parallel work. Where no pool can start, rayon would panic, so the work is kept
/// on this thread instead.
pub(crate) fn prepare_threads() {
    static HAS_POOL: Lazy<bool> = Lazy::new(|| {
        // Only the error for a pool that is there already has no source.
        spare_threads() > 0
            && global_pool(*DEFAULT_COUNT).err().is_none_or(|error| error.source().is_none())
    });
    if rayon::current_thread_index().is_none() && !*HAS_POOL {
        // The thread stays the pool's one member for good.
        std::mem::forget(pool_of_this_thread());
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
