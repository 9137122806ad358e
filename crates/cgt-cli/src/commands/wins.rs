//! `cgt wins`: who wins, and how to start.

use cgt_core::{Convention, Solver};
use cgt_rulesets::Catalogue;
use clap::Args;

use crate::args::Format;
use crate::console::Console;
use crate::failure::Result;
use crate::subject::SubjectArgs;

/// Say who wins, with a winning first move, even where the value is out of reach
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Wins {
    #[command(flatten)]
    subject: SubjectArgs,
    /// Whoever cannot move wins
    #[arg(long, alias = "misère")]
    misere: bool,
    /// JSON is one object
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

const AFTER_HELP: &str = "\
Examples:
  cgt wins 'domineering(7x7)'
  cgt wins '*2 + *2' --misere --format json
  cgt wins start --graph game.json

In misère play a game is taken as it is written, and a value stands for its canonical form.";

impl Wins {
    pub(crate) fn run(&self, catalogue: &Catalogue, console: &mut Console) -> Result<()> {
        let mut solver = Solver::new(&console.budget());
        let form = self.subject.read(catalogue, &mut solver, console)?;
        let convention = if self.misere { Convention::Misere } else { Convention::Normal };
        let wins = cgt_report::wins::Wins::of(&form, convention, &mut solver)?;
        Ok(wins.write(self.format.into(), console)?)
    }
}
