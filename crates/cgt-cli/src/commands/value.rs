//! `cgt value`: one line of output for each expression, whether or not it has an answer.

use std::io::Write;
use std::path::{Path, PathBuf};

use cgt_core::expression::Answer;
use cgt_core::{Budget, Error, ErrorKind, Solver};
use cgt_rulesets::graph::Graph;
use clap::{ArgGroup, Args};
use serde::Serialize;

use crate::args::{Format, Valuation};
use crate::console::Console;
use crate::failure::{Failure, Origin, Reason, Result, word_for};
use crate::input::TextFile;
use crate::subject::read_graph;
use crate::text;

/// Past this many solved positions, the next expression starts afresh.
const MOST_REMEMBERED: u64 = 1 << 20;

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

/// The work so far, which related expressions share.
struct Run<'a> {
    command: &'a Value,
    solver: Solver,
    remembered: u64,
}

impl Value {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        let budget = console.budget();
        let graph = self.graph.as_ref().map(|path| read_graph(path, &budget)).transpose()?;
        if let (Some(graph), []) = (&graph, &*self.expressions) {
            return self.list(graph, console);
        }
        let mut run = Run { command: self, solver: self.valuation.solver(&budget), remembered: 0 };
        for text in &self.expressions {
            run.answer(text, Origin::Argument, console, |solver| match &graph {
                Some(graph) => solver.value(&graph.node(text)?).map(Answer::Value),
                None => evaluate(text, solver).map_err(|error| with_shell_help(error, text)),
            })?;
        }
        self.file.as_ref().map_or(Ok(()), |path| run.answer_file(path, console))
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

impl Run<'_> {
    fn answer_file(&mut self, path: &Path, console: &mut Console) -> Result<()> {
        console.progress().stop();
        let mut file = TextFile::open(path)?;
        // Waiting for a line is no work, so it takes nothing from the budget.
        let unlimited = Budget::unlimited();
        while let Some(line) = file.next_line(&unlimited)? {
            if !line.text.is_empty() {
                let origin = Origin::File(file.name(), line.number);
                self.answer(&line.text, origin, console, |solver| {
                    line.check().and_then(|()| evaluate(&line.text, solver))
                })?;
            }
        }
        Ok(())
    }

    /// Answers one expression, with the whole budget to itself.
    fn answer(
        &mut self,
        text: &str,
        origin: Origin<'_>,
        console: &mut Console,
        evaluate: impl Fn(&mut Solver) -> cgt_core::Result<Answer>,
    ) -> Result<()> {
        let (command, budget) = (self.command, console.budget());
        budget.restart();
        console.progress().start(&text::printable(&text::clipped(text, 30)));
        let answered = self.attempt(|solver| command.record(text, &evaluate(solver)?, &budget));
        console.progress().stop();

        let (mut record, word) = match answered {
            Ok(record) => (record, ""),
            Err(error) => {
                let (reason, word) = (Some(Reason::from(&error)), word_for(&error));
                console.report(&Failure::within(error, text, origin));
                if command.file.is_none() && command.expressions.len() == 1 {
                    return Ok(());
                }
                (Record { expression: text, reason, ..Record::default() }, word)
            }
        };
        if let Origin::File(_, line) = origin {
            record.line = Some(line);
        }
        match command.format {
            Format::Json => console.write_json(&record)?,
            Format::Text => writeln!(console, "{}", record.value.as_deref().unwrap_or(word))?,
        }
        Ok(console.flush()?)
    }

    /// What earlier expressions left behind may speed this one up, but never makes it fail.
    fn attempt<T>(
        &mut self,
        work: impl Fn(&mut Solver) -> cgt_core::Result<T>,
    ) -> cgt_core::Result<T> {
        let (budget, inherited) = (self.solver.budget().clone(), self.remembered);
        let result = work(&mut self.solver);
        self.remembered += budget.progress().positions();
        let error = result.as_ref().err();
        if self.remembered > MOST_REMEMBERED || error.is_some_and(Error::is_undecided) {
            (self.solver, self.remembered) = (self.command.valuation.solver(&budget), 0);
            cgt_core::release_memory();
        }
        if inherited > 0 && error.is_some_and(|error| error.kind() == ErrorKind::OutOfMemory) {
            budget.resume();
            return self.attempt(work);
        }
        result
    }
}

fn evaluate(text: &str, solver: &mut Solver) -> cgt_core::Result<Answer> {
    cgt_rulesets::parse(text, solver.budget())?.evaluate(solver)
}

/// Help for an argument that was never meant as an expression of its own.
fn with_shell_help(error: Error, argument: &str) -> Error {
    if matches!(argument, "+" | "-") {
        error.with_help("put the whole expression in quotes, as in '1 + 2'")
    } else if error.kind() == ErrorKind::Input && Path::new(argument).is_file() {
        error.with_help(
            "to read a file, write --file before it; to keep `*` from the shell, quote it",
        )
    } else {
        error
    }
}
