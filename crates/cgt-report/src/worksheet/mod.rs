//! Lines of expressions, of which `G = {1|0}` names one for those that follow.
//!
//! ```
//! use cgt_core::expression::Answer;
//! use cgt_core::{Game, Solver};
//! use cgt_report::worksheet::Worksheet;
//! use cgt_rulesets::Catalogue;
//!
//! let (catalogue, mut solver, mut sheet) = (Catalogue::built_in(), Solver::default(), Worksheet::default());
//! sheet.run("G = domineering(2x2)", &catalogue, &mut solver);
//! let twice = sheet.read("G + G", &catalogue, solver.budget())?;
//! assert_eq!(twice.answer(&mut solver)?, Answer::Value(Game::ZERO));
//! # Ok::<(), cgt_core::Error>(())
//! ```

mod outline;
mod tabulation;

use std::cell::OnceCell;
use std::ops::Range;

use cgt_core::expression::{Answer, Expression, Names, Warning};
use cgt_core::{Budget, Error, ErrorKind, Form, Result, Solver};
use cgt_rulesets::Catalogue;
pub use outline::{Entry, Kind, outline};
pub use tabulation::Tabulation;
use tabulation::Verb;

/// After `=`, these make it a comparison.
const COMPARING: [char; 3] = ['=', '<', '>'];

/// The names that the lines so far have given.
#[derive(Debug, Default)]
pub struct Worksheet {
    names: Names,
}

/// A line that has been read. The spans of its errors and warnings are in the whole line.
#[derive(Debug)]
pub struct Line {
    name: Option<String>,
    /// Where the expression starts.
    start: usize,
    expression: Expression,
    form: OnceCell<Form>,
}

impl Worksheet {
    /// Reads a line with no comment. What it names counts only once it is [recorded](Self::record).
    ///
    /// # Errors
    /// As for [`Expression::parse`].
    pub fn read(&self, text: &str, catalogue: &Catalogue, budget: &Budget) -> Result<Line> {
        let (name, start) = naming(text).unzip();
        let start = start.unwrap_or(0);
        let expression =
            Expression::parse_among(&text[start..], catalogue.as_slice(), &self.names, budget);
        let expression = expression.map_err(|error| match name {
            Some(_) => moved(error, start),
            None => with_intent(error, text),
        })?;
        Ok(Line { name: name.map(str::to_owned), start, expression, form: OnceCell::new() })
    }

    /// Gives its name to the game of a line, which was read from this text if it could be. A name whose
    /// game was never found does not keep an earlier one, so each use of it is then an error.
    pub fn record(&mut self, text: &str, line: Option<&Line>) {
        let Some((name, _)) = naming(text) else { return };
        let form = line.and_then(|line| line.form.get());
        if form.is_none_or(|form| self.names.set(name, form.clone()).is_err()) {
            self.names.spoil(name);
        }
    }

    /// Reads a line and records it, for the sake of later ones. It finds no value that is not needed.
    pub fn run(&mut self, text: &str, catalogue: &Catalogue, solver: &mut Solver) {
        let line = self.read(text, catalogue, solver.budget()).ok();
        self.record(text, line.filter(|line| line.form(solver).is_ok()).as_ref());
    }
}

impl Line {
    /// The name that it gives, if it gives one.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Its expression.
    pub fn expression(&self) -> &Expression {
        &self.expression
    }

    /// Where it may not mean what its writer meant.
    pub fn warnings(&self) -> Vec<Warning> {
        self.expression.warnings().iter().map(|it| moved_warning(it, self.start)).collect()
    }

    /// Its game, as that was written.
    ///
    /// # Errors
    /// As for [`Expression::form`], or if the game cannot have the name that the line gives it.
    pub fn form(&self, solver: &mut Solver) -> Result<Form> {
        let form = self.expression.form(solver).map_err(|error| moved(error, self.start))?;
        if let Some(name) = &self.name {
            Names::check(name, &form).map_err(|error| error.at(0..self.start - 1))?;
        }
        Ok(self.form.get_or_init(|| form).clone())
    }

    /// Its value, or the answer to its question.
    ///
    /// # Errors
    /// As for [`Expression::evaluate`] and, if it gives a name, for [`form`](Self::form).
    pub fn answer(&self, solver: &mut Solver) -> Result<Answer> {
        match self.name {
            Some(_) => self.form(solver).and_then(|form| solver.value(&form)).map(Answer::Value),
            None => self.expression.evaluate(solver),
        }
    }
}

/// The name that a line starts with, and the end of the `=` or `:=` after that.
fn naming(text: &str) -> Option<(&str, usize)> {
    let name = Names::word(text.trim_start());
    let sign = text.trim_start()[name.len()..].trim_start();
    let rest = sign.strip_prefix('=').or(sign.strip_prefix(":="))?;
    (!name.is_empty() && !rest.starts_with(COMPARING)).then_some((name, text.len() - rest.len()))
}

/// The error for a line with no name, put better if it was meant as something other than an expression.
fn with_intent(error: Error, text: &str) -> Error {
    let indent = text.len() - text.trim_start().len();
    if let Some((verb, length)) = tabulation::verb(text)
        && length > 0
        && error.span() == Some(indent..indent + length)
    {
        let command = match verb {
            Verb::Table => "table",
            Verb::Period => "period",
            Verb::Plot => "draw --for",
        };
        return error
            .with_help(format_args!("such a line needs `cgt {command}`, or the browser page"));
    }
    // After a sign or a parenthesis, `=` is more likely a comparison.
    let is_meant_as_name = |&(left, right): &(&str, &str)| {
        !Names::word(&left[indent..]).is_empty()
            && !left.contains(['+', '-', '−', '(', '|', '<', '>', '!'])
            && !right.starts_with(COMPARING)
    };
    match text.split_once('=').filter(is_meant_as_name) {
        Some((left, _)) if error.kind() == ErrorKind::Input => {
            Error::input("this cannot be a name")
                .at(indent..left.trim_end().len())
                .with_help("a name has letters, digits, `_` and primes, as in `G_L`, `G1` or `G'`")
        }
        _ => error,
    }
}

fn shifted(span: Range<usize>, by: usize) -> Range<usize> {
    span.start + by..span.end + by
}

/// An error in a part of a line that starts so far in.
fn moved(error: Error, by: usize) -> Error {
    match error.span() {
        Some(span) => error.at(shifted(span, by)),
        None => error,
    }
}

fn moved_warning(warning: &Warning, by: usize) -> Warning {
    Warning::new(warning.message().into(), warning.help().into(), shifted(warning.span(), by))
}
