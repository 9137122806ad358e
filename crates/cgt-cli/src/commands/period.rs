//! `cgt period`: where a sequence repeats, and whether it does for ever.

use cgt_report::sequence::{Finding, Variable};
use cgt_rulesets::Catalogue;
use clap::Args;

use crate::args::{Format, Valuation};
use crate::console::Console;
use crate::failure::Result;
use crate::subject::{in_argument, read_sweep};

/// Find the period of a sequence of games, and prove it where a theorem applies
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Period {
    /// An expression with one variable, such as @n
    #[arg(value_name = "EXPR")]
    expression: String,
    /// Use only these terms [default: as many as a proof needs, or else 200]
    #[arg(long = "for", value_name = "n=A..B")]
    variable: Option<Variable>,
    #[command(flatten)]
    valuation: Valuation,
    /// JSON is one object
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

const AFTER_HELP: &str = "\
Examples:
  cgt period 'octal(0.77;@n)'
  cgt period 'outcome(subtraction(1,3;2,3;@n))' --format json
  cgt period 'domineering(2x@{2n+1})' --for n=0..6

Periods are proved for one heap of octal(...), splittles(...) or subtraction(...). Any other is only
observed, with status 3. With no --for and no --timeout, the search stops after ten seconds.";

impl Period {
    pub(crate) fn run(&self, catalogue: &Catalogue, console: &mut Console) -> Result<()> {
        let text = &self.expression;
        let sweep = read_sweep(text, self.variable.as_slice(), catalogue, console)?;
        let mut solver = self.valuation.solver(&console.budget());
        let found = Finding::of(&sweep, catalogue, &mut solver)
            .map_err(|error| in_argument(error, text))?;
        console.record(found.status());
        Ok(found.write(self.format.into(), self.valuation.notation(), console)?)
    }
}
