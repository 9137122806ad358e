//! `cgt value`: one line of output for each expression, whether or not it has an answer.

use std::io::Write;
use std::path::{Path, PathBuf};

use cgt_core::expression::Answer;
use cgt_core::{Budget, Solver};
use cgt_rulesets::graph::Graph;
use clap::{ArgGroup, Args};
use serde::Serialize;

use crate::args::{Format, Valuation};
use crate::console::Console;
use crate::failure::{Failure, Origin, Reason, Result, word_for};
use crate::input::TextFile;
use crate::subject::read_graph;
use crate::text;

/// Print the exact value of each expression
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
#[command(group = ArgGroup::new("input").required(true).multiple(true))]
pub(crate) struct Value {
    /// Expressions or, with --graph, names of positions
    #[arg(value_name = "EXPR", group = "input")]
    expressions: Vec<String>,
    /// Read expressions from a file, one a line; - is standard input
    #[arg(long, group = "input")]
    file: Option<PathBuf>,
    /// Read the game from a JSON graph; with no name, list every position
    #[arg(long, value_name = "FILE", group = "input", conflicts_with = "file")]
    graph: Option<PathBuf>,
    #[command(flatten)]
    valuation: Valuation,
    /// JSON is one object a line
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

const AFTER_HELP: &str = "\
Examples:
  cgt value 'push(RRL) + hackenbush(LR) - {1|0}'
  cgt value -1/2 '^ + *' --notation braces
  cgt value 'outcome(chomp(LR/XL) - 1)' 'compare(*, 0)'
  cgt value --file games.txt --format json

Expressions:
  numbers     3  -3/4  0.75  1/2**70
  values      *  *5  ^  v3  1*  +-1  Tiny(2)  {0,*|1}  {2|1||0}
  positions   push(RRL), and the others that `cgt rulesets` lists
  arithmetic  +  -  ( )
  questions   outcome(G)  compare(G, H)
  functions   birthday  left_stop  right_stop  mean  temperature  cool(G, t)
              heat(G, t)  atomic_weight  reduced  ordinal_sum(G, H)";

/// What was asked, and the answer or else why there is none.
#[derive(Default, Serialize)]
struct Record<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    expression: &'a str,
    value: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<&'static str>,
    #[serde(flatten)]
    reason: Option<Reason>,
}

impl Value {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        let budget = console.budget();
        let graph = self.graph.as_ref().map(|path| read_graph(path, &budget)).transpose()?;
        if let (Some(graph), []) = (&graph, &*self.expressions) {
            return self.list(graph, console);
        }
        for text in &self.expressions {
            self.answer(text, Origin::Argument, console, |solver| match &graph {
                Some(graph) => solver.value(&graph.node(text)?).map(Answer::Value),
                None => cgt_rulesets::parse(text, solver.budget())?.evaluate(solver),
            })?;
        }
        self.file.as_ref().map_or(Ok(()), |path| self.answer_file(path, console))
    }

    fn answer_file(&self, path: &Path, console: &mut Console) -> Result<()> {
        console.progress().stop();
        let mut file = TextFile::open(path)?;
        // Waiting for a line is no work, and a line too large for the budget spoils no other.
        let unlimited = Budget::unlimited();
        while let Some(line) = file.next_line(&unlimited)? {
            if !line.text.is_empty() {
                self.answer(
                    &line.text,
                    Origin::File(file.name(), line.number),
                    console,
                    |solver| {
                        line.check()?;
                        cgt_rulesets::parse(&line.text, solver.budget())?.evaluate(solver)
                    },
                )?;
            }
        }
        Ok(())
    }

    /// Answers one expression, with the whole budget to itself.
    fn answer(
        &self,
        text: &str,
        origin: Origin<'_>,
        console: &mut Console,
        evaluate: impl FnOnce(&mut Solver) -> cgt_core::Result<Answer>,
    ) -> Result<()> {
        let budget = console.budget();
        budget.restart();
        console.progress().start(&text::printable(&text::clipped(text, 30)));
        let answer = evaluate(&mut self.valuation.solver(&budget));
        let answered = answer.and_then(|answer| self.record(text, &answer, &budget));
        console.progress().stop();

        let error = answered.as_ref().err().cloned();
        let mut record = answered.unwrap_or_else(|error| Record {
            expression: text,
            reason: Some(Reason::from(&error)),
            ..Record::default()
        });
        if let Origin::File(_, line) = origin {
            record.line = Some(line);
        }
        if let Some(error) = &error {
            console.report(&Failure::within(error.clone(), text, origin));
            if error.is_undecided() {
                cgt_core::release_memory();
            }
        }
        let is_alone = self.file.is_none() && self.expressions.len() == 1;
        match (self.format, error) {
            (_, Some(_)) if is_alone => {}
            (Format::Json, _) => console.write_json(&record)?,
            (Format::Text, Some(error)) => writeln!(console, "{}", word_for(&error))?,
            (Format::Text, None) => writeln!(console, "{}", record.value.unwrap_or_default())?,
        }
        Ok(console.flush()?)
    }

    fn list(&self, graph: &Graph, console: &mut Console) -> Result<()> {
        let budget = console.budget();
        let mut solver = self.valuation.solver(&budget);
        for node in graph.nodes() {
            let record = self.record(node.name(), &Answer::Value(solver.value(&node)?), &budget)?;
            if self.format == Format::Json {
                console.write_json(&record)?;
            } else {
                let name = text::position(node.name());
                writeln!(console, "{name}\t{}", record.value.unwrap_or_default())?;
            }
        }
        Ok(())
    }

    fn record<'a>(
        &self,
        expression: &'a str,
        answer: &Answer,
        budget: &Budget,
    ) -> cgt_core::Result<Record<'a>> {
        let value = Some(answer.to_notation(self.valuation.notation(), budget)?);
        let outcome = match (answer, self.format) {
            (Answer::Value(game), Format::Json) => Some(game.try_outcome(budget)?.as_str()),
            _ => None,
        };
        Ok(Record { expression, value, outcome, ..Record::default() })
    }
}
