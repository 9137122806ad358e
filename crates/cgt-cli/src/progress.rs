//! A line on the terminal that says how far long work has got.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use cgt_core::Budget;
use indicatif::{ProgressBar, ProgressStyle};

/// Work that prints something sooner than this needs no progress line.
const PATIENCE: Duration = Duration::from_millis(400);
const REFRESH: Duration = Duration::from_millis(100);

#[derive(Clone, Default)]
pub(crate) struct Progress(Arc<Mutex<Option<Task>>>);

struct Task {
    label: String,
    started: Instant,
    quiet_since: Instant,
    line: Option<ProgressBar>,
}

impl Progress {
    /// Follows the work under a budget, if standard error is a terminal.
    pub(crate) fn watch(budget: &Budget) -> Self {
        let progress = Self::default();
        progress.start("");
        if io::stderr().is_terminal() {
            let (progress, budget) = (progress.clone(), budget.clone());
            // The work can do without a progress line, if no thread is to be had.
            let _ = thread::Builder::new().spawn(move || {
                loop {
                    thread::sleep(REFRESH);
                    progress.task().iter_mut().for_each(|task| task.draw(&budget));
                }
            });
        }
        progress
    }

    /// Begins a part of the work.
    pub(crate) fn start(&self, label: &str) {
        let label = if label.is_empty() { String::new() } else { format!("{label}: ") };
        let now = Instant::now();
        *self.task() = Some(Task { label, started: now, quiet_since: now, line: None });
    }

    /// Shows nothing until the next [`start`](Self::start), as while a person types.
    pub(crate) fn stop(&self) {
        *self.task() = None;
    }

    /// Clears the line while something else is written to the terminal.
    pub(crate) fn hidden<T>(&self, write: impl FnOnce() -> T) -> T {
        let mut task = self.task();
        if let Some(task) = &mut *task {
            // Dropping a bar clears its line.
            (task.line, task.quiet_since) = (None, Instant::now());
        }
        write()
    }

    fn task(&self) -> MutexGuard<'_, Option<Task>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Task {
    fn draw(&mut self, budget: &Budget) {
        if self.quiet_since.elapsed() >= PATIENCE {
            let line = self.line.get_or_insert_with(|| {
                let style = ProgressStyle::with_template("{spinner} {wide_msg}");
                ProgressBar::new_spinner().with_style(style.expect("the template is valid"))
            });
            let seconds = self.started.elapsed().as_secs();
            line.set_message(format!("{}{} ({seconds} s)", self.label, budget.progress()));
            line.tick();
        }
    }
}
