//! Building the programs that are timed, and running their commands.

use std::collections::HashSet;
use std::env::{self, consts::EXE_SUFFIX};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, ensure};

use super::process::Run;

/// The commit that times are compared with.
const RELEASE: &str = "ff3f1c6";

/// A command that has taken this long is not run again.
const PATIENCE: Duration = Duration::from_secs(60);

struct Program {
    name: &'static str,
    is_released: bool,
    /// How Cargo builds it.
    arguments: &'static str,
    /// Where it then is, under the target directory.
    file: &'static str,
}

const PROGRAMS: [Program; 4] = [
    Program {
        name: "cgt",
        is_released: false,
        arguments: "--release --package cgt-cli",
        file: "release/cgt",
    },
    Program {
        name: "peer",
        is_released: false,
        arguments: "--profile peer --package cgt-bench --features peer --bin peer",
        file: "peer/peer",
    },
    Program {
        name: "released",
        is_released: true,
        arguments: "--release --package cgt-cli",
        file: "release/cgt",
    },
    Program {
        name: "released-domineering",
        is_released: true,
        arguments: "--release --package cgt-core --example domineering",
        file: "release/examples/domineering",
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
        commands: impl Iterator<Item = &'a str>,
    ) -> anyhow::Result<Self> {
        let target = workspace.join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
        let programs = Self { workspace: workspace.to_owned(), target };
        let names: HashSet<_> = commands.filter_map(|command| command.split(' ').next()).collect();
        for program in PROGRAMS.iter().filter(|program| names.contains(program.name)) {
            let source = if program.is_released { programs.check_out()? } else { workspace.into() };
            let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
            cargo
                .current_dir(source)
                .args(["build", "--target-dir"])
                .arg(programs.target_of(program));
            let status = cargo.args(program.arguments.split(' ')).status()?;
            ensure!(status.success(), "cannot build `{}`", program.name);
        }
        Ok(programs)
    }

    /// A clone at the release, in the target directory.
    fn check_out(&self) -> anyhow::Result<PathBuf> {
        let clone = self.target.join(RELEASE);
        let succeeds = |git: &mut Command| git.status().is_ok_and(|status| status.success());
        let is_cloned = clone.exists()
            || succeeds(
                Command::new("git").args(["clone", "--quiet"]).args([&self.workspace, &clone]),
            );
        let switch = ["checkout", "--quiet", "--detach", RELEASE];
        ensure!(
            is_cloned && succeeds(Command::new("git").current_dir(&clone).args(switch)),
            "cannot check out the release {RELEASE}; that needs git, and a clone with its history"
        );
        Ok(clone)
    }

    fn target_of(&self, program: &Program) -> PathBuf {
        if program.is_released {
            self.target.join(RELEASE).join("target")
        } else {
            self.target.clone()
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
