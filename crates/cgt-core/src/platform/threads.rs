//! Threads, where they can be had.

use std::cell::Cell;
use std::thread;
use std::time::Duration;

use super::memory::address_space;

/// The address space to allow for each thread. glibc reserves 64 MiB for each one that allocates,
/// and most of a cap should be left for the work.
const ADDRESS_SPACE_EACH: usize = 512 << 20;

/// As much as a main thread has, which a ruleset's own code may count on.
const HELPER_STACK_BYTES: usize = 8 << 20;

thread_local! {
    /// Whether this thread is one of several on some work, so that the cores are taken.
    static IS_IN_TEAM: Cell<bool> = const { Cell::new(false) };
}

/// How many threads a cap on the address space has room for, beside this one.
fn spare_threads() -> usize {
    address_space().map_or(usize::MAX, |cap| cap / ADDRESS_SPACE_EACH)
}

/// How many of the threads that are wanted can work on something that starts here.
pub(crate) fn usable_threads(wanted: usize) -> usize {
    if wanted == 1 || IS_IN_TEAM.get() { 1 } else { wanted.min(spare_threads()).max(1) }
}

/// Runs `help` on as many of `helpers` new threads as can be started, each with its number, and
/// `own` here, with their count. It returns once all have ended.
pub(crate) fn with_helpers<T>(
    helpers: usize,
    help: &(dyn Fn(usize) + Sync),
    own: impl FnOnce(usize) -> T,
) -> T {
    struct Membership(bool);

    impl Drop for Membership {
        fn drop(&mut self) {
            IS_IN_TEAM.set(self.0);
        }
    }

    thread::scope(|scope| {
        let started = (0..helpers).take_while(|&number| start_helper(scope, help, number)).count();
        let _earlier = Membership(IS_IN_TEAM.replace(IS_IN_TEAM.get() || started > 0));
        own(started)
    })
}

fn start_helper<'a>(
    scope: &'a thread::Scope<'a, '_>,
    help: &'a (dyn Fn(usize) + Sync),
    number: usize,
) -> bool {
    let work = move || {
        IS_IN_TEAM.set(true);
        help(number);
    };
    let builder = thread::Builder::new().name("cgt-helper".into()).stack_size(HELPER_STACK_BYTES);
    builder.spawn_scoped(scope, work).is_ok()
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
