//! Measuring one run of a program.

use std::fmt;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::ensure;
use tempfile::NamedTempFile;
use wait4::Wait4;

/// The output stays in a file, since a child's peak memory starts from that of its parent.
pub(super) struct Run {
    pub(super) time: Duration,
    pub(super) peak_bytes: u64,
    output: NamedTempFile,
}

impl Run {
    /// Runs the process to its end, with its output in a file in `folder`.
    pub(super) fn of(mut process: Command, folder: &Path) -> anyhow::Result<Self> {
        let output = NamedTempFile::new_in(folder)?;
        process.stdout(output.reopen()?);
        let start = Instant::now();
        let usage = process.spawn()?.wait4()?;
        ensure!(usage.status.success(), "{}", usage.status);
        Ok(Self { time: start.elapsed(), peak_bytes: usage.rusage.maxrss, output })
    }

    pub(super) fn lines(&self) -> io::Result<impl Iterator<Item = io::Result<String>>> {
        Ok(BufReader::new(self.output.reopen()?).lines())
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:8.3} s {:7.1} MB", self.time.as_secs_f64(), self.peak_bytes as f64 / 1e6)
    }
}
