//! `cgt table`: the values of a whole family, written as they are read.

mod markup;

use std::io::Write;

use cgt_core::notation::Notation;
use cgt_core::{Budget, ruleset};
use clap::{Args, ValueEnum};
use serde::Serialize;

use super::find_family;
use crate::args::Valuation;
use crate::console::Console;
use crate::failure::Result;
use crate::text::write_csv;
use markup::Markup;

const HEADER: [&str; 3] = ["position", "value", "outcome"];

/// List the value of every position of a ruleset, up to a size
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Table {
    /// The ruleset; `cgt rulesets` lists them
    ruleset: String,
    /// How far to go; `cgt rulesets` says what a size covers
    #[arg(long, value_name = "N")]
    size: usize,
    /// A family of the ruleset other than its main one
    #[arg(long, value_name = "NAME")]
    family: Option<String>,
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
  cgt table turtles --size 12 --search --format csv > turtles.csv";

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Text,
    Csv,
    Json,
    Markdown,
    Latex,
}

#[derive(Serialize)]
struct Row<'a> {
    position: &'a str,
    value: &'a str,
    outcome: &'static str,
}

/// A table, and how its values are printed.
struct Sheet {
    table: ruleset::Table,
    notation: Notation,
    budget: Budget,
}

impl Table {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        let budget = console.budget();
        let domain = find_family(&self.ruleset, self.family.as_deref())?;
        let table = if self.valuation.search {
            domain.table_by_search(self.size, &budget)?
        } else {
            domain.table(self.size, &budget)?
        };
        let notation = match self.format {
            Format::Latex => self.valuation.notation_or(Notation::Latex),
            _ => self.valuation.notation(),
        };
        let sheet = Sheet { table, notation, budget };
        match self.format {
            Format::Text => sheet
                .table
                .lines(notation)?
                .try_for_each(|line| Ok(writeln!(console, "{}", line?)?)),
            Format::Csv => {
                write_csv(console, HEADER)?;
                sheet.for_each_row(|row| write_csv(console, [row.position, row.value, row.outcome]))
            }
            Format::Json => sheet.for_each_row(|row| console.write_json(&row)),
            Format::Markdown => Markup::Markdown.write(&sheet, console),
            Format::Latex => Markup::Latex.write(&sheet, console),
        }
    }
}

impl Sheet {
    fn for_each_row(&self, mut write: impl FnMut(Row<'_>) -> std::io::Result<()>) -> Result<()> {
        let mut value = String::new();
        self.table.for_each_row(|position, game| {
            value.clear();
            game.write_notation(&mut value, self.notation, &self.budget)?;
            let outcome = game.try_outcome(&self.budget)?.as_str();
            Ok(write(Row { position, value: &value, outcome })?)
        })
    }
}
