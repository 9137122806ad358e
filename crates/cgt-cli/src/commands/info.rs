//! `cgt info`: what the standard theory says of one game.

use cgt_report::info::Facts;
use cgt_rulesets::Catalogue;
use clap::Args;

use crate::args::{Format, Valuation};
use crate::console::Console;
use crate::failure::Result;
use crate::subject::SubjectArgs;

/// Describe a game: its stops, temperature, birthday, atomic weight and more
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Info {
    #[command(flatten)]
    subject: SubjectArgs,
    #[command(flatten)]
    valuation: Valuation,
    /// JSON is one object
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

const AFTER_HELP: &str = "\
Examples:
  cgt info '{4|2||-1}'
  cgt info 'euclid(11,4)' --format json";

impl Info {
    pub(crate) fn run(&self, catalogue: &Catalogue, console: &mut Console) -> Result<()> {
        let budget = console.budget();
        let mut solver = self.valuation.solver(&budget);
        let form = self.subject.read(catalogue, &mut solver, console)?;
        let game = solver.value(&form)?;
        let facts = Facts::of(&game, self.valuation.notation(), &budget)?;
        Ok(facts.write(self.format.into(), console)?)
    }
}
