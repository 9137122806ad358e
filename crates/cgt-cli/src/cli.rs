//! The whole command line, and which subcommand it runs.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;

use cgt_core::Budget;
use cgt_report::Status;
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use crate::args::{Resources, hyphens};
use crate::commands::{
    draw, explain, info, moves, period, prove, rulesets, simplify, table, value, verify, wins,
};
use crate::console::Console;
use crate::failure::Result;
use crate::subject::read_catalogue;

/// Exact values of combinatorial games, and checks of whether they are all numbers
#[derive(Debug, Parser)]
#[command(name = "cgt", bin_name = "cgt", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Add the game of a rules file, whose positions are NAME(...); may be repeated
    #[arg(long, global = true, value_name = "FILE", display_order = 99)]
    rules: Vec<PathBuf>,
    #[command(flatten)]
    resources: Resources,
}

const AFTER_HELP: &str = "\
Examples:
  cgt value 'push(RRL) + hackenbush(LR) - {1|0}'
  cgt verify
  cgt prove --rules game.rules
  cgt explain 'chomp(LR/XL)'
  cgt table cutcake --size 8

Exit status:
  0  done
  1  a claim did not come out as expected
  2  bad input, or input past a limit
  3  undecided: out of time or memory, or no proof was found";

#[derive(Debug, Subcommand)]
enum Command {
    Value(value::Value),
    Verify(verify::Verify),
    Prove(prove::Prove),
    Explain(explain::Explain),
    Wins(wins::Wins),
    Moves(moves::Moves),
    Info(info::Info),
    Simplify(simplify::Simplify),
    Table(table::Table),
    Period(period::Period),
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

/// Runs the command with these arguments, of which the first is its own name, to its exit status.
pub fn run(args: impl Iterator<Item = OsString>) -> u8 {
    match Cli::try_parse_from(hyphens::protect(args, &Cli::command())) {
        Ok(cli) => {
            let mut console = Console::new(cli.resources.budget());
            let result = cli.run(&mut console);
            console.finish(result)
        }
        // Help and the version come this way too. Clap's own exit would ignore a failed write.
        Err(message) => {
            let mut console = Console::new(Budget::unlimited());
            let printed = message.print().and_then(|()| io::stdout().flush());
            if message.use_stderr() {
                console.record(Status::BadInput);
            }
            console.finish(printed.map_err(Into::into))
        }
    }
}

impl Cli {
    fn run(&self, console: &mut Console) -> Result<()> {
        let catalogue = &read_catalogue(&self.rules, console)?;
        match &self.command {
            Command::Value(command) => command.run(catalogue, console),
            Command::Verify(command) => command.run(catalogue, console),
            Command::Prove(command) => command.run(catalogue, console),
            Command::Explain(command) => command.run(catalogue, console),
            Command::Wins(command) => command.run(catalogue, console),
            Command::Moves(command) => command.run(catalogue, console),
            Command::Info(command) => command.run(catalogue, console),
            Command::Simplify(command) => command.run(catalogue, console),
            Command::Table(command) => command.run(catalogue, console),
            Command::Period(command) => command.run(catalogue, console),
            Command::Draw(command) => command.run(catalogue, console),
            Command::Rulesets(command) => command.run(catalogue, console),
            Command::Completions { shell } => {
                // The generator panics if a write fails, as on a closed pipe.
                let mut script = Vec::new();
                clap_complete::generate(*shell, &mut Self::command(), "cgt", &mut script);
                Ok(console.write_all(&script)?)
            }
        }
    }
}
