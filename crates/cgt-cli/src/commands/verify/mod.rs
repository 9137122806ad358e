//! `cgt verify`: the claims about rulesets, or F1 and F2 over the followers of a game.

mod json;
mod pairs;

use std::io::Write;
use std::path::PathBuf;

use cgt_core::notation::Notation;
use cgt_core::verify::Survey;
use cgt_core::{Error, Family, Followers, Solver};
use cgt_rulesets::audit::Audit;
use clap::{ArgGroup, Args};

use super::find_family;
use super::findings::Narrator;
use crate::args::Format;
use crate::console::Console;
use crate::failure::{Failure, Result};
use crate::subject::{read_form, read_graph};

/// Check the paper's claims by search, or F1 and F2 for a game of your own
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
#[command(group = ArgGroup::new("game").conflicts_with_all(["rulesets", "size", "family"]))]
pub(crate) struct Verify {
    /// The rulesets whose claims to check [default: all, and the paper's theorems]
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
  cgt verify turtles --size 5 --pairs
  echo '{"a": {"left": ["b"], "right": []}, "b": {}}' | cgt verify --graph -

Take a Left option A and a Right option B of one position. The pair is
  F1 if Left has a reply B^L >= A, or Right has a reply A^R <= B;
  F2 if there are replies with B^L >= A^R.
All followers are numbers just when every pair is F1, and integers if every pair is F2."#;

impl Verify {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        let budget = console.budget();
        if let Some(text) = &self.from {
            let form = read_form(text, &mut Solver::new(&budget).without_closed_forms())?;
            self.survey(Followers::of([form], &budget)?, console)
        } else if let Some(path) = &self.graph {
            self.survey(read_graph(path, &budget)?, console)
        } else if self.pairs {
            let [ruleset] = &*self.rulesets else {
                let error = Error::input("--pairs lists the pairs of one game");
                return Err(error.with_help("name one ruleset, or give --from or --graph").into());
            };
            let domain = find_family(ruleset, self.family.as_deref())?;
            pairs::of_domain(domain, self.size.unwrap_or(domain.size_for(None)), console)
        } else {
            self.audit(console)
        }
    }

    fn survey(&self, family: impl Family, console: &mut Console) -> Result<()> {
        let budget = console.budget();
        let survey = Survey::new(family, &budget)?;
        if self.pairs {
            return pairs::of_survey(&survey, console);
        }
        let report = survey.report()?;
        match self.format {
            Format::Text => {
                Narrator::new(Notation::Standard, true, &budget).report(&report, console)
            }
            Format::Json => Ok(console.write_json(&json::Findings::new(&report, &budget)?)?),
        }
    }

    fn audit(&self, console: &mut Console) -> Result<()> {
        let budget = console.budget();
        let audit =
            Audit::run(&self.rulesets, self.size, &budget, |part| console.progress().start(part))?;
        if audit.has_surprise() {
            console.report(&Failure::Surprise);
        }
        // The status stands even if nobody reads the report.
        let unfinished = audit.first_error().cloned().map(Failure::from);
        unfinished.iter().filter_map(Failure::status).for_each(|status| console.record(status));
        match self.format {
            Format::Text => write!(console, "{audit}")?,
            Format::Json => audit.rulesets().iter().try_for_each(|ruleset| -> Result<()> {
                Ok(console.write_json(&json::Claims::new(ruleset)?)?)
            })?,
        }
        unfinished.map_or(Ok(()), Err)
    }
}
