//! `cgt table`: the values of a whole family, or of an expression over a range.

use std::path::PathBuf;

use cgt_report::info::Fact;
use cgt_report::sequence::Variable;
use cgt_report::table::{self, Query};
use cgt_rulesets::Catalogue;
use clap::{Args, ValueEnum};

use crate::args::Valuation;
use crate::console::Console;
use crate::failure::Result;
use crate::subject::{chosen_ruleset, in_argument, read_graph, read_sweep};

/// List the values of a ruleset up to a size, of a graph, or of an expression over a range
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Table {
    /// A ruleset that `cgt rulesets` lists or, with --for, an expression [default: that of --rules]
    #[arg(value_name = "RULESET|EXPR")]
    ruleset: Option<String>,
    /// How far to go; `cgt rulesets` says what a size covers
    #[arg(long, value_name = "N", required_unless_present_any = ["graph", "variables"])]
    size: Option<usize>,
    /// A family of the ruleset other than its main one
    #[arg(long, value_name = "NAME")]
    family: Option<String>,
    /// List the positions of a JSON graph; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["ruleset", "size", "family"])]
    graph: Option<PathBuf>,
    /// Put each of these numbers for @n in the expression; twice makes a grid
    #[arg(long = "for", value_name = "n=A..B", requires = "ruleset")]
    #[arg(conflicts_with_all = ["size", "family", "graph"])]
    variables: Vec<Variable>,
    /// List each value once, with its count and its first position
    #[arg(long)]
    distinct: bool,
    /// Add facts that `cgt info` gives, such as mean,temperature
    #[arg(long, value_name = "FACTS", value_delimiter = ',')]
    columns: Vec<Fact>,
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
  cgt table push --size 6 --distinct --columns birthday
  cgt table 'subtraction(1,3;2,3;@n)' --for n=0..12 --columns temperature
  cgt table 'cutcake(@mx@n)' --for m=1..4 --for n=1..8
  cgt table 'toads(T^@n.F^@{n+1})' --for n=0..5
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
        let query = Query::new(format)
            .with_notation(self.valuation.notation_or(format.notation()))
            .with_columns(self.columns.iter().copied());
        let query = if self.distinct { query.distinct() } else { query };
        if let Some(text) = self.ruleset.as_ref().filter(|_| !self.variables.is_empty()) {
            return self.sweep(text, &query, catalogue, console);
        }
        if let Some(path) = &self.graph {
            let graph = read_graph(path, &budget)?;
            return Ok(query.write_graph(&graph, &budget, console)?);
        }
        let ruleset = chosen_ruleset(self.ruleset.as_deref(), catalogue)?;
        let domain = catalogue.domain(ruleset, self.family.as_deref())?;
        let size = self.size.unwrap_or(domain.size_for(None));
        let values = match self.valuation.search {
            true => domain.table_by_search(size, &budget)?,
            false => domain.table(size, &budget)?,
        };
        Ok(query.write(&values, &budget, console)?)
    }

    fn sweep(
        &self,
        text: &str,
        query: &Query,
        catalogue: &Catalogue,
        console: &mut Console,
    ) -> Result<()> {
        let sweep = read_sweep(text, &self.variables, catalogue, console)?;
        let mut solver = self.valuation.solver(&console.budget());
        query.write_sweep(&sweep, catalogue, &mut solver, console).map_err(|error| match error {
            cgt_report::Error::Work(error) if error.span().is_some() => in_argument(error, text),
            other => other.into(),
        })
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
