//! The limits of a budget, and whether one has been passed.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::error::{Error, ErrorKind};
use crate::platform::{self, CHECKS_A_POLL, Instant};

pub(super) const INTERVAL: Duration = Duration::from_millis(4);

#[derive(Debug, Default)]
pub(super) struct Watch {
    /// Whether the work is stopped, or polls. It is read without the lock.
    needs_attention: AtomicBool,
    /// How many more checks may pass before one that polls.
    unpolled: AtomicU32,
    state: Mutex<State>,
}

#[derive(Debug, Default)]
struct State {
    clock: Option<(Instant, Duration)>,
    memory: Option<MemoryLimit>,
    /// Why the work is stopped.
    stop: Option<Error>,
    parent: Option<Arc<Watch>>,
    watcher: Watcher,
}

#[derive(Debug, Default)]
enum Watcher {
    #[default]
    Unneeded,
    Thread,
    /// No thread could start, so checks measure. This is when one last did.
    Checks(Instant),
}

#[derive(Clone, Copy, Debug)]
struct MemoryLimit {
    /// The resident memory when the limit was set.
    floor: usize,
    allowance: usize,
    /// Memory that earlier jobs freed and the allocator kept.
    slack: usize,
    is_capped: bool,
}

/// A limit to set.
pub(super) enum Limit {
    Time(Duration),
    Memory(usize),
}

impl Watch {
    /// A watch that stops when `parent` does.
    pub(super) fn within(parent: Arc<Self>) -> Self {
        let state = State { parent: Some(parent), ..State::default() };
        Self { state: Mutex::new(state), ..Self::default() }
    }

    /// The same, for one interval. Work that short is not worth a thread, so its checks measure.
    pub(super) fn for_a_moment(parent: Arc<Self>) -> Self {
        let (now, parent) = (Instant::now(), Some(parent));
        let state = State {
            clock: Some((now, INTERVAL)),
            parent,
            watcher: Watcher::Checks(now),
            ..State::default()
        };
        Self { needs_attention: true.into(), state: Mutex::new(state), ..Self::default() }
    }

    /// The bytes that are left under the nearest limit on memory, and all that it allows.
    pub(super) fn memory(&self) -> Option<(usize, usize)> {
        let state = self.state();
        let own = state.memory.map(|it| {
            (it.allowance.saturating_add(it.slack).saturating_sub(it.grown()), it.allowance)
        });
        own.into_iter().chain(state.parent.as_ref().and_then(|parent| parent.memory())).min()
    }

    pub(super) fn has_clock(&self) -> bool {
        let state = self.state();
        state.clock.is_some() || state.parent.as_ref().is_some_and(|parent| parent.has_clock())
    }

    pub(super) fn least_allowance(&self) -> Option<usize> {
        let state = self.state();
        let outer = state.parent.as_ref().and_then(|parent| parent.least_allowance());
        state.memory.map(|it| it.allowance).into_iter().chain(outer).min()
    }

    pub(super) fn set(self: &Arc<Self>, limit: Limit) {
        let mut state = self.state();
        match limit {
            Limit::Time(timeout) => state.clock = Some((Instant::now(), timeout)),
            Limit::Memory(bytes) => state.memory = Some(MemoryLimit::new(bytes)),
        }
        if matches!(state.watcher, Watcher::Unneeded) {
            let watch = Arc::downgrade(self);
            let measure = move || watch.upgrade().map(|watch| watch.measure(0)).is_some();
            state.watcher = match platform::repeat_in_background(INTERVAL, measure) {
                true => Watcher::Thread,
                false => Watcher::Checks(Instant::now()),
            };
        }
        let cancelled = state.stop.take().filter(|stop| stop.kind() == ErrorKind::Cancelled);
        let reason = cancelled.or_else(|| state.overrun(0));
        self.stop(&mut state, reason);
    }

    pub(super) fn cancel(&self) {
        self.stop(&mut self.state(), Some(Error::cancelled()));
    }

    pub(super) fn restart(&self) {
        self.resume();
        let mut state = self.state();
        state.clock = state.clock.map(|(_, timeout)| (Instant::now(), timeout));
        self.stop(&mut state, None);
    }

    pub(super) fn resume(&self) {
        let mut state = self.state();
        if state.stop.as_ref().is_some_and(|stop| stop.kind() == ErrorKind::OutOfMemory)
            && let Some(memory) = &mut state.memory
        {
            memory.allow_for_the_allocator();
            self.stop(&mut state, None);
        }
    }

    #[inline]
    pub(super) fn needs_attention(&self) -> bool {
        self.needs_attention.load(Relaxed)
    }

    /// Whether a check may pass without a look, where the checks themselves keep watch.
    #[inline]
    pub(super) fn skips_poll(&self) -> bool {
        // An exchange keeps another thread's stop from being overwritten.
        self.unpolled.try_update(Relaxed, Relaxed, |left| left.checked_sub(1)).is_ok()
    }

    /// Why the work must stop, if it must, and whether this call measured.
    pub(super) fn poll(&self) -> (Option<Error>, bool) {
        let mut state = self.state();
        let Watcher::Checks(measured) = &mut state.watcher else {
            return (state.stop.clone(), false);
        };
        let is_due = measured.elapsed() >= INTERVAL;
        if is_due {
            *measured = Instant::now();
            state.stop = state.stop.take().or_else(|| state.overrun(0));
        }
        if state.stop.is_none() {
            self.unpolled.store(CHECKS_A_POLL - 1, Relaxed);
        }
        (state.stop.clone(), is_due)
    }

    /// Has the checks keep watch, whether or not a thread does.
    pub(super) fn start_polling(&self) {
        self.state().watcher = Watcher::Checks(Instant::now());
        self.needs_attention.store(true, Relaxed);
    }

    /// Stops the work if a limit is passed, or `extra_bytes` more would pass one.
    pub(super) fn measure(&self, extra_bytes: usize) {
        let mut state = self.state();
        // The first reason stands.
        let reason = state.stop.take().or_else(|| state.overrun(extra_bytes));
        self.stop(&mut state, reason);
    }

    fn stop(&self, state: &mut State, reason: Option<Error>) {
        let polls = matches!(state.watcher, Watcher::Checks(_));
        self.needs_attention.store(reason.is_some() || polls, Relaxed);
        self.unpolled.store(0, Relaxed);
        state.stop = reason;
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    /// The limit that is passed, or that `extra_bytes` more would pass.
    fn overrun(&self, extra_bytes: usize) -> Option<Error> {
        if let Some((start, timeout)) = self.clock
            && start.elapsed() >= timeout
        {
            let message = format!("out of time after {} s", timeout.as_secs_f64());
            return Some(Error::new(ErrorKind::OutOfTime, message));
        }
        self.memory.and_then(|memory| memory.overrun(extra_bytes)).or_else(|| {
            let parent = self.parent.as_ref()?.state();
            parent.stop.clone().or_else(|| parent.overrun(extra_bytes))
        })
    }
}

impl MemoryLimit {
    fn new(bytes: usize) -> Self {
        let (floor, allowance) = (platform::resident_memory(), bytes.min(platform::most_memory()));
        Self { floor, allowance, slack: 0, is_capped: allowance < bytes }
    }

    fn grown(&self) -> usize {
        platform::resident_memory().saturating_sub(self.floor)
    }

    /// The next job can reuse what the allocator keeps. The slack is bounded, so it cannot creep.
    fn allow_for_the_allocator(&mut self) {
        platform::return_free_memory();
        let wanted = (self.grown() + self.allowance / 32).saturating_sub(self.allowance);
        self.slack = wanted.min(self.allowance / 4);
    }

    fn overrun(&self, extra_bytes: usize) -> Option<Error> {
        let needed = self.grown().saturating_add(extra_bytes);
        (needed > self.allowance.saturating_add(self.slack)).then(|| {
            let limit = self.allowance.div_ceil(1 << 20);
            let message = format!("out of memory at the limit of {limit} MiB");
            let error = Error::new(ErrorKind::OutOfMemory, message);
            match self.is_capped {
                true => error.with_help("raise the cap on the address space, `ulimit -v`"),
                false => error,
            }
        })
    }
}
