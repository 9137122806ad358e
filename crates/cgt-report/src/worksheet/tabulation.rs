//! Lines such as `table domineering(2x@n) for n=1..5 with mean`, `period …` and `plot …`.

use std::io::Write;
use std::ops::Range;

use cgt_core::expression::Warning;
use cgt_core::picture::Picture;
use cgt_core::ruleset::Domain;
use cgt_core::{Budget, Error, Result, Solver};
use cgt_rulesets::Catalogue;

use super::{Worksheet, moved, moved_warning, naming};
use crate::html;
use crate::info::Fact;
use crate::sequence::{Finding, Quantity, Sweep, Variable};
use crate::table::{Format, Query};

/// Nobody reads a longer table on a page.
const MOST_ENTRIES: usize = 5000;

const USAGE: &str = "write `table EXPRESSION for n=0..9 with mean`, or `table RULESET size 3`";

/// The command's flags are read too, with their hyphens.
const KEYWORDS: [&str; 6] = ["for", "with", "columns", "size", "family", "distinct"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    Table,
    Period,
    Plot,
}

/// A line that asks for a table, a period or a plot. The spans of its errors are in the whole line.
///
/// ```
/// use cgt_core::Solver;
/// use cgt_report::table::Format;
/// use cgt_report::worksheet::Worksheet;
///
/// let (catalogue, mut out) = (cgt_rulesets::Catalogue::built_in(), Vec::new());
/// let table = Worksheet::default().tabulation("table {@n|0} for n=0..1 with mean", &catalogue)?;
/// table.write(Format::Csv, &mut Solver::default(), &mut out)?;
/// assert_eq!(out, b"n,value,mean\n0,*,0\n1,{1|0},1/2\n");
/// # Ok::<(), cgt_report::Error>(())
/// ```
#[derive(Debug)]
pub struct Tabulation<'a> {
    catalogue: &'a Catalogue,
    verb: Verb,
    subject: Subject<'a>,
    /// Where the subject starts.
    start: usize,
    clauses: Clauses<'a>,
}

#[derive(Debug)]
enum Subject<'a> {
    Sweep(Sweep),
    Family(&'a Domain, usize),
}

#[derive(Debug, Default)]
struct Clauses<'a> {
    variables: Vec<Variable>,
    facts: Vec<Fact>,
    size: Option<usize>,
    family: Option<&'a str>,
    is_distinct: bool,
}

/// What a line asks for, and where the rest starts. A variable is enough to make a table.
pub(super) fn verb(text: &str) -> Option<(Verb, usize)> {
    let word = text.split_whitespace().next().filter(|_| naming(text).is_none())?;
    match &*word.to_lowercase() {
        "table" => Some((Verb::Table, word.len())),
        "period" => Some((Verb::Period, word.len())),
        "plot" => Some((Verb::Plot, word.len())),
        _ => text.contains('@').then_some((Verb::Table, 0)),
    }
}

impl Worksheet {
    /// Reads a line of the [kind](super::Kind::Tabulation) that asks for a table.
    ///
    /// # Errors
    /// If it is malformed, or asks for more than 5,000 entries.
    pub fn tabulation<'a>(
        &self,
        text: &'a str,
        catalogue: &'a Catalogue,
    ) -> Result<Tabulation<'a>> {
        let (verb, start) =
            verb(text).ok_or_else(|| Error::input("this is no table").with_help(USAGE))?;
        let keywords = keywords(text, start);
        let ends = Vec::from_iter(keywords.iter().map(|it| it.1.start).chain([text.len()]));
        let mut clauses = Clauses::default();
        for ((keyword, span), &end) in keywords.iter().zip(&ends[1..]) {
            let read = clauses.add(keyword, text[span.end..end].trim());
            read.map_err(|error| error.at(span.start..text[..end].trim_end().len()))?;
        }
        let subject = text[start..ends[0]].trim_start();
        let (start, subject) = (ends[0] - subject.len(), subject.trim_end());
        // Only a pair is a shell's quotes: one at the end is a prime.
        let inside = |quote| subject.strip_prefix(quote)?.strip_suffix(quote);
        let (start, subject) =
            inside('\'').or(inside('"')).map_or((start, subject), |it| (start + 1, it.trim_end()));
        let found =
            self.subject(verb, subject, &clauses, catalogue).map_err(|error| {
                match error.span() {
                    Some(_) => moved(error, start),
                    None => error.at(start..start + subject.len()),
                }
            })?;
        Ok(Tabulation { catalogue, verb, subject: found, start, clauses })
    }

    fn subject<'a>(
        &self,
        verb: Verb,
        text: &str,
        clauses: &Clauses<'_>,
        catalogue: &'a Catalogue,
    ) -> Result<Subject<'a>> {
        let lacking = |what| Error::input(format_args!("this has no {what}")).with_help(USAGE);
        if clauses.variables.is_empty() && verb != Verb::Period {
            if verb == Verb::Plot || text.is_empty() || text.contains(['@', '(', '{']) {
                return Err(lacking("range"));
            }
            let domain = catalogue.domain(text, clauses.family)?;
            return Ok(Subject::Family(domain, clauses.size.ok_or_else(|| lacking("size"))?));
        }
        if clauses.size.is_some() || clauses.family.is_some() {
            return Err(Error::input("only a ruleset has a size or a family").with_help(USAGE));
        }
        let sweep =
            Sweep::among(text, clauses.variables.clone(), catalogue.as_slice(), &self.names)?;
        match verb == Verb::Table && sweep.points().nth(MOST_ENTRIES).is_some() {
            true => Err(too_large()),
            false => Ok(Subject::Sweep(sweep)),
        }
    }
}

impl<'a> Clauses<'a> {
    fn add(&mut self, keyword: &str, text: &'a str) -> Result<()> {
        let items = || {
            text.split(',')
                .flat_map(|it| it.split(" and "))
                .map(str::trim)
                .filter(|it| !it.is_empty())
        };
        match keyword {
            "distinct" if text.is_empty() => self.is_distinct = true,
            "distinct" => return Err(Error::input("`distinct` stands alone")),
            _ if items().next().is_none() => {
                return Err(
                    Error::input(format_args!("nothing follows `{keyword}`")).with_help(USAGE)
                );
            }
            "for" => self.variables.extend(items().map(str::parse).collect::<Result<Vec<_>>>()?),
            "size" => {
                self.size =
                    Some(text.parse().map_err(|_| Error::input("a size is a whole number"))?)
            }
            "family" => self.family = Some(text),
            _ => self.facts.extend(items().map(str::parse).collect::<Result<Vec<Fact>>>()?),
        }
        Ok(())
    }
}

/// Each keyword that is a word of its own after some subject, with its bytes.
fn keywords(text: &str, start: usize) -> Vec<(&'static str, Range<usize>)> {
    let (mut found, mut next) = (Vec::new(), start);
    for piece in text[start..].split_inclusive(char::is_whitespace) {
        let word = piece.trim_end();
        let keyword =
            KEYWORDS.into_iter().find(|it| word.trim_start_matches('-').eq_ignore_ascii_case(it));
        found.extend(keyword.map(|keyword| (keyword, next..next + word.len())));
        next += piece.len();
    }
    found
}

fn too_large() -> Error {
    Error::limit("the number of entries", MOST_ENTRIES)
        .with_help("the command `cgt table` has no such limit")
}

impl Tabulation<'_> {
    /// Whether it asks for a table, which has other formats than HTML.
    pub fn is_table(&self) -> bool {
        self.verb == Verb::Table
    }

    /// Where it may not mean what its writer meant.
    pub fn warnings(&self, budget: &Budget) -> Vec<Warning> {
        let Subject::Sweep(sweep) = &self.subject else { return Vec::new() };
        sweep
            .warnings(self.catalogue.as_slice(), budget)
            .iter()
            .map(|it| moved_warning(it, self.start))
            .collect()
    }

    /// The plot, if it asks for one.
    ///
    /// # Errors
    /// As for [`Sweep::plot`].
    pub fn plot(&self, solver: &mut Solver) -> Result<Option<Picture>> {
        let (Verb::Plot, Subject::Sweep(sweep)) = (self.verb, &self.subject) else {
            return Ok(None);
        };
        let quantity = match self.clauses.facts[..] {
            [] => None,
            [Fact::Nimber] => Some(Quantity::Nim),
            [Fact::Mean] => Some(Quantity::Mean),
            [Fact::Temperature] => Some(Quantity::Temperature),
            _ => {
                return Err(Error::input("a plot shows one of `nimber`, `mean` and `temperature`"));
            }
        };
        sweep
            .plot(quantity, self.catalogue, solver)
            .map(Some)
            .map_err(|error| moved(error, self.start))
    }

    /// Writes the table, or the period in HTML, or nothing for a plot.
    ///
    /// # Errors
    /// As for [`Query::write_sweep`] and [`Finding::of`].
    pub fn write(
        &self,
        format: Format,
        solver: &mut Solver,
        out: &mut dyn Write,
    ) -> crate::Result<()> {
        let query = Query::new(format).with_columns(self.clauses.facts.iter().copied());
        let query = if self.clauses.is_distinct { query.distinct() } else { query };
        let mut write = || match (&self.subject, self.verb) {
            (_, Verb::Plot) => Ok(()),
            (Subject::Sweep(sweep), Verb::Table) => {
                query.write_sweep(sweep, self.catalogue, solver, out)
            }
            (_, Verb::Period) if !self.clauses.facts.is_empty() || self.clauses.is_distinct => {
                Err(Error::input("a period has no columns")
                    .with_help("write `period mean(…)`")
                    .into())
            }
            (Subject::Sweep(sweep), Verb::Period) => {
                Ok(write!(out, "{}", html::period(&Finding::of(sweep, self.catalogue, solver)?)?)?)
            }
            (Subject::Family(domain, size), _) => match domain.table(*size, solver.budget())? {
                table if table.count() > MOST_ENTRIES && !self.clauses.is_distinct => {
                    Err(too_large().into())
                }
                table => query.write(&table, solver.budget(), out),
            },
        };
        write().map_err(|error| match error {
            crate::Error::Work(error) => moved(error, self.start).into(),
            other => other,
        })
    }
}
