//! `cgt table`: the values of a whole family.

use std::path::PathBuf;

use cgt_report::table;
use cgt_rulesets::Catalogue;
use clap::{Args, ValueEnum};

use crate::args::Valuation;
use crate::console::Console;
use crate::failure::Result;
use crate::subject::{chosen_ruleset, read_graph};

/// List the value of every position of a ruleset up to a size, or of a graph
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Table {
    /// The ruleset; `cgt rulesets` lists them [default: that of --rules]
    ruleset: Option<String>,
    /// How far to go; `cgt rulesets` says what a size covers
    #[arg(long, value_name = "N", required_unless_present = "graph")]
    size: Option<usize>,
    /// A family of the ruleset other than its main one
    #[arg(long, value_name = "NAME")]
    family: Option<String>,
    /// List the positions of a JSON graph; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["ruleset", "size", "family"])]
    graph: Option<PathBuf>,
    #[command(flatten)]
    valuation: Valuation,
    /// JSON is one object a line; LaTeX needs only \usepackage{amsmath}
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

const AFTER_HELP: &str = "\
Examples:
  cgt table push --size 3
  cgt table cutcake --size 8 --format latex
  cgt table hackenbush --family trees --size 3
  cgt table --rules game.rules --size 5
  cgt table turtles --size 12 --search --format csv > turtles.csv";

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Text,
    Csv,
    Json,
    Markdown,
    Latex,
}

impl Table {
    pub(crate) fn run(&self, catalogue: &Catalogue, console: &mut Console) -> Result<()> {
        let (budget, format) = (console.budget(), table::Format::from(self.format));
        let notation = self.valuation.notation_or(format.notation());
        if let Some(path) = &self.graph {
            let graph = read_graph(path, &budget)?;
            return Ok(table::write_graph(&graph, format, notation, &budget, console)?);
        }
        let ruleset = chosen_ruleset(self.ruleset.as_deref(), catalogue)?;
        let domain = catalogue.family(ruleset, self.family.as_deref())?;
        let size = self.size.unwrap_or(domain.size_for(None));
        let values = match self.valuation.search {
            true => domain.table_by_search(size, &budget)?,
            false => domain.table(size, &budget)?,
        };
        Ok(table::write(&values, format, notation, &budget, console)?)
    }
}

impl From<Format> for table::Format {
    fn from(format: Format) -> Self {
        match format {
            Format::Text => Self::Text,
            Format::Csv => Self::Csv,
            Format::Json => Self::Json,
            Format::Markdown => Self::Markdown,
            Format::Latex => Self::Latex,
        }
    }
}
