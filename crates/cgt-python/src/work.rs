//! Native work that releases the GIL, keeps to its limits, and stops at Ctrl-C.
//!
//! Only the calling thread can see a signal, so long work needs a thread of its own. But most calls
//! take less time than starting one. So each job is first tried here, for a moment.

use std::cell::{OnceCell, RefCell};
use std::num::NonZeroUsize;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, LazyLock, Mutex, Weak};
use std::time::{Duration, Instant};
use std::{process, thread};

use cgt_core::{Budget, Error, ErrorKind, Result, Solver};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::error::raised;
use crate::limits::{Limits, within};

const MOMENT: Duration = Duration::from_millis(10);
const BETWEEN_POLLS: Duration = Duration::from_millis(20);
const BETWEEN_REPORTS: Duration = Duration::from_millis(200);

/// What the machine allows, found as the module is imported.
pub(crate) static MACHINE: LazyLock<Machine> = LazyLock::new(|| Machine {
    memory: cgt_core::default_memory_limit(),
    cores: thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
});

pub(crate) struct Machine {
    memory: usize,
    cores: NonZeroUsize,
}

/// Does one job. It may be started twice, so it must change nothing.
pub(crate) fn run<T: Send + 'static>(
    py: Python<'_>,
    job: impl Fn(&mut Solver) -> Result<T> + Send + Sync + 'static,
) -> PyResult<T> {
    Work::new(py)?.run(job)
}

/// One call from Python, under the limits that were in force when it began.
pub(crate) struct Work<'py> {
    pub(crate) py: Python<'py>,
    limits: Option<Py<Limits>>,
    budget: OnceCell<Budget>,
    reported: Option<Instant>,
}

impl<'py> Work<'py> {
    pub(crate) fn new(py: Python<'py>) -> PyResult<Self> {
        Ok(Self { py, limits: Limits::current(py)?, budget: OnceCell::new(), reported: None })
    }

    pub(crate) fn budget(&self) -> &Budget {
        self.budget.get_or_init(|| {
            let limits = self.limits.as_ref().map(Py::get);
            let has_limit = limits.is_some_and(|limits| limits.max_memory.is_some());
            within(limits.map(|it| &it.budget), None, (!has_limit).then(|| MACHINE.memory))
                .with_threads(MACHINE.cores)
        })
    }

    /// Fails at Ctrl-C, or if the budget has run out.
    #[inline]
    pub(crate) fn check(&self) -> PyResult<()> {
        self.py.check_signals()?;
        self.budget().check().map_err(raised)
    }

    /// Tells the caller how far the work has got, if they asked and it is time to.
    pub(crate) fn report(&mut self) -> PyResult<()> {
        let Some(show) = self.limits.as_ref().and_then(|it| it.get().progress.as_ref()) else {
            return Ok(());
        };
        if self.reported.get_or_insert_with(Instant::now).elapsed() >= BETWEEN_REPORTS {
            let progress = self.budget().progress();
            show.call1(self.py, (progress.positions(), progress.total(), progress.to_string()))?;
            self.reported = Some(Instant::now());
        }
        Ok(())
    }

    /// As [`run`].
    pub(crate) fn run<T: Send + 'static>(
        &mut self,
        job: impl Fn(&mut Solver) -> Result<T> + Send + Sync + 'static,
    ) -> PyResult<T> {
        self.limits.as_ref().map_or(Ok(()), |limits| limits.get().check())?;
        match self.py.detach(|| Moment::current()?.attempt(&job)) {
            Some(result) => result.map_err(raised),
            None => self.run_apart(job),
        }
    }

    /// Does a job on a thread of its own, and watches for Ctrl-C meanwhile.
    pub(crate) fn run_apart<T: Send + 'static>(
        &mut self,
        job: impl FnOnce(&mut Solver) -> Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let (budget, (sender, mut receiver)) = (self.budget().clone(), mpsc::channel());
        thread::Builder::new().name("partizan".into()).spawn(move || {
            let result = job(&mut Solver::new(&budget));
            if result.as_ref().is_err_and(|error| error.kind() == ErrorKind::OutOfMemory) {
                cgt_core::release_memory();
            }
            let _ = sender.send(result);
        })?;
        loop {
            let receiver = &mut receiver;
            match self.py.detach(move || receiver.recv_timeout(BETWEEN_POLLS)) {
                Ok(result) => return result.map_err(raised),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(PyRuntimeError::new_err("the work broke off: a fault in partizan"));
                }
                // The thread is not waited for, since freeing a large search takes time.
                Err(RecvTimeoutError::Timeout) => {
                    let polled = self.py.check_signals().and_then(|()| self.report());
                    polled.inspect_err(|_| self.budget().cancel())?;
                }
            }
        }
    }
}

/// A solver whose budget is soon cancelled. The calls that a thread makes until then share it.
struct Moment(Mutex<Solver>);

impl Moment {
    fn current() -> Option<Arc<Self>> {
        thread_local! {
            // A forked process has no thread to end its parent's moment.
            static LATEST: RefCell<(u32, Weak<Moment>)> = const { RefCell::new((0, Weak::new())) };
        }
        LATEST.with_borrow_mut(|(process, latest)| {
            latest.upgrade().filter(|_| *process == process::id()).or_else(|| {
                let moment = Self::begin()?;
                (*process, *latest) = (process::id(), Arc::downgrade(&moment));
                Some(moment)
            })
        })
    }

    /// Its thread keeps the moment alive, so an idle program is left with no thread and no memo.
    fn begin() -> Option<Arc<Self>> {
        let budget = Budget::unlimited().with_max_memory(MACHINE.memory);
        let moment = Arc::new(Self(Mutex::new(Solver::new(&budget))));
        let kept = Arc::clone(&moment);
        let end = move || {
            thread::sleep(MOMENT);
            budget.cancel();
            drop(kept);
        };
        thread::Builder::new().name("partizan-moment".into()).spawn(end).ok().map(|_| moment)
    }

    fn attempt<T>(&self, job: impl Fn(&mut Solver) -> Result<T>) -> Option<Result<T>> {
        let result = job(&mut *self.0.lock().ok()?);
        (!result.as_ref().is_err_and(Error::is_undecided)).then_some(result)
    }
}
