//! Building the programs, and measuring one run of one.

use std::env::{self, consts::EXE_SUFFIX};
use std::fmt;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use wait4::Wait4;

/// Each program's name, its folder under the target directory, and how Cargo builds it.
const PROGRAMS: [(&str, &str, &str); 2] = [
    ("cgt", "release", "--release --package cgt-cli"),
    ("peer", "peer", "--profile peer --package cgt-bench --features peer --bin peer"),
];

pub(super) struct Programs {
    workspace: PathBuf,
    target: PathBuf,
}

/// The output stays in a file, since a child's peak memory starts from that of its parent.
pub(super) struct Run {
    pub(super) time: Duration,
    pub(super) peak_bytes: u64,
    output: Scratch,
}

/// A file that goes when this does. The crate `tempfile` would change a feature of one of the core's
/// dependencies, and so have every library built twice.
struct Scratch(PathBuf);

impl Programs {
    pub(super) fn build(workspace: &Path) -> anyhow::Result<Self> {
        let target = workspace.join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
        for (name, _, arguments) in PROGRAMS {
            let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
            cargo.current_dir(workspace).args(["build", "--target-dir"]).arg(&target);
            ensure!(cargo.args(arguments.split(' ')).status()?.success(), "cannot build `{name}`");
        }
        Ok(Self { workspace: workspace.to_owned(), target })
    }

    pub(super) fn fastest(&self, command: &str, runs: NonZeroUsize) -> anyhow::Result<Run> {
        let mut fastest = self.run(command)?;
        for _ in 1..runs.get() {
            fastest = std::cmp::min_by_key(fastest, self.run(command)?, |run| run.time);
        }
        Ok(fastest)
    }

    fn run(&self, command: &str) -> anyhow::Result<Run> {
        let (name, arguments) = command.split_once(' ').unwrap_or((command, ""));
        let known = PROGRAMS.into_iter().find(|&(known, ..)| known == name);
        let (_, folder, _) = known.with_context(|| format!("unknown program `{name}`"))?;
        let output = Scratch::within(&self.target);
        let mut process = Command::new(self.target.join(folder).join([name, EXE_SUFFIX].concat()));
        process
            .current_dir(&self.workspace)
            .args(arguments.split(' '))
            .stdout(File::create(&output.0)?);
        if name == "cgt" && !arguments.contains("--threads") {
            process.args(["--threads", "1"]);
        }
        let start = Instant::now();
        let usage = process.spawn().with_context(|| format!("cannot run `{command}`"))?.wait4()?;
        ensure!(usage.status.success(), "`{command}` failed: {}", usage.status);
        Ok(Run { time: start.elapsed(), peak_bytes: usage.rusage.maxrss, output })
    }
}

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
    pub(super) fn lines(&self) -> io::Result<impl Iterator<Item = io::Result<String>>> {
        Ok(BufReader::new(File::open(&self.output.0)?).lines())
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:8.3} s {:7.1} MB", self.time.as_secs_f64(), self.peak_bytes as f64 / 1e6)
    }
}
