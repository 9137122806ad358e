//! Building the programs that are timed, and running their commands.

use std::collections::HashSet;
use std::env::{self, consts::EXE_SUFFIX};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, ensure};

use super::process::Run;

/// A command that has taken this long is not run again.
const PATIENCE: Duration = Duration::from_secs(60);

struct Program {
    name: &'static str,
    /// How Cargo builds it.
    arguments: &'static str,
    /// Where it then is, under the target directory.
    file: &'static str,
}

const CGT: Program =
    Program { name: "cgt", arguments: "--release --package cgt-cli", file: "release/cgt" };

/// The command as it was at the commit that is asked for.
pub(super) const BASELINE: &str = "baseline";

const PROGRAMS: [Program; 3] = [
    CGT,
    Program { name: BASELINE, ..CGT },
    Program {
        name: "peer",
        arguments: "--profile peer --package cgt-bench --features peer --bin peer",
        file: "peer/peer",
    },
];

pub(super) struct Programs {
    workspace: PathBuf,
    target: PathBuf,
}

impl Programs {
    /// Builds those that these commands run.
    pub(super) fn build<'a>(
        workspace: &Path,
        baseline: Option<&str>,
        commands: impl Iterator<Item = &'a str>,
    ) -> anyhow::Result<Self> {
        let target = workspace.join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
        let programs = Self { workspace: workspace.to_owned(), target };
        let clone = baseline.map(|commit| programs.check_out(commit)).transpose()?;
        let names: HashSet<_> = commands.filter_map(|command| command.split(' ').next()).collect();
        for program in PROGRAMS.iter().filter(|program| names.contains(program.name)) {
            let source = clone.as_deref().filter(|_| program.name == BASELINE);
            let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
            cargo
                .current_dir(source.unwrap_or(workspace))
                .args(["build", "--target-dir"])
                .arg(programs.target_of(program));
            let status = cargo.args(program.arguments.split(' ')).status()?;
            ensure!(status.success(), "cannot build `{}`", program.name);
        }
        Ok(programs)
    }

    /// A clone at the commit, in the target directory.
    fn check_out(&self, commit: &str) -> anyhow::Result<PathBuf> {
        let git = |folder: &Path, arguments: &[&str]| {
            let output = Command::new("git").current_dir(folder).args(arguments).output();
            let output = output.context("a baseline needs git")?;
            let cause = String::from_utf8_lossy(&output.stderr);
            ensure!(output.status.success(), "cannot check out `{commit}`: {}", cause.trim());
            Ok(String::from_utf8(output.stdout)?.trim().to_owned())
        };
        let hash =
            git(&self.workspace, &["rev-parse", "--verify", &format!("{commit}^{{commit}}")])?;
        let clone = self.target.join(BASELINE);
        if !clone.exists() {
            // It shares the workspace's objects, so it has later commits too.
            git(&self.workspace, &["clone", "--shared", ".", &clone.to_string_lossy()])?;
        }
        git(&clone, &["checkout", "--detach", &hash]).map(|_| clone)
    }

    fn target_of(&self, program: &Program) -> PathBuf {
        match program.name {
            BASELINE => self.target.join(BASELINE).join("target"),
            _ => self.target.clone(),
        }
    }

    /// The fastest run of each command. They take turns, since a machine's speed drifts.
    pub(super) fn fastest(
        &self,
        commands: &[&str],
        runs: NonZeroUsize,
    ) -> anyhow::Result<Vec<Run>> {
        let mut fastest: Vec<Run> =
            commands.iter().map(|it| self.run(it)).collect::<Result<_, _>>()?;
        for _ in 1..runs.get() {
            for (command, best) in
                commands.iter().zip(&mut fastest).filter(|it| it.1.time < PATIENCE)
            {
                let run = self.run(command)?;
                if run.time < best.time {
                    *best = run;
                }
            }
        }
        Ok(fastest)
    }

    fn run(&self, command: &str) -> anyhow::Result<Run> {
        let (name, arguments) = command.split_once(' ').unwrap_or((command, ""));
        let program = PROGRAMS.iter().find(|program| program.name == name);
        let program = program.with_context(|| format!("unknown program `{name}`"))?;
        let mut process =
            Command::new(self.target_of(program).join([program.file, EXE_SUFFIX].concat()));
        process.current_dir(&self.workspace).args(arguments.split(' '));
        if program.file.ends_with("/cgt") && !arguments.contains("--threads") {
            process.args(["--threads", "1"]);
        }
        Run::of(process, &self.target).with_context(|| format!("`{command}` failed"))
    }
}
