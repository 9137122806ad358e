//! Tables that answer a question: of an expression, of distinct values, or with more columns.

use std::io::Write;

use cgt_core::expression::Answer;
use cgt_core::notation::Notation;
use cgt_core::ruleset::Table;
use cgt_core::{Budget, MoveGraph, Solver};
use cgt_rulesets::Catalogue;

use super::format::Format;
use super::rows::{Rows, Source, further};
use super::sheet::{Printer, Sheet};
use super::whole;
use crate::csv::inert;
use crate::entry::Entry;
use crate::error::Result;
use crate::info::Fact;
use crate::sequence::{Finding, Sweep};

/// What a table shows, and how.
///
/// ```
/// use cgt_core::Solver;
/// use cgt_report::sequence::Sweep;
/// use cgt_report::info::Fact;
/// use cgt_report::table::{Format, Query};
/// use cgt_rulesets::Catalogue;
///
/// let (sweep, mut out) = (Sweep::new("{@n|0}", vec!["n=0..1".parse()?])?, Vec::new());
/// let query = Query::new(Format::Csv).with_columns([Fact::Temperature]);
/// query.write_sweep(&sweep, &Catalogue::built_in(), &mut Solver::default(), &mut out)?;
/// assert_eq!(out, b"n,value,temperature\n0,*,0\n1,{1|0},1/2\n");
/// # Ok::<(), cgt_report::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Query {
    format: Format,
    notation: Notation,
    columns: Vec<Fact>,
    is_distinct: bool,
}

impl Query {
    /// The usual table, in the notation that suits the format.
    pub fn new(format: Format) -> Self {
        Self { format, notation: format.notation(), columns: Vec::new(), is_distinct: false }
    }

    /// Writes values in this notation.
    #[must_use]
    pub fn with_notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// Adds these columns after the usual ones. What would be a grid is then a list.
    #[must_use]
    pub fn with_columns(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        self.columns.extend(facts);
        self
    }

    /// Lists each value once, with its count and its first place.
    #[must_use]
    pub fn distinct(self) -> Self {
        Self { is_distinct: true, ..self }
    }

    /// Writes a table of a ruleset's positions.
    ///
    /// ```
    /// use cgt_report::table::{Format, Query};
    ///
    /// let (budget, mut out) = (cgt_core::Budget::unlimited(), Vec::new());
    /// let strips = cgt_rulesets::Catalogue::built_in().domain("push", None)?.table(1, &budget)?;
    /// Query::new(Format::Csv).write(&strips, &budget, &mut out)?;
    /// assert_eq!(out, b"position,value,outcome\n,0,P\nL,1,L\nR,-1,R\n");
    /// # Ok::<(), cgt_report::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the budget runs out or the writer fails, which cuts the table short. A value that is too
    /// long to print is marked in its row, and is an error once all the rows are written.
    pub fn write(&self, table: &Table, budget: &Budget, out: &mut dyn Write) -> Result<()> {
        self.write_positions(table, false, budget, out)
    }

    /// Writes a table of a graph's positions. In CSV its names stay text in a spreadsheet.
    ///
    /// # Errors
    /// As for [`write`](Self::write).
    pub fn write_graph(
        &self,
        graph: &MoveGraph,
        budget: &Budget,
        out: &mut dyn Write,
    ) -> Result<()> {
        self.write_positions(&Table::of(graph.clone(), budget)?, true, budget, out)
    }

    /// Writes an expression's answer at each point. Two variables make a grid in the formats for
    /// people. With one, text ends with the period of each column, if it has one.
    ///
    /// # Errors
    /// At the first point that has no answer, or as for [`write`](Self::write).
    pub fn write_sweep(
        &self,
        sweep: &Sweep,
        catalogue: &Catalogue,
        solver: &mut Solver,
        out: &mut dyn Write,
    ) -> Result<()> {
        let budget = &solver.budget().clone();
        let letters = Vec::from_iter(sweep.variables().iter().map(|it| it.letter().to_string()));
        let seeks_period = letters.len() == 1
            && matches!(self.format, Format::Text | Format::Html)
            && !self.is_distinct;
        let mut answers = Vec::new();
        let source: Source<'_> = &mut |visit| {
            for point in sweep.points() {
                let answer = sweep.evaluate(&point, catalogue.as_slice(), solver)?;
                let place = match self.is_distinct {
                    true => vec![Entry::Verbatim(sweep.describe(&point))],
                    false => point.into_iter().map(Entry::Count).collect(),
                };
                visit(place, &answer)?;
                answers.extend(seeks_period.then_some(answer));
            }
            Ok(())
        };
        let is_for_people = self.format == Format::Text || self.format.markup().is_some();
        let rows = self.rows(source, budget);
        match (&letters[..], sweep.variables()) {
            _ if self.is_distinct => rows.write_distinct(&self.columns, out)?,
            ([down, across], [_, last]) if is_for_people && self.is_plain() => {
                rows.write_grid((down, across), last.values(), out)?;
            }
            _ => rows.write_list(&letters, &self.columns, out)?,
        }
        if seeks_period {
            let periods = self.periods(sweep, &answers, catalogue, budget)?;
            if self.format == Format::Html {
                write!(
                    out,
                    "{}",
                    String::from_iter(periods.iter().map(|it| crate::html::paragraph(it)))
                )?;
            } else if !periods.is_empty() {
                writeln!(out, "\n{}", periods.join("\n"))?;
            }
        }
        Ok(())
    }

    fn is_plain(&self) -> bool {
        self.columns.is_empty() && !self.is_distinct
    }

    /// A sentence for the values, and for each further column, if it has a period.
    fn periods(
        &self,
        sweep: &Sweep,
        answers: &[Answer],
        catalogue: &Catalogue,
        budget: &Budget,
    ) -> Result<Vec<String>> {
        let (letter, first) =
            (sweep.variables()[0].letter(), *sweep.variables()[0].values().start());
        let found = Finding::of_answers(
            letter,
            first,
            answers,
            sweep.heap_moves(catalogue.as_slice()),
            budget,
        )?;
        let notation = if self.format == Format::Html { Notation::Unicode } else { self.notation };
        let mut periods = Vec::from_iter(found.in_words("The values have", notation, budget)?);
        for fact in further(&self.columns) {
            let found = Finding::of_column(letter, first, answers, fact, budget)?;
            periods.extend(found.in_words(
                &format!("The entries under `{}` have", fact.key()),
                notation,
                budget,
            )?);
        }
        Ok(periods)
    }

    fn write_positions(
        &self,
        table: &Table,
        has_names: bool,
        budget: &Budget,
        out: &mut dyn Write,
    ) -> Result<()> {
        if self.is_plain() {
            return whole::write(
                Sheet::new(table, self.notation, budget),
                self.format,
                has_names,
                out,
            );
        }
        let is_inert = has_names && self.format == Format::Csv;
        let source: Source<'_> = &mut |visit| {
            table.for_each_row(|position, game| {
                let position = if is_inert { inert(position) } else { position.into() };
                visit(vec![Entry::Verbatim(position.into())], &Answer::Value(game.clone()))
            })
        };
        let rows = self.rows(source, budget);
        if self.is_distinct {
            return rows.write_distinct(&self.columns, out);
        }
        rows.write_list(&["position".into()], &[&[Fact::Outcome], &self.columns[..]].concat(), out)
    }

    fn rows<'a>(&self, source: Source<'a>, budget: &'a Budget) -> Rows<'a> {
        Rows { source, format: self.format, printer: Printer::new(self.notation, budget) }
    }
}
