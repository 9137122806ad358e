//! The command line, and the flags that several commands share.

mod hyphens;
mod resources;

use cgt_core::notation::Notation;
use cgt_core::{Budget, Solver};
use clap::{Args, CommandFactory, Parser, ValueEnum};

use crate::commands::Command;
use resources::Resources;

/// Exact values of combinatorial games, and checks of whether they are all numbers
#[derive(Debug, Parser)]
#[command(name = "cgt", bin_name = "cgt", version, after_help = AFTER_HELP)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,
    #[command(flatten)]
    pub(crate) resources: Resources,
}

const AFTER_HELP: &str = "\
Examples:
  cgt value 'push(RRL) + hackenbush(LR) - {1|0}'
  cgt verify
  cgt explain 'chomp(LR/XL)'
  cgt table cutcake --size 8

Exit status:
  0  done
  1  a claim did not come out as expected
  2  bad input, or input past a limit
  3  undecided: out of time or memory";

impl Cli {
    /// Reads the process's arguments. Help, the version and a usage error end the process.
    pub(crate) fn from_environment() -> Self {
        Self::parse_from(hyphens::protect(std::env::args_os(), &Self::command()))
    }
}

/// How values are found and printed.
#[derive(Clone, Copy, Debug, Args)]
pub(crate) struct Valuation {
    /// Follow the rules alone, and use no closed form
    #[arg(long)]
    pub(crate) search: bool,
    /// How to print values [default: standard]
    #[arg(long, ignore_case = true)]
    notation: Option<NotationName>,
}

impl Valuation {
    pub(crate) fn solver(self, budget: &Budget) -> Solver {
        let solver = Solver::new(budget);
        if self.search { solver.without_closed_forms() } else { solver }
    }

    pub(crate) fn notation(self) -> Notation {
        self.notation_or(Notation::Standard)
    }

    pub(crate) fn notation_or(self, default: Notation) -> Notation {
        self.notation.map_or(default, |name| match name {
            NotationName::Standard => Notation::Standard,
            NotationName::Unicode => Notation::Unicode,
            NotationName::Latex => Notation::Latex,
            NotationName::Braces => Notation::Braces,
        })
    }
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum NotationName {
    Standard,
    Unicode,
    Latex,
    Braces,
}

/// The formats of the commands that answer both people and programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    Text,
    Json,
}
