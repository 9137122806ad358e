//! The one way in which work is shared among threads. They start with the work and end with it, so
//! none is left to hold a cache, or to be missing from a forked process.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};

use super::Budget;
use super::watch::Watch;
use crate::platform;

impl Budget {
    /// Shares each large search, table and verification among this many threads. The methods of a
    /// [`Position`](crate::Position) are then called from any of them, and now and then twice.
    /// Answers are the same at any number.
    ///
    /// ```
    /// use cgt_core::{Budget, Game, Solver};
    ///
    /// let every_core = Budget::unlimited().with_threads(std::thread::available_parallelism()?);
    /// assert_eq!(Solver::new(&every_core).value(&Game::UP), Ok(Game::UP));
    /// # Ok::<(), std::io::Error>(())
    /// ```
    #[must_use]
    pub fn with_threads(self, count: NonZeroUsize) -> Self {
        Self { helpers: count.get() - 1, ..self }
    }

    /// How many threads can share work that starts here. That is one within work that is already
    /// shared, and no more than a cap on the address space has room for.
    pub fn threads(&self) -> usize {
        platform::usable_threads(self.helpers + 1)
    }

    /// Runs `help` on as many of `helpers` new threads as can be started, and `own` here, which is
    /// told their count. Each helper gets its number from 0, and a budget that adds to this one's
    /// progress, and is cancelled when `own` ends. So `own` must check this budget while it waits.
    /// The call returns once all have ended.
    pub fn with_helpers<T>(
        &self,
        helpers: usize,
        help: &(dyn Fn(usize, &Self) + Sync),
        own: impl FnOnce(usize) -> T,
    ) -> T {
        struct Dismissal<'a>(&'a Budget);

        impl Drop for Dismissal<'_> {
            fn drop(&mut self) {
                self.0.cancel();
            }
        }

        let watch = Arc::new(Watch::within(Arc::clone(&self.watch)));
        let theirs = Self {
            watch,
            counters: Arc::clone(&self.counters),
            helpers: 0,
            observer: None,
            ..*self
        };
        platform::with_helpers(helpers, &|number| help(number, &theirs), |started| {
            let _even_after_a_panic = Dismissal(&theirs);
            own(started)
        })
    }

    /// Shows `find` the numbers below `count`, a run at a time and on all threads, until it finds
    /// something. Gives what the first such run found.
    pub(crate) fn find_first<T: Send>(
        &self,
        count: usize,
        find: &(dyn Fn(Range<usize>) -> Option<T> + Sync),
    ) -> Option<T> {
        let run = (count / 64).clamp(16, 1024);
        let (next, found) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
        let work = || {
            while let Some(start) = Some(next.fetch_add(run, Relaxed)).filter(|&at| at < count) {
                if let Some(finding) = find(start..count.min(start + run)) {
                    next.fetch_max(count, Relaxed);
                    found.lock().unwrap_or_else(PoisonError::into_inner).push((start, finding));
                }
            }
        };
        let helpers = (self.threads() - 1).min(count.saturating_sub(1) / run);
        self.with_helpers(helpers, &|_, _| work(), |_| work());
        let found = found.into_inner().unwrap_or_else(PoisonError::into_inner);
        found.into_iter().min_by_key(|&(start, _)| start).map(|(_, finding)| finding)
    }
}
