//! Limits on time, memory and threads, cancellation and progress.

mod growth;
mod progress;
mod reading;
mod team;
mod turn;
mod watch;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

pub use progress::Progress;

use self::progress::{Counters, Pass};
use self::watch::{Limit, Watch};
use crate::error::Result;
use crate::platform::{Instant, Lazy};

/// How much time and memory some work may take, on how many threads, and how far it has got.
///
/// Clones share everything, so another thread can [`cancel`](Self::cancel) the work or show its
/// [`progress`](Self::progress). Work that is stopped returns an error, never a guess.
///
/// Setting a limit leaves any clones as they were. If there are some, the result is a budget for
/// one job within theirs: it stops when they do, and has progress of its own.
///
/// A budget with a limit has a thread that watches the clock and the process's resident memory,
/// and ends with the last clone. So a check costs one load, however long a step of work takes.
/// Where no thread can start, the checks look for themselves.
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
    watch: Arc<Watch>,
    /// Only clones hold this, so it counts them too.
    counters: Arc<Counters>,
    /// How many threads may work beside the one that asks.
    helpers: usize,
    observer: Option<fn(Progress)>,
    /// Whether some other method can take over from the work, if it gives up.
    is_dispensable: bool,
}

impl Budget {
    /// A budget with no limit on time or memory, and one thread. It can still be cancelled.
    pub fn unlimited() -> Self {
        Self::default()
    }

    /// Stops the work once `timeout` has passed, counted from now.
    #[must_use]
    pub fn with_timeout(self, timeout: Duration) -> Self {
        self.limited(Limit::Time(timeout))
    }

    /// Stops the work once the process's resident memory has grown by `bytes`, counted from now.
    /// Under a cap on the address space, it stops at a third of the cap at the latest.
    #[must_use]
    pub fn with_max_memory(self, bytes: usize) -> Self {
        self.limited(Limit::Memory(bytes))
    }

    /// Has the work itself show `observer` how far it has got, every few milliseconds. That is for
    /// where no other thread can read its [`progress`](Self::progress), as in a browser.
    #[must_use]
    pub fn with_observer(self, observer: fn(Progress)) -> Self {
        let budget = self.detached();
        budget.watch.start_polling();
        Self { observer: Some(observer), ..budget }
    }

    /// Whether it has a limit on time, or lies within a budget that has.
    pub fn has_timeout(&self) -> bool {
        self.watch.has_clock()
    }

    /// Stops all work under this budget and its clones.
    pub fn cancel(&self) {
        self.watch.cancel();
    }

    /// Starts the clock and the progress afresh for the next job, and lifts any stop.
    pub fn restart(&self) {
        self.watch.restart();
        self.counters.begin(Pass::default());
    }

    /// Lifts a stop for lack of memory, once the stopped work has been dropped. The clock runs on.
    pub fn resume(&self) {
        self.watch.resume();
    }

    /// Asks whether work may go on. It is cheap enough for an inner loop.
    ///
    /// # Errors
    /// If time or memory has run out, or the budget was cancelled. The message says how far the
    /// work got.
    #[inline]
    pub fn check(&self) -> Result<()> {
        if self.watch.needs_attention() { self.attend() } else { Ok(()) }
    }

    /// How far the work has got.
    pub fn progress(&self) -> Progress {
        self.counters.read()
    }

    /// Counts `positions` more as dealt with, for a search that runs outside the solver.
    #[inline]
    pub fn advance(&self, positions: usize) {
        self.counters.positions.fetch_add(positions as u64, Relaxed);
    }

    /// Starts a pass over other things than positions: progress reads "so many `noun` `stage`".
    pub fn begin_counting(&self, noun: &'static str, stage: &'static str, total: Option<usize>) {
        self.counters.begin(Pass { noun, stage, total: total.map(|total| total as u64) });
    }

    /// Starts a pass over positions. `stage` completes "so many positions …".
    pub(crate) fn begin(&self, stage: &'static str, total: Option<usize>) {
        self.begin_counting("positions", stage, total);
    }

    pub(crate) fn count_form(&self) {
        self.counters.forms.fetch_add(1, Relaxed);
    }

    #[cold]
    fn attend(&self) -> Result<()> {
        if self.watch.skips_poll() { Ok(()) } else { self.poll() }
    }

    #[inline(never)]
    fn poll(&self) -> Result<()> {
        let (reason, has_measured) = self.watch.poll();
        if let Some(observer) = self.observer.filter(|_| has_measured) {
            observer(self.progress());
        }
        let Some(reason) = reason else { return Ok(()) };
        Err(reason.continued(format_args!(", with {}", self.progress())))
    }

    fn limited(self, limit: Limit) -> Self {
        let budget = self.detached();
        budget.watch.set(limit);
        budget
    }

    /// A budget that can be changed without changing any clone.
    fn detached(mut self) -> Self {
        if Arc::strong_count(&self.counters) > 1 {
            (self.watch, self.counters) = (Arc::new(Watch::within(self.watch)), Arc::default());
        }
        self
    }
}

/// Times work for a report.
#[derive(Debug)]
pub struct Stopwatch(Instant);

impl Stopwatch {
    /// One that starts now.
    pub fn start() -> Self {
        Self(Instant::now())
    }

    /// The time since the start or the last lap.
    pub fn lap(&mut self) -> Duration {
        std::mem::replace(&mut self.0, Instant::now()).elapsed()
    }
}

static UNLIMITED: Lazy<Budget> = Lazy::new(Budget::unlimited);

/// Runs budgeted work to its end, for an operator that cannot return an error.
#[track_caller]
pub(crate) fn unbudgeted<T>(work: impl FnOnce(&Budget) -> Result<T>) -> T {
    match work(&UNLIMITED) {
        Ok(result) => result,
        Err(error) => panic!("{error}"),
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicU64;

    use super::watch::INTERVAL;
    use super::*;
    use crate::error::ErrorKind;
    use crate::platform::CHECKS_A_POLL;

    #[test]
    fn with_no_thread_the_checks_themselves_keep_time_and_show_progress() {
        static SEEN: AtomicU64 = AtomicU64::new(0);
        let budget = Budget::unlimited()
            .with_observer(|progress| SEEN.store(progress.positions(), Relaxed))
            .with_timeout(Duration::from_secs(3600));
        budget.advance(7);
        assert!(budget.check().is_ok());

        let budget = budget.with_timeout(2 * INTERVAL);
        std::thread::sleep(3 * INTERVAL);
        let error = (0..CHECKS_A_POLL).find_map(|_| budget.check().err());
        assert_eq!(error.map(|it| it.kind()), Some(ErrorKind::OutOfTime));
        assert!(budget.check().is_err() && SEEN.load(Relaxed) == 7);
    }

    #[test]
    fn a_budget_that_polls_is_cancelled_at_once() {
        let budget = Budget::unlimited().with_observer(|_| ());
        assert!(budget.check().is_ok());
        budget.cancel();
        assert!(budget.check().is_err());
    }
}
