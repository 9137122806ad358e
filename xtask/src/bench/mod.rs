//! `cargo xtask bench`: whole commands, timed in one run beside the `cgt` crate and the last release.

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
use self::programs::Programs;
use self::work::{Outputs, Work};

#[derive(clap::Args)]
pub(crate) struct Bench {
    /// Run only the commands that contain this text
    filter: Option<String>,

    /// Run each command this many times, or once if it takes a minute, and keep the fastest
    #[arg(long, value_name = "N", default_value = "3")]
    runs: NonZeroUsize,
}

impl Bench {
    pub(crate) fn run(&self, workspace: &Path) -> anyhow::Result<ExitCode> {
        let filter = self.filter.as_deref().unwrap_or_default();
        let work = Vec::from_iter(work::all().into_iter().filter(|it| it.ours.contains(filter)));
        anyhow::ensure!(!work.is_empty(), "no command contains `{filter}`");
        let programs = Programs::build(workspace, work.iter().flat_map(Work::commands))?;
        let (mut all_agree, mut out) = (true, io::stdout());
        for work in &work {
            let commands = Vec::from_iter(work.commands());
            let runs = programs.fastest(&commands, self.runs)?;
            writeln!(out)?;
            for (command, run) in commands.iter().zip(&runs) {
                writeln!(out, "{:72}{run}", clipped(command, 68))?;
            }
            if let [ours, theirs] = &runs[..] {
                all_agree &= compare(ours, theirs, work.outputs, &mut out)?;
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
