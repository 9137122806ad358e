//! `cargo xtask verify`: the audit that `cgt verify` runs, and then the snapshots.

use std::fmt;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::thread::available_parallelism;
use std::time::Duration;

use cgt_core::Budget;
use cgt_report::{Format, Status};
use cgt_rulesets::Catalogue;
use cgt_rulesets::audit::Auditor;
use indicatif::{ProgressBar, ProgressFinish, ProgressState, ProgressStyle};

use crate::snapshots::Snapshots;

#[derive(clap::Args)]
pub(crate) struct Verify {
    /// The rulesets to check. With none, all are checked, and the paper's theorems too
    #[arg(value_name = "RULESET")]
    rulesets: Vec<String>,

    /// Check all positions up to this size, in place of each ruleset's default
    #[arg(long, value_name = "N")]
    size: Option<usize>,
}

impl Verify {
    pub(crate) fn run(&self, workspace: &Path) -> anyhow::Result<ExitCode> {
        let budget = Budget::unlimited().with_max_memory(cgt_core::default_memory_limit());
        let budget = available_parallelism().into_iter().fold(budget, Budget::with_threads);
        let spinner = spinner(&budget)?;
        let catalogue = Catalogue::built_in();
        let auditor = Auditor::new(&catalogue).up_to(self.size).comparing_in_full();
        let audit = auditor.run(&self.rulesets, &budget, |name| {
            spinner.set_message(name.to_owned());
        })?;
        spinner.set_message("snapshots");
        let mut snapshots = Snapshots::default();
        for ruleset in audit.rulesets().iter().map(|audit| audit.ruleset()) {
            snapshots.check(ruleset, workspace, &budget)?;
        }
        drop(spinner);

        cgt_report::audit::write(&audit, Format::Text, &mut io::stdout())?;
        write!(io::stdout(), "{snapshots}")?;
        let of_snapshots = if snapshots.all_match() { Status::Done } else { Status::Surprise };
        Ok(ExitCode::from(Status::of_audit(&audit).and(of_snapshots).code()))
    }
}

/// `indicatif` draws it only where standard error is a terminal.
fn spinner(budget: &Budget) -> anyhow::Result<ProgressBar> {
    let budget = budget.clone();
    let progress = move |_: &ProgressState, out: &mut dyn fmt::Write| {
        let _ = write!(out, "{}", budget.progress());
    };
    let style = ProgressStyle::with_template("{spinner} {msg}: {progress}")?;
    let spinner = ProgressBar::new_spinner().with_style(style.with_key("progress", progress));
    spinner.enable_steady_tick(Duration::from_millis(100));
    Ok(spinner.with_finish(ProgressFinish::AndClear))
}
