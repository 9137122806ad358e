//! `cgt verify`: the claims about rulesets, or F1 and F2 over the followers of a game.

use std::path::PathBuf;

use cgt_core::verify::{self, Report, Survey};
use cgt_core::{Error, Solver};
use cgt_report::{Status, findings, pairs};
use cgt_rulesets::Catalogue;
use cgt_rulesets::audit::Auditor;
use clap::{ArgGroup, Args};

use crate::args::Format;
use crate::console::Console;
use crate::failure::{Failure, Result};
use crate::subject::{chosen_ruleset, read_form, read_graph};

/// Check the paper's claims by search, or F1 and F2 for a game of your own
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
#[command(group = ArgGroup::new("game").conflicts_with_all(["rulesets", "size", "family"]))]
pub(crate) struct Verify {
    /// The rulesets whose claims to check [default: those of --rules, or else all and the theorems]
    #[arg(value_name = "RULESET")]
    rulesets: Vec<String>,
    /// How far to search; `cgt rulesets` says what a size covers
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// Check the followers of an expression, as it is written
    #[arg(long, value_name = "EXPR", group = "game")]
    from: Option<String>,
    /// Check every position of a JSON graph; - is standard input
    #[arg(long, value_name = "FILE", group = "game")]
    graph: Option<PathBuf>,
    /// Print every pair of moves as CSV instead
    #[arg(long, conflicts_with = "format")]
    pairs: bool,
    /// With --pairs, a family of the ruleset other than its main one
    #[arg(long, value_name = "NAME", requires = "pairs")]
    family: Option<String>,
    /// JSON is one object, or one a line for rulesets
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

const AFTER_HELP: &str = r#"Examples:
  cgt verify
  cgt verify push shove --size 8
  cgt verify --from '{-2|0} + cutcake(2x3)'
  cgt verify --rules game.rules --size 8
  cgt verify turtles --size 5 --pairs
  echo '{"a": {"left": ["b"], "right": []}, "b": {}}' | cgt verify --graph -

Take a Left option A and a Right option B of one position. The pair is
  F1 if Left has a reply B^L >= A, or Right has a reply A^R <= B;
  F2 if there are replies with B^L >= A^R.
All followers are numbers just when every pair is F1, and integers if every pair is F2."#;

impl Verify {
    pub(crate) fn run(&self, catalogue: &Catalogue, console: &mut Console) -> Result<()> {
        let budget = &console.budget();
        if let Some(text) = &self.from {
            let form = read_form(
                text,
                catalogue,
                &mut Solver::new(budget).without_closed_forms(),
                console,
            )?;
            match self.pairs {
                true => Ok(pairs::write_followers(catalogue, form, budget, console)?),
                false => self.report(&verify::followers([form], budget)?, console),
            }
        } else if let Some(path) = &self.graph {
            let graph = read_graph(path, budget)?;
            match self.pairs {
                true => Ok(pairs::write_graph(&graph, budget, console)?),
                false => self.report(&Survey::new(graph, budget)?.report()?, console),
            }
        } else if self.pairs {
            if self.rulesets.len() > 1 || (self.rulesets.is_empty() && catalogue.added().is_empty())
            {
                let error = Error::input("--pairs lists the pairs of one game");
                return Err(error
                    .with_help("name one ruleset, or give --rules, --from or --graph")
                    .into());
            }
            let ruleset = chosen_ruleset(self.rulesets.first().map(String::as_str), catalogue)?;
            let family = self.family.as_deref();
            Ok(pairs::write_family(catalogue, ruleset, family, self.size, budget, console)?)
        } else {
            self.audit(catalogue, console)
        }
    }

    fn report(&self, report: &Report, console: &mut Console) -> Result<()> {
        console.record(Status::of_report(report));
        Ok(findings::write(report, self.format.into(), &console.budget(), console)?)
    }

    fn audit(&self, catalogue: &Catalogue, console: &mut Console) -> Result<()> {
        let auditor = Auditor::new(catalogue).up_to(self.size);
        let audit = auditor
            .run(&self.rulesets, &console.budget(), |part| console.progress().start(part))?;
        // The status stands even if nobody reads the report.
        console.record(Status::of_audit(&audit));
        if audit.has_surprise() {
            console.report(&Failure::Surprise);
        }
        cgt_report::audit::write(&audit, self.format.into(), console)?;
        audit.first_error().cloned().map_or(Ok(()), |error| Err(error.into()))
    }
}
