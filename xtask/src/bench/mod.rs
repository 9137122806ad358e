//! `cargo xtask bench`: whole commands, timed in one run beside the `cgt` crate and any earlier commit.

mod agreement;
mod process;
mod programs;
mod work;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::process::ExitCode;

use cgt_core::text::clipped;

use self::agreement::Agreement;
use self::process::Run;
use self::programs::{BASELINE, Programs};
use self::work::Outputs;

#[derive(clap::Args)]
pub(crate) struct Bench {
    /// Run only the commands that contain this text
    filter: Option<String>,

    /// Time each command at this commit too
    #[arg(long, value_name = "COMMIT")]
    baseline: Option<String>,

    /// Run each command this many times, or once if it takes a minute, and keep the fastest
    #[arg(long, value_name = "N", default_value = "3")]
    runs: NonZeroUsize,
}

impl Bench {
    pub(crate) fn run(&self, workspace: &Path) -> anyhow::Result<ExitCode> {
        let filter = self.filter.as_deref().unwrap_or_default();
        let mut work = work::all();
        work.retain(|work| work.ours.contains(filter));
        anyhow::ensure!(!work.is_empty(), "no command contains `{filter}`");
        for work in work.iter_mut().filter(|it| self.baseline.is_some() && !it.has_baseline()) {
            work.rivals.push((work.ours.replacen("cgt", BASELINE, 1), Outputs::Unrelated));
        }
        let commands = work.iter().flat_map(|work| work.commands());
        let usual = work.iter().any(work::Work::has_baseline).then_some(work::BEFORE_OUTCOMES);
        let programs = Programs::build(workspace, self.baseline.as_deref().or(usual), commands)?;
        let (mut all_agree, mut out) = (true, io::stdout());
        for work in &work {
            let runs = programs.fastest(&Vec::from_iter(work.commands()), self.runs)?;
            writeln!(out, "\n{:72}{}", clipped(&work.ours, 68), runs[0])?;
            for ((command, outputs), theirs) in work.rivals.iter().zip(&runs[1..]) {
                writeln!(out, "{:72}{theirs}", clipped(command, 68))?;
                all_agree &= compare(&runs[0], theirs, *outputs, &mut out)?;
            }
        }
        Ok(if all_agree { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

/// Reports the ratios, and says whether the outputs are as alike as they must be.
fn compare(
    ours: &Run,
    theirs: &Run,
    outputs: Outputs,
    out: &mut impl Write,
) -> anyhow::Result<bool> {
    let speed = theirs.time.as_secs_f64() / ours.time.as_secs_f64();
    let memory = ours.peak_bytes as f64 / theirs.peak_bytes as f64;
    writeln!(out, "    {speed:.2} times as fast, in {memory:.2} times the memory")?;
    match outputs {
        Outputs::Unrelated => Ok(true),
        Outputs::SameValues => {
            let agreement = Agreement::of(ours.lines()?, theirs.lines()?)?;
            writeln!(out, "    {agreement}")?;
            Ok(agreement.is_explained())
        }
        Outputs::Identical => {
            let is_same = ours.lines()?.map(Result::ok).eq(theirs.lines()?.map(Result::ok));
            let (lines, verb) = (ours.lines()?.count(), if is_same { "agree" } else { "DIFFER" });
            writeln!(out, "    the outputs {verb}, over {lines} lines")?;
            Ok(is_same)
        }
    }
}
