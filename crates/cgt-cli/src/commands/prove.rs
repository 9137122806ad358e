//! `cgt prove`: a proof for every length, or what stands in its way.

use std::io::Write;

use cgt_core::Error;
use cgt_report::{Status, proof};
use cgt_rulesets::{Catalogue, cgt_prove};
use clap::{Args, ValueEnum};

use crate::console::Console;
use crate::failure::Result;
use crate::subject::chosen_ruleset;

/// Prove that every row of a game is a number, at every length
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Prove {
    /// A ruleset that has a rules file [default: that of --rules]
    ruleset: Option<String>,
    /// JSON is one object; `mona` states the claim for the program MONA to decide
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

const AFTER_HELP: &str = "\
Examples:
  cgt prove push
  cgt prove --rules game.rules
  cgt prove --rules game.rules --format mona > game.mona && mona -q game.mona

A rules file, in which a lower-case letter is any run of cells:
  cells: L R
  left:  a L b -> a
  right: a R b -> a

The verdict is `integers`, `numbers`, `not numbers`, or `unknown` with status 3.";

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Text,
    Json,
    Mona,
}

impl Prove {
    pub(crate) fn run(&self, catalogue: &Catalogue, console: &mut Console) -> Result<()> {
        let (name, budget) =
            (chosen_ruleset(self.ruleset.as_deref(), catalogue)?, console.budget());
        let format = match self.format {
            Format::Text => cgt_report::Format::Text,
            Format::Json => cgt_report::Format::Json,
            Format::Mona => {
                let no_file =
                    || Error::input(format_args!("{name} has no rules file to translate"));
                let rules = catalogue.rules(name, &budget)?.ok_or_else(no_file)?;
                return Ok(console.write_all(cgt_prove::to_mona(&rules)?.as_bytes())?);
            }
        };
        match catalogue.prove(name, &budget) {
            Ok(found) => {
                console.record(Status::of_proof(found.as_ref()));
                match found {
                    Some(found) => proof::write(&found, format, &budget, console)?,
                    None => proof::write_unknown(catalogue.find(name)?, None, format, console)?,
                }
                Ok(())
            }
            Err(error) => {
                if error.is_undecided() {
                    console.record(Status::of_error(&error));
                    proof::write_unknown(catalogue.find(name)?, Some(&error), format, console)?;
                }
                Err(error.into())
            }
        }
    }
}
