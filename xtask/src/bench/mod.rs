//! `cargo xtask bench`: whole commands, timed beside the `cgt` crate in one run.

mod agreement;
mod process;

use std::collections::HashMap;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::process::ExitCode;

use self::agreement::Agreement;
use self::process::{Programs, Run};

/// Our command, the command that it is held against, and whether the two print the same values.
const WORK: &[(&str, &str, bool)] = &[
    ("cgt table turtles --size 18 --search --format csv", "peer turtles 18", true),
    ("cgt verify turtles --size 18", "peer turtles 18", false),
    ("cgt table push --size 12 --search --format csv", "peer push 12", true),
    ("cgt value domineering(3x8)", "peer domineering 3x8", true),
    ("cgt value domineering(4x6)", "peer domineering 4x6", true),
    ("cgt value domineering(5x5)", "peer domineering 5x5", true),
    ("cgt value domineering(2x16)", "peer domineering 2x16", true),
    ("cgt value amazons(x.../..../...o)", "peer amazons x.../..../...o", true),
    ("cgt value snort(4x4)", "peer snort 4x4", true),
    ("cgt value toads(TTTTTT....FFFFFF)", "peer toads TTTTTT....FFFFFF", true),
    (
        "cgt value fission(....../....../..x.../....../......)",
        "peer fission ....../....../..x.../....../......",
        true,
    ),
    (
        "cgt value konane(xoxoxo/ox..ox/xoxoxo/oxoxox)",
        "peer konane xoxoxo/ox..ox/xoxoxo/oxoxox",
        true,
    ),
    ("cgt verify turtles --size 20 --threads 2", "cgt verify turtles --size 20 --threads 1", false),
    ("cgt table turtles --size 24 --search --format csv", "", false),
    (
        "cgt table --rules crates/cgt-turtles/turtles.rules --size 18 --search --format csv",
        "cgt table turtles --size 18 --search --format csv",
        false,
    ),
    ("cgt prove hackenbush", "", false),
    ("cgt prove push", "", false),
    ("cgt prove shove", "", false),
    ("cgt prove turtles", "", false),
    ("cgt prove cherries", "", false),
    ("cgt prove shave", "", false),
];

#[derive(clap::Args)]
pub(crate) struct Bench {
    /// Run only the commands that contain this text
    filter: Option<String>,

    /// Run each command this many times, and keep the fastest
    #[arg(long, value_name = "N", default_value = "3")]
    runs: NonZeroUsize,
}

impl Bench {
    pub(crate) fn run(&self, workspace: &Path) -> anyhow::Result<ExitCode> {
        let filter = self.filter.as_deref().unwrap_or_default();
        let work: Vec<_> =
            WORK.iter().copied().filter(|(ours, ..)| ours.contains(filter)).collect();
        anyhow::ensure!(!work.is_empty(), "no command contains `{filter}`");
        let programs = Programs::build(workspace)?;
        let mut rivals: HashMap<&str, Run> = HashMap::new();
        let mut all_agree = true;
        let mut out = io::stdout();
        for (command, rival, same_values) in work {
            let ours = programs.fastest(command, self.runs)?;
            writeln!(out, "\n{command:56}{ours}")?;
            if command.starts_with("cgt table") && rival.is_empty() {
                let positions = ours.lines()?.skip(1).count() as f64;
                let share = ours.peak_bytes as f64 / positions;
                writeln!(
                    out,
                    "    {share:.1} bytes of peak memory for each of {positions} positions"
                )?;
            }
            if rival.is_empty() {
                continue;
            }
            if !rivals.contains_key(rival) {
                rivals.insert(rival, programs.fastest(rival, self.runs)?);
            }
            let theirs = &rivals[rival];
            let speed = theirs.time.as_secs_f64() / ours.time.as_secs_f64();
            let memory = ours.peak_bytes as f64 / theirs.peak_bytes as f64;
            writeln!(out, "{rival:56}{theirs}")?;
            writeln!(out, "    {speed:.2} times as fast, in {memory:.2} times the memory")?;
            if same_values {
                let agreement = Agreement::of(ours.lines()?, theirs.lines()?)?;
                all_agree &= agreement.is_explained();
                writeln!(out, "    {agreement}")?;
            }
        }
        Ok(if all_agree { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}
