//! Keeps a forked process from waiting on a lock that a thread of its parent held.

use std::any::Any;
use std::cell::Cell;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

thread_local! {
    static HELD: Cell<Option<Box<dyn Any>>> = const { Cell::new(None) };
}

extern "C" fn hold() {
    // A thread that is ending has no storage, and forks with the locks as they are.
    let _ = HELD.try_with(|held| held.set(Some(Box::new(cgt_core::hold_shared_locks()))));
}

extern "C" fn release() {
    let _ = HELD.try_with(Cell::take);
}

/// Python's own hooks would not do: the GIL can change hands after they have run, and go to a thread
/// that then waits for a lock.
pub(crate) fn guard_forks() -> io::Result<()> {
    static IS_GUARDED: AtomicBool = AtomicBool::new(false);
    // The module may be set up again, and a second handler would wait for the first one's locks.
    if IS_GUARDED.swap(true, Ordering::Relaxed) {
        return Ok(());
    }
    #[expect(unsafe_code, reason = "the standard library has no such call")]
    // SAFETY: the handlers take no argument and do not unwind. They stay valid, since Python never
    // unloads an extension module.
    match unsafe { libc::pthread_atfork(Some(hold), Some(release), Some(release)) } {
        0 => Ok(()),
        code => Err(io::Error::from_raw_os_error(code)),
    }
}
