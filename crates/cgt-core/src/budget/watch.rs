//! The limits of a budget, and whether one has been passed.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::error::{Error, ErrorKind};
use crate::platform::{self, Instant};

pub(super) const INTERVAL: Duration = Duration::from_millis(4);

/// With no thread to watch, the work itself looks at the clock on one check in so many.
const CHECKS_A_POLL: u32 = 32;

#[derive(Debug, Default)]
pub(super) struct Watch {
    /// Whether the work is stopped, or polls. It is read without the lock.
    needs_attention: AtomicBool,
    polls: AtomicU32,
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

    /// Why the work must stop, if it must.
    pub(super) fn reason_to_stop(&self) -> Option<Error> {
        let mut state = self.state();
        if let Watcher::Checks(measured) = &mut state.watcher
            && self.polls.fetch_add(1, Relaxed).is_multiple_of(CHECKS_A_POLL)
            && measured.elapsed() >= INTERVAL
        {
            *measured = Instant::now();
            state.stop = state.stop.take().or_else(|| state.overrun(0));
        }
        state.stop.clone()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_no_thread_the_checks_themselves_keep_time() {
        let watch = Arc::new(Watch::default());
        watch.state().watcher = Watcher::Checks(Instant::now());
        watch.set(Limit::Time(Duration::from_secs(3600)));
        assert!(watch.needs_attention() && watch.reason_to_stop().is_none());

        watch.set(Limit::Time(2 * INTERVAL));
        std::thread::sleep(3 * INTERVAL);
        let reason = (0..CHECKS_A_POLL).find_map(|_| watch.reason_to_stop());
        assert_eq!(reason.map(|reason| reason.kind()), Some(ErrorKind::OutOfTime));
    }
}
