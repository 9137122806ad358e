//! `cgt value`: one line of output for each expression, whether or not it has an answer.

use std::cell::Cell;
use std::io::Write;
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

use cgt_core::expression::Answer;
use cgt_core::text::{clipped, printable};
use cgt_core::{Error, ErrorKind, Family, MoveGraph, Solver};
use cgt_report::value::Series;
use cgt_report::worksheet::{Line, Worksheet};
use cgt_rulesets::Catalogue;
use cgt_rulesets::graph::find;
use clap::{ArgGroup, Args};

use crate::args::{Format, Valuation};
use crate::console::Console;
use crate::failure::{Failure, Origin, Result};
use crate::input::TextFile;
use crate::subject::read_graph;

/// What one expression was read as. It may be read twice, and counts once.
type Reading = Cell<Option<Line>>;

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
  cgt value 'G = {1|0}' 'G + G'
  cgt value --file games.txt --format json

Expressions:
  numbers     3  -3/4  0.75  1/2**70
  values      *  *5  ^  v3  1*  +-1  Tiny(2)  {0,*|1}  {2|1||0}
  positions   push(RRL), and the others that `cgt rulesets` lists
  arithmetic  +  -  ( )  3·G or 3.G, which is three copies
  names       G = {1|0} prints its value, and lets later expressions use G
  questions   outcome(G)  misere_outcome(G)  compare(G, H)
  functions   birthday  left_stop  right_stop  mean  temperature  cool(G, t)
              heat(G, t)  atomic_weight  reduced  ordinal_sum(G, H)  norton(G, U)
              overheat(G, S, T)  freeze  companion  follower_count
  as printed  ⧾2  +_2  ↑²  3|1||0, and LaTeX such as \\{1 \\mid \\ast\\}";

impl Value {
    pub(crate) fn run(&self, catalogue: &Catalogue, console: &mut Console) -> Result<()> {
        let (budget, valuation) = (console.budget(), self.valuation);
        let graph = self.graph.as_ref().map(|path| read_graph(path, &budget)).transpose()?;
        let series =
            Series::new(&budget, valuation.new_solver(), valuation.notation(), self.format.into());
        // The process ends next, and freeing a large search would add a tenth to its time.
        let series = &mut *ManuallyDrop::new(series);
        if let (Some(graph), []) = (&graph, &*self.expressions) {
            return list(graph, series, console);
        }
        let mut sheet = Worksheet::default();
        let evaluate = |sheet: &Worksheet, text: &str, solver: &mut Solver, reading: &Reading| {
            // A second try needs the memory that the first one holds.
            drop(reading.take());
            let line = sheet.read(text, catalogue, solver.budget())?;
            let answer = line.answer(solver);
            reading.set(Some(line));
            answer
        };
        for text in &self.expressions {
            let reading = self.answer(
                text,
                Origin::Argument,
                series,
                console,
                &|solver, reading| match &graph {
                    Some(graph) => solver.value(&find(graph, text)?).map(Answer::Value),
                    None => evaluate(&sheet, text, solver, reading)
                        .map_err(|error| with_shell_help(error, text)),
                },
            )?;
            sheet.record(text, reading.as_ref());
        }
        let Some(path) = &self.file else { return Ok(()) };
        console.progress().stop();
        let mut file = TextFile::open(path)?;
        while let Some(line) = file.next_line()? {
            if !line.text.is_empty() {
                let origin = Origin::File(file.name(), line.number);
                let reading =
                    self.answer(&line.text, origin, series, console, &|solver, reading| {
                        line.check().and_then(|()| evaluate(&sheet, &line.text, solver, reading))
                    })?;
                sheet.record(&line.text, reading.as_ref());
            }
        }
        Ok(())
    }

    fn answer(
        &self,
        text: &str,
        origin: Origin<'_>,
        series: &mut Series,
        console: &mut Console,
        evaluate: &dyn Fn(&mut Solver, &Reading) -> cgt_core::Result<Answer>,
    ) -> Result<Option<Line>> {
        console.progress().start(&printable(&clipped(text, 30)));
        let reading = Reading::default();
        let record = series.ask(text, &|solver| evaluate(solver, &reading));
        console.progress().stop();
        let reading = reading.take();
        console.warn(&reading.as_ref().map(Line::warnings).unwrap_or_default(), text, origin);
        if let Some(error) = record.error() {
            console.report(&Failure::within(error.clone(), text, origin));
            if self.file.is_none() && self.expressions.len() == 1 {
                return Ok(reading);
            }
        }
        match origin {
            Origin::File(_, line) => record.on_line(line).write(console)?,
            Origin::Argument => record.write(console)?,
        }
        console.flush()?;
        Ok(reading)
    }
}

fn list(graph: &MoveGraph, series: &mut Series, console: &mut Console) -> Result<()> {
    for (number, name) in graph.names().iter().enumerate() {
        let node = graph.position(number);
        let record = series.record(name, &|solver| solver.value(&node).map(Answer::Value));
        if let Some(error) = record.error() {
            let failure = Failure::within(error.clone(), &printable(name), Origin::Argument);
            if error.is_undecided() {
                return Err(failure);
            }
            console.report(&failure);
        }
        record.write_labelled(console)?;
    }
    Ok(())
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
