//! Limits on time and memory, cancellation and progress.

use std::collections::HashMap;
use std::fmt;
use std::hash::{BuildHasher, Hash};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

use crate::error::{Error, ErrorKind, Result};

const WATCH_INTERVAL: Duration = Duration::from_millis(4);

/// Smaller allocations are left to the watcher, since reading the memory in use is a system call.
const LARGE_ALLOCATION: usize = 1 << 20;

/// How much time and memory some work may take, and how far it has got.
///
/// Clones share everything, so another thread can [`cancel`](Self::cancel) the work or show its
/// [`progress`](Self::progress). Work that is stopped returns an error, never a guess.
///
/// Setting a limit leaves any clones as they were. If there are some, the result is a budget for
/// one job within theirs: it stops when they do, and has progress of its own.
///
/// A budget with a limit has a thread that watches the clock and the process's resident memory,
/// and ends with the last clone. So a check costs one load, however long a step of work takes.
///
/// ```
/// use std::time::Duration;
/// use cgt_core::{Budget, ErrorKind};
///
/// let budget = Budget::unlimited().with_timeout(Duration::from_secs(60)).with_max_memory(500 << 20);
/// assert!(budget.check().is_ok());
/// budget.cancel();
/// assert_eq!(budget.check().unwrap_err().kind(), ErrorKind::Cancelled);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Budget {
    shared: Arc<Shared>,
    /// Counts the clones, which `shared` cannot, since the watcher holds it too at times.
    clones: Arc<()>,
}

#[derive(Debug, Default)]
struct Shared {
    /// Mirrors `state.stop.is_some()`, to be read without the lock.
    stopped: AtomicBool,
    positions: AtomicU64,
    forms: AtomicU64,
    state: Mutex<State>,
}

#[derive(Debug, Default)]
struct State {
    clock: Option<(Instant, Duration)>,
    memory: Option<MemoryLimit>,
    /// Why the work is stopped.
    stop: Option<Error>,
    parent: Option<Budget>,
    watched: bool,
    stage: Option<&'static str>,
    total: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
struct MemoryLimit {
    allowance: usize,
    ceiling: usize,
}

impl Budget {
    /// A budget with no limits. It can still be cancelled.
    pub fn unlimited() -> Self {
        Self::default()
    }

    /// Stops the work once `timeout` has passed, counted from now.
    #[must_use]
    pub fn with_timeout(self, timeout: Duration) -> Self {
        self.limited(|state| state.clock = Some((Instant::now(), timeout)))
    }

    /// Stops the work once the process's resident memory has grown by `bytes`, counted from now.
    #[must_use]
    pub fn with_max_memory(self, bytes: usize) -> Self {
        let ceiling = resident_memory().saturating_add(bytes);
        self.limited(|state| state.memory = Some(MemoryLimit { allowance: bytes, ceiling }))
    }

    /// Stops all work under this budget and its clones.
    pub fn cancel(&self) {
        let reason = Error::new(ErrorKind::Cancelled, "cancelled");
        self.shared.stop(&mut self.shared.state(), Some(reason));
    }

    /// Starts the clock and the progress afresh for the next job, and lifts any stop.
    pub fn restart(&self) {
        self.resume();
        let mut state = self.shared.state();
        state.clock = state.clock.map(|(_, timeout)| (Instant::now(), timeout));
        (state.stage, state.total) = (None, None);
        self.shared.positions.store(0, Relaxed);
        self.shared.forms.store(0, Relaxed);
        self.shared.stop(&mut state, None);
    }

    /// Lifts a stop for lack of memory, once the stopped work has been dropped. The clock runs on.
    pub fn resume(&self) {
        let mut state = self.shared.state();
        if let (Some(ErrorKind::OutOfMemory), Some(memory)) = (state.kind(), &mut state.memory) {
            // The allocator may hold on to what the stopped job freed. The next job can reuse it.
            memory.ceiling = memory.ceiling.max(resident_memory() + memory.allowance / 32);
            self.shared.stop(&mut state, None);
        }
    }

    /// Asks whether work may go on. It is cheap enough for an inner loop.
    ///
    /// # Errors
    /// If time or memory has run out, or the budget was cancelled. The message says how far the
    /// work got.
    #[inline]
    pub fn check(&self) -> Result<()> {
        if self.shared.stopped.load(Relaxed) { self.reason_to_stop() } else { Ok(()) }
    }

    /// Asks whether `bytes` more would fit, ahead of a large allocation.
    ///
    /// # Errors
    /// If they would not, or [`check`](Self::check) fails.
    pub fn check_room(&self, bytes: usize) -> Result<()> {
        if bytes >= LARGE_ALLOCATION {
            self.shared.measure(bytes);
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
        with_stack(step)
    }

    /// How far the work has got.
    pub fn progress(&self) -> Progress {
        let state = self.shared.state();
        Progress {
            stage: state.stage.unwrap_or("solved"),
            positions: self.shared.positions.load(Relaxed),
            total: state.total,
            forms: self.shared.forms.load(Relaxed),
        }
    }

    /// Counts `positions` more as dealt with, for a search that runs outside the solver.
    #[inline]
    pub fn advance(&self, positions: usize) {
        self.shared.positions.fetch_add(positions as u64, Relaxed);
    }

    /// Starts a pass over positions. `stage` completes "so many positions …".
    pub(crate) fn begin(&self, stage: &'static str, total: Option<usize>) {
        let mut state = self.shared.state();
        (state.stage, state.total) = (Some(stage), total.map(|total| total as u64));
        self.shared.positions.store(0, Relaxed);
    }

    pub(crate) fn count_form(&self) {
        self.shared.forms.fetch_add(1, Relaxed);
    }

    /// `len` copies of `item`, if they fit.
    pub(crate) fn filled<T: Clone>(&self, item: T, len: usize) -> Result<Vec<T>> {
        self.check_room(len.saturating_mul(size_of::<T>()))?;
        let mut items = Vec::new();
        items.try_reserve_exact(len).map_err(|_| self.allocation_failed())?;
        while items.len() < len {
            self.check()?;
            items.resize(len.min(items.len() + LARGE_ALLOCATION), item.clone());
        }
        Ok(items)
    }

    /// Pushes onto a list that may grow without bound.
    #[inline]
    pub(crate) fn push<T>(&self, items: &mut Vec<T>, item: T) -> Result<()> {
        self.check()?;
        items.try_reserve(1).map_err(|_| self.allocation_failed())?;
        items.push(item);
        Ok(())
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
    pub(crate) fn collect<T>(&self, items: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
        let mut collected = Vec::new();
        items.into_iter().try_for_each(|item| self.push(&mut collected, item?))?;
        Ok(collected)
    }

    #[cold]
    pub(crate) fn allocation_failed(&self) -> Error {
        let message = format!("out of memory: the system refused more, with {}", self.progress());
        Error::new(ErrorKind::OutOfMemory, message)
    }

    #[cold]
    fn reason_to_stop(&self) -> Result<()> {
        let Some(reason) = self.shared.state().stop.clone() else { return Ok(()) };
        Err(reason.continued(format_args!(", with {}", self.progress())))
    }

    fn limited(mut self, set_limit: impl FnOnce(&mut State)) -> Self {
        if Arc::strong_count(&self.clones) > 1 {
            let parent = std::mem::take(&mut self);
            self.shared.state().parent = Some(parent);
        }
        let mut state = self.shared.state();
        set_limit(&mut state);
        if state.kind() != Some(ErrorKind::Cancelled) {
            self.shared.stop(&mut state, None);
        }
        let was_watched = std::mem::replace(&mut state.watched, true);
        drop(state);
        if !was_watched {
            let shared = Arc::downgrade(&self.shared);
            let watcher = thread::Builder::new().name("cgt-budget".into()).stack_size(256 << 10);
            if watcher.spawn(move || watch(&shared)).is_err() {
                // Limits that nobody watches would not hold.
                self.cancel();
            }
        }
        self.shared.measure(0);
        self
    }
}

impl State {
    fn kind(&self) -> Option<ErrorKind> {
        self.stop.as_ref().map(Error::kind)
    }

    /// The limit that is passed, or that `extra_bytes` more would pass.
    fn overrun(&self, extra_bytes: usize) -> Option<Error> {
        if let Some((start, timeout)) = self.clock
            && start.elapsed() >= timeout
        {
            let message = format!("out of time after {} s", timeout.as_secs_f64());
            return Some(Error::new(ErrorKind::OutOfTime, message));
        }
        if let Some(MemoryLimit { allowance, ceiling }) = self.memory
            && resident_memory().saturating_add(extra_bytes) > ceiling
        {
            let message =
                format!("out of memory at the limit of {} MiB", allowance.div_ceil(1 << 20));
            return Some(Error::new(ErrorKind::OutOfMemory, message));
        }
        let parent = self.parent.as_ref()?.shared.state();
        parent.stop.clone().or_else(|| parent.overrun(extra_bytes))
    }
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn stop(&self, state: &mut State, reason: Option<Error>) {
        self.stopped.store(reason.is_some(), Relaxed);
        state.stop = reason;
    }

    fn measure(&self, extra_bytes: usize) {
        let mut state = self.state();
        // The first reason stands.
        if state.stop.is_none() {
            let reason = state.overrun(extra_bytes);
            self.stop(&mut state, reason);
        }
    }
}

fn watch(shared: &Weak<Shared>) {
    loop {
        thread::sleep(WATCH_INTERVAL);
        let Some(shared) = shared.upgrade() else { return };
        shared.measure(0);
    }
}

fn resident_memory() -> usize {
    memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem)
}

/// Runs one level of a recursion that has no budget, on a new stack if this one runs low.
#[inline]
pub(crate) fn with_stack<T>(step: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(128 << 10, 4 << 20, step)
}

/// Runs budgeted work to its end, for an operator that cannot return an error.
#[track_caller]
pub(crate) fn unbudgeted<T>(work: impl FnOnce(&Budget) -> Result<T>) -> T {
    static UNLIMITED: LazyLock<Budget> = LazyLock::new(Budget::unlimited);
    match work(&UNLIMITED) {
        Ok(result) => result,
        Err(error) => panic!("{error}"),
    }
}

/// How far the work under a [`Budget`] has got. It prints as, say, `120 of 243 positions solved`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    stage: &'static str,
    positions: u64,
    total: Option<u64>,
    forms: u64,
}

impl Progress {
    /// The positions dealt with in the current pass.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// The positions in the current pass, where that is known ahead.
    pub fn total(&self) -> Option<u64> {
        self.total
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { stage, positions, total, forms } = *self;
        match total {
            Some(total) => write!(f, "{positions} of {total} positions {stage}"),
            None if forms == 0 => write!(f, "{positions} positions {stage}"),
            None if positions == 0 => write!(f, "{forms} canonical forms built"),
            None => write!(f, "{positions} positions {stage} and {forms} canonical forms built"),
        }
    }
}
