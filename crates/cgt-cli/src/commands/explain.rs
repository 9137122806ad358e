//! `cgt explain`: the working for one position, then what holds for all its followers.

use cgt_report::explain;
use cgt_rulesets::Catalogue;
use clap::{Args, ValueEnum};

use crate::args::Valuation;
use crate::console::Console;
use crate::failure::Result;
use crate::subject::SubjectArgs;

/// Show how each pair of moves meets F1 and F2, and what follows
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Explain {
    #[command(flatten)]
    subject: SubjectArgs,
    /// Show every pair and every reply, and shorten nothing
    #[arg(long)]
    all: bool,
    /// LaTeX is a whole document, whose values are in that notation
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    valuation: Valuation,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Text,
    Latex,
}

const AFTER_HELP: &str = "\
Examples:
  cgt explain 'push(RRL)'
  cgt explain '{-2|0}'
  cgt explain 'turtles(011011)' --all
  cgt explain start --graph game.json";

impl Explain {
    pub(crate) fn run(&self, catalogue: &Catalogue, console: &mut Console) -> Result<()> {
        let mut solver = self.valuation.solver(&console.budget());
        let form = self.subject.read(catalogue, &mut solver, console)?;
        let status = match self.format {
            Format::Text => {
                explain::write(form, solver, self.valuation.notation(), self.all, console)?
            }
            Format::Latex => explain::write_latex(form, solver, self.all, console)?,
        };
        console.record(status);
        Ok(())
    }
}
