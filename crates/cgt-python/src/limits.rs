//! The limits of a `with partizan.limits(…)` block.

use std::process;
use std::time::{Duration, Instant};

use cgt_core::Budget;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use crate::error::raised;

/// The context variable that holds the innermost block's limits.
pub(crate) fn variable(py: Python<'_>) -> PyResult<&Bound<'_, PyAny>> {
    static VARIABLE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let create = || {
        let class = py.import("contextvars")?.getattr("ContextVar")?;
        class.call1(("partizan.limits",)).map(Bound::unbind)
    };
    Ok(VARIABLE.get_or_try_init(py, create)?.bind(py))
}

/// Limits that count from when they are made, within those of `outer`.
#[pyclass(frozen, module = "partizan._native")]
pub(crate) struct Limits {
    pub(crate) budget: Budget,
    deadline: Option<Instant>,
    /// The least of the limits on memory that were asked for.
    #[pyo3(get)]
    pub(crate) max_memory: Option<usize>,
    /// It is called with the count so far, the total or `None`, and both in words.
    #[pyo3(get)]
    pub(crate) progress: Option<Py<PyAny>>,
    process: u32,
}

#[pymethods]
impl Limits {
    #[new]
    fn new(
        outer: Option<&Self>,
        timeout: Option<f64>,
        max_memory: Option<usize>,
        progress: Option<Py<PyAny>>,
    ) -> Self {
        let timeout = timeout.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        let budget = within(outer.map(|outer| &outer.budget), timeout, max_memory);
        Self {
            budget,
            deadline: deadline.into_iter().chain(outer.and_then(|it| it.deadline)).min(),
            max_memory: max_memory.into_iter().chain(outer.and_then(|it| it.max_memory)).min(),
            progress,
            process: process::id(),
        }
    }

    /// The innermost block's limits. A forked process is in no block of its parent's.
    #[staticmethod]
    pub(crate) fn current(py: Python<'_>) -> PyResult<Option<Py<Self>>> {
        let found = variable(py)?.call_method1(pyo3::intern!(py, "get"), (py.None(),))?;
        let limits: Option<Py<Self>> = found.extract()?;
        Ok(limits.filter(|limits| limits.get().process == process::id()))
    }

    #[getter]
    fn seconds_left(&self) -> Option<f64> {
        self.deadline.map(|at| at.saturating_duration_since(Instant::now()).as_secs_f64())
    }

    pub(crate) fn check(&self) -> PyResult<()> {
        self.budget.check().map_err(raised)
    }

    fn cancel(&self) {
        self.budget.cancel();
    }
}

/// A budget that stops when `outer` does, and can be cancelled alone.
pub(crate) fn within(
    outer: Option<&Budget>,
    timeout: Option<Duration>,
    max_memory: Option<usize>,
) -> Budget {
    // It is setting a limit that parts a budget from its clones.
    let budget = outer.cloned().unwrap_or_default().with_timeout(timeout.unwrap_or(Duration::MAX));
    max_memory.into_iter().fold(budget, Budget::with_max_memory)
}
