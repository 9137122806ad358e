//! The subcommands. Each has its arguments, its help and its output in one module.

mod draw;
mod explain;
mod findings;
mod info;
mod moves;
mod rulesets;
mod table;
mod value;
mod verify;

use std::io::Write;

use cgt_core::expression::unknown_name;
use cgt_core::ruleset::Domain;
use clap::{CommandFactory, Subcommand};
use clap_complete::Shell;

use crate::args::Cli;
use crate::console::Console;
use crate::failure::Result;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    Value(value::Value),
    Verify(verify::Verify),
    Explain(explain::Explain),
    Moves(moves::Moves),
    Info(info::Info),
    Table(table::Table),
    Draw(draw::Draw),
    Rulesets(rulesets::Rulesets),
    /// Print a script that makes a shell complete this command
    #[command(after_help = "Examples:\n  source <(cgt completions bash)")]
    Completions {
        /// The shell that will run the script
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

impl Command {
    pub(crate) fn run(&self, console: &mut Console) -> Result<()> {
        match self {
            Self::Value(command) => command.run(console),
            Self::Verify(command) => command.run(console),
            Self::Explain(command) => command.run(console),
            Self::Moves(command) => command.run(console),
            Self::Info(command) => command.run(console),
            Self::Table(command) => command.run(console),
            Self::Draw(command) => command.run(console),
            Self::Rulesets(command) => command.run(console),
            Self::Completions { shell } => {
                // The generator panics if a write fails, as on a closed pipe.
                let mut script = Vec::new();
                clap_complete::generate(*shell, &mut Cli::command(), "cgt", &mut script);
                Ok(console.write_all(&script)?)
            }
        }
    }
}

/// The named family of a ruleset, or else the first whose positions go by the name given.
fn find_family(name: &str, family: Option<&str>) -> cgt_core::Result<&'static Domain> {
    let ruleset = cgt_rulesets::find(name)?;
    let is_wanted = |domain: &&Domain| match family {
        Some(family) => domain.name().eq_ignore_ascii_case(family.trim()),
        None => ruleset.name_for(domain).eq_ignore_ascii_case(name.trim()),
    };
    ruleset.domains().iter().find(is_wanted).ok_or_else(|| {
        let known: Vec<_> = ruleset.domains().iter().map(Domain::name).collect();
        unknown_name("family", family.unwrap_or(name), known.iter().copied())
            .with_help(format_args!("{} has: {}", ruleset.name(), known.join(", ")))
    })
}
