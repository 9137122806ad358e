//! How far some work has got.

use std::fmt;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Every thread writes here, so it shares no cache line with what they read.
#[derive(Debug, Default)]
#[repr(align(128))]
pub(super) struct Counters {
    pub(super) positions: AtomicU64,
    pub(super) forms: AtomicU64,
    pass: Mutex<Pass>,
}

/// What is being counted, as in "positions solved".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pass {
    pub(super) noun: &'static str,
    pub(super) stage: &'static str,
    pub(super) total: Option<u64>,
}

impl Default for Pass {
    fn default() -> Self {
        Self { noun: "positions", stage: "solved", total: None }
    }
}

impl Counters {
    pub(super) fn begin(&self, pass: Pass) {
        *self.pass() = pass;
        self.positions.store(0, Relaxed);
        self.forms.store(0, Relaxed);
    }

    pub(super) fn read(&self) -> Progress {
        let (positions, forms) = (self.positions.load(Relaxed), self.forms.load(Relaxed));
        let pass = *self.pass();
        // Two threads may both count a position that they solve at once.
        Progress { pass, positions: positions.min(pass.total.unwrap_or(u64::MAX)), forms }
    }

    fn pass(&self) -> MutexGuard<'_, Pass> {
        self.pass.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// How far the work under a [`Budget`](super::Budget) has got. It prints as, say, `120 of 243 positions solved`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pass: Pass,
    positions: u64,
    forms: u64,
}

impl Progress {
    /// The positions dealt with in the current pass.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// The positions in the current pass, where that is known ahead.
    pub fn total(&self) -> Option<u64> {
        self.pass.total
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { pass: Pass { noun, stage, total }, positions, forms } = *self;
        match total {
            Some(total) => write!(f, "{positions} of {total} {noun} {stage}"),
            None if forms == 0 => write!(f, "{positions} {noun} {stage}"),
            None if positions == 0 => write!(f, "{forms} canonical forms built"),
            None => write!(f, "{positions} {noun} {stage} and {forms} canonical forms built"),
        }
    }
}
