//! `cgt moves`: who wins, and every move of each player.

use cgt_report::moves::Analysis;
use cgt_rulesets::Catalogue;
use clap::Args;

use crate::args::{Format, Valuation};
use crate::console::Console;
use crate::failure::Result;
use crate::subject::SubjectArgs;

/// Say who wins, and list each player's moves, best first
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Moves {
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
  cgt moves 'push(RRL) - hackenbush(LLR)'
  cgt moves '*3 + *5' --format json
  cgt moves start --graph game.json

A move is winning if its player then wins, and dominated if another is strictly better.";

impl Moves {
    pub(crate) fn run(&self, catalogue: &Catalogue, console: &mut Console) -> Result<()> {
        let mut solver = self.valuation.solver(&console.budget());
        let form = self.subject.read(catalogue, &mut solver, console)?;
        let analysis = Analysis::of(&form, &mut solver, self.valuation.notation())?;
        Ok(analysis.write(self.format.into(), console)?)
    }
}
