//! `cgt simplify`: from a form to its canonical form, one step at a time.

use cgt_core::Form;
use cgt_report::simplify::Simplification;
use cgt_report::{Status, simplify};
use cgt_rulesets::Catalogue;
use clap::{Args, ValueEnum};

use crate::args::Valuation;
use crate::console::Console;
use crate::failure::Result;
use crate::subject::SubjectArgs;

/// Take a form to its canonical form, one step at a time
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Simplify {
    #[command(flatten)]
    subject: SubjectArgs,
    #[command(flatten)]
    valuation: Valuation,
    /// JSON is one object; LaTeX needs only \usepackage{amsmath}
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

const AFTER_HELP: &str = "\
Examples:
  cgt simplify '{^,*,-1|0}'
  cgt simplify '^ + *' --format latex
  cgt simplify 'push(RRL)' --format json
  cgt simplify start --graph game.json

A form, a position or a sum is taken as it is written.
Left's option is dominated if another of hers is at least as large, and reversible if
Right has a reply to it that is at most the whole game. Right's are the mirror image.";

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Text,
    Latex,
    Json,
}

impl Simplify {
    pub(crate) fn run(&self, catalogue: &Catalogue, console: &mut Console) -> Result<()> {
        let budget = console.budget();
        let mut solver = self.valuation.solver(&budget);
        let form = match self.subject.node(&budget)? {
            // Beside values, a bare name such as `2` would pass for one.
            Some(node) => Form::position("position", node),
            None => self.subject.read(catalogue, &mut solver, console)?,
        };
        let simplification = Simplification::of(&form, &mut solver)?;
        console.record(Status::of_simplification(&simplification));
        let format = match self.format {
            Format::Text => simplify::Format::Text,
            Format::Latex => simplify::Format::Latex,
            Format::Json => simplify::Format::Json,
        };
        let notation = self.valuation.notation_or(format.notation());
        Ok(simplify::write(&simplification, format, notation, &budget, console)?)
    }
}
