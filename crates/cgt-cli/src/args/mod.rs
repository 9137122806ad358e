//! The flags that several commands share.

pub(crate) mod hyphens;
mod resources;

use cgt_core::notation::Notation;
use cgt_core::{Budget, Solver};
use clap::{Args, ValueEnum};
pub(crate) use resources::Resources;

/// How values are found and printed.
#[derive(Clone, Copy, Debug, Args)]
pub(crate) struct Valuation {
    /// Follow the rules alone, and use no closed form
    #[arg(long)]
    pub(crate) search: bool,
    /// How to print values [default: standard, or what suits the format]
    #[arg(long, ignore_case = true)]
    notation: Option<NotationName>,
}

impl Valuation {
    pub(crate) fn solver(self, budget: &Budget) -> Solver {
        self.new_solver()(budget)
    }

    pub(crate) fn new_solver(self) -> fn(&Budget) -> Solver {
        if self.search { |budget| Solver::new(budget).without_closed_forms() } else { Solver::new }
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

impl From<Format> for cgt_report::Format {
    fn from(format: Format) -> Self {
        match format {
            Format::Text => Self::Text,
            Format::Json => Self::Json,
        }
    }
}
