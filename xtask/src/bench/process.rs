//! Measuring one run of a program.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::ensure;
use wait4::Wait4;

/// The output stays in a file, since a child's peak memory starts from that of its parent.
pub(super) struct Run {
    pub(super) time: Duration,
    pub(super) peak_bytes: u64,
    output: Scratch,
}

/// A file that goes when this does. The crate `tempfile` would change a feature of one of the core's
/// dependencies, and so have every library built twice.
struct Scratch(PathBuf);

impl Scratch {
    fn within(folder: &Path) -> Self {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let number = MADE.fetch_add(1, Ordering::Relaxed);
        Self(folder.join(format!("bench-{}-{number}.txt", process::id())))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // At worst it stays in the target directory.
        let _ = fs::remove_file(&self.0);
    }
}

impl Run {
    /// Runs the process to its end, with its output in a file in `folder`.
    pub(super) fn of(mut process: Command, folder: &Path) -> anyhow::Result<Self> {
        let output = Scratch::within(folder);
        process.stdout(File::create(&output.0)?);
        let start = Instant::now();
        let usage = process.spawn()?.wait4()?;
        ensure!(usage.status.success(), "{}", usage.status);
        Ok(Self { time: start.elapsed(), peak_bytes: usage.rusage.maxrss, output })
    }

    pub(super) fn lines(&self) -> io::Result<impl Iterator<Item = io::Result<String>>> {
        Ok(BufReader::new(File::open(&self.output.0)?).lines())
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:8.3} s {:7.1} MB", self.time.as_secs_f64(), self.peak_bytes as f64 / 1e6)
    }
}
