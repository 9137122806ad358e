//! `cgt rulesets`: the rules, notation, families and claims of each ruleset.

use cgt_rulesets::Catalogue;
use clap::Args;

use crate::args::Format;
use crate::console::Console;
use crate::failure::Result;

/// Describe the rulesets: their rules, notation and claims
#[derive(Debug, Args)]
#[command(after_help = "Examples:\n  cgt rulesets\n  cgt rulesets push shove")]
pub(crate) struct Rulesets {
    /// The rulesets to describe [default: all]
    #[arg(value_name = "RULESET")]
    names: Vec<String>,
    /// JSON is one object a line
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

impl Rulesets {
    pub(crate) fn run(&self, catalogue: &Catalogue, console: &mut Console) -> Result<()> {
        let named = self.names.iter().map(|name| catalogue.find(name));
        let mut chosen = named.collect::<cgt_core::Result<Vec<_>>>()?;
        if chosen.is_empty() {
            chosen.extend(catalogue.rulesets());
        }
        Ok(cgt_report::rulesets::write(&chosen, self.format.into(), &console.budget(), console)?)
    }
}
