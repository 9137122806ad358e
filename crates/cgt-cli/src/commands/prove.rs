//! `cgt prove`: a proof for every size, or what stands in its way.

use std::io::Write;

use cgt_core::{Error, ErrorKind};
use cgt_report::{Status, proof};
use cgt_rulesets::{Catalogue, cgt_prove};
use clap::{Args, ValueEnum};

use crate::console::Console;
use crate::failure::{Failure, Result};
use crate::subject::chosen_ruleset;

/// Prove that every position of a game is a number, at every size
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Prove {
    /// A ruleset; one with no rules file is only searched [default: that of --rules]
    ruleset: Option<String>,
    /// JSON is one object, and LaTeX a whole document; `mona` is for MONA to decide, on rows, and `smt2` for z3, on the others
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

const AFTER_HELP: &str = "\
Examples:
  cgt prove push
  cgt prove --rules game.rules
  cgt prove turtles --format latex > turtles.tex && pdflatex turtles.tex
  cgt prove --rules game.rules --format mona > game.mona && mona -q game.mona
  cgt prove cutcake --format smt2 > cutcake.smt2 && z3 cutcake.smt2

A rules file on rows, in which a lower-case letter is any run of cells:
  cells: L R
  left:  a L b -> a
  right: a R b -> a

One on whole numbers, with a line to be proved or refuted:
  position: (m, n) if m > 0 and n > 0
  left:  (m, n) -> (m, k) + (m, n - k)
  right: (m, n) -> (k, n) + (m - k, n)
  lemma: (m, n) <= (m, q) if n <= q

The verdict is `integers`, `numbers`, `not numbers` or `unknown`. The status is 1 if a stated
line is false, and else 3 if a line or the verdict is unknown.";

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Text,
    Json,
    Latex,
    Mona,
    Smt2,
}

impl Prove {
    pub(crate) fn run(&self, catalogue: &Catalogue, console: &mut Console) -> Result<()> {
        let (name, budget) =
            (chosen_ruleset(self.ruleset.as_deref(), catalogue)?, console.budget());
        let no_file = || Error::input(format_args!("{name} has no rules file to translate"));
        let rules = || catalogue.rules(name, &budget)?.ok_or_else(no_file);
        let format = match self.format {
            Format::Text => cgt_report::Format::Text,
            Format::Json => cgt_report::Format::Json,
            Format::Mona => {
                let rules = rules()?;
                // The claim about pairs can be stated whether or not play ends. Stating it first also
                // refuses a game that is not on rows, before any proof is sought.
                let claim = cgt_prove::to_mona(&rules, None)?;
                let program = match cgt_prove::prove(&rules, &budget) {
                    Err(error) if error.kind() == ErrorKind::Cycle => claim,
                    found => {
                        let found = found?;
                        // MONA's "valid" would be taken to cover the stated lines too.
                        if !found.claims().is_empty() {
                            console.record(Status::of_proof(&found));
                        }
                        cgt_prove::to_mona(&rules, Some(&found))?
                    }
                };
                return Ok(console.write_all(program.as_bytes())?);
            }
            Format::Latex => {
                let found = catalogue.prove(name, &budget)?;
                console.record(Status::of_proof(&found));
                return Ok(proof::write_latex(&found, &budget, console)?);
            }
            Format::Smt2 => {
                let found = cgt_prove::prove(&rules()?, &budget)?;
                let script = cgt_prove::to_smt2(&found)?.ok_or(Failure::NothingProved)?;
                console.record(Status::of_proof(&found));
                return Ok(console.write_all(script.as_bytes())?);
            }
        };
        match catalogue.prove(name, &budget) {
            Ok(found) => {
                console.record(Status::of_proof(&found));
                Ok(proof::write(&found, format, &budget, console)?)
            }
            Err(error) => {
                if error.is_undecided() {
                    console.record(Status::of_error(&error));
                    proof::write_unknown(catalogue.find(name)?, &error, format, console)?;
                }
                Err(error.into())
            }
        }
    }
}
