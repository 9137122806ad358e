//! The answers to a series of questions, a line for each.

use std::io::{self, Write};

use cgt_core::expression::Answer;
use cgt_core::notation::Notation;
use cgt_core::{Budget, Error, ErrorKind, Result, Solver, text};
use serde::Serialize;

use crate::error::Reason;
use crate::output::{Format, write_json};
use crate::status::Status;

/// Past this many solved positions, the next question starts afresh.
const MOST_REMEMBERED: u64 = 1 << 20;

/// Answers questions one after another, each with the whole budget to itself.
///
/// What earlier ones left behind may speed a question up, but never changes its answer: one that
/// runs out of memory is asked again after all that has been freed. The work of one that runs out
/// of time is kept, up to a million positions.
///
/// ```
/// use cgt_core::notation::Notation;
/// use cgt_core::{Budget, Solver};
/// use cgt_report::Format;
/// use cgt_report::value::Series;
///
/// let mut out = Vec::new();
/// let mut series = Series::new(&Budget::unlimited(), Solver::new, Notation::Standard, Format::Text);
/// for text in ["push(RRL)", "1/3", "outcome(*)"] {
///     let evaluate = |solver: &mut Solver| cgt_rulesets::Catalogue::built_in().parse(text, solver.budget())?.evaluate(solver);
///     series.ask(text, &evaluate).write(&mut out)?;
/// }
/// assert_eq!(out, b"13/8\nerror\nN\n");
/// # Ok::<(), cgt_report::Error>(())
/// ```
#[derive(Debug)]
pub struct Series {
    solver: Solver,
    new_solver: fn(&Budget) -> Solver,
    notation: Notation,
    format: Format,
    /// How many positions have been solved since the last fresh start, if anything has been asked.
    remembered: Option<u64>,
}

/// What was asked, and the answer or else why there is none.
#[derive(Debug, Serialize)]
pub struct Record<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    expression: &'a str,
    value: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<&'static str>,
    #[serde(flatten)]
    reason: Option<Reason>,
    #[serde(skip)]
    error: Option<Error>,
    #[serde(skip)]
    format: Format,
}

type Evaluate<'a> = &'a dyn Fn(&mut Solver) -> Result<Answer>;

impl Series {
    /// A series whose solvers are made by `new_solver`, such as [`Solver::new`].
    pub fn new(
        budget: &Budget,
        new_solver: fn(&Budget) -> Solver,
        notation: Notation,
        format: Format,
    ) -> Self {
        Self { solver: new_solver(budget), new_solver, notation, format, remembered: None }
    }

    /// Answers the question `text` by `evaluate`. This restarts the budget.
    pub fn ask<'a>(&mut self, text: &'a str, evaluate: Evaluate<'_>) -> Record<'a> {
        let (budget, inherited) = (self.solver.budget().clone(), self.remembered);
        budget.restart();
        let record = self.record(text, evaluate);
        let remembered = inherited.unwrap_or(0) + budget.progress().positions();
        self.remembered = Some(remembered);
        let ran_out = record.error().is_some_and(|error| error.kind() == ErrorKind::OutOfMemory);
        if remembered > MOST_REMEMBERED || ran_out {
            (self.solver, self.remembered) = ((self.new_solver)(&budget), None);
            cgt_core::release_memory();
        }
        if ran_out && inherited.is_some() { self.ask(text, evaluate) } else { record }
    }

    /// As [`ask`](Self::ask), for a part of one job: the budget runs on, and all work is kept.
    pub fn record<'a>(&mut self, text: &'a str, evaluate: Evaluate<'_>) -> Record<'a> {
        let printed = evaluate(&mut self.solver).and_then(|answer| {
            let budget = self.solver.budget();
            let outcome = match (&answer, self.format) {
                (Answer::Value(game), Format::Json) => Some(game.try_outcome(budget)?.as_str()),
                _ => None,
            };
            Ok((answer.to_notation(self.notation, budget)?, outcome))
        });
        let (value, outcome, error) = match printed {
            Ok((value, outcome)) => (Some(value), outcome, None),
            Err(error) => (None, None, Some(error)),
        };
        let (reason, format) = (error.as_ref().map(Reason::from), self.format);
        Record { line: None, expression: text, value, outcome, reason, error, format }
    }
}

impl Record<'_> {
    /// Notes the line of a file that the question is on.
    #[must_use]
    pub fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// Why there is no answer, if there is none.
    pub fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }

    /// Writes one line: the answer, or `error` or `undecided`, or an object.
    ///
    /// # Errors
    /// If the writer fails.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        match (self.format, &self.error) {
            (Format::Json, _) => write_json(out, self),
            (_, Some(error)) => writeln!(out, "{}", Status::of_error(error).word()),
            _ => writeln!(out, "{}", self.value.as_deref().unwrap_or_default()),
        }
    }

    /// As [`write`](Self::write), with the question and a tab before the answer in text.
    ///
    /// # Errors
    /// If the writer fails.
    pub fn write_labelled(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.format == Format::Text {
            write!(out, "{}\t", text::position(self.expression))?;
        }
        self.write(out)
    }
}
