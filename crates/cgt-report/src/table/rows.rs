//! Answers laid out as a list, as a grid, or with each value once.

use std::io::Write;
use std::ops::RangeInclusive;

use ahash::AHashMap;
use cgt_core::Error;
use cgt_core::expression::Answer;

use super::format::Format;
use super::listing::Listing;
use super::sheet::Printer;
use crate::entry::Entry;
use crate::error::Result;
use crate::info::{Fact, Study};

/// No page holds a wider grid, and its heading is written before any work is done.
const MOST_COLUMNS: usize = 100_000;

/// Shows a visitor each row: the entries that say where it is, and its answer.
pub(super) type Source<'a> = &'a mut dyn FnMut(Visit<'_>) -> Result<()>;
type Visit<'a> = &'a mut dyn FnMut(Vec<Entry>, &Answer) -> Result<()>;

pub(super) struct Rows<'a> {
    pub(super) source: Source<'a>,
    pub(super) format: Format,
    pub(super) printer: Printer<'a>,
}

impl Rows<'_> {
    /// The columns are the place, the value, and these facts.
    pub(super) fn write_list(
        self,
        place: &[String],
        facts: &[Fact],
        out: &mut dyn Write,
    ) -> Result<()> {
        let facts = &further(facts);
        self.write(out, |source, printer, listing| {
            let mut keys = Some(keys([place, &["value".into()]].concat(), facts));
            source(&mut |mut row, answer| {
                row.push(entry(answer, printer)?);
                row.extend(found(facts, answer, printer)?);
                // An expression that cannot be read has no table, and so no heading.
                keys.take().map_or(Ok(()), |keys| listing.head(keys))?;
                listing.row(&row)
            })?;
            keys.map_or(Ok(()), |keys| listing.head(keys))
        })
    }

    /// Nothing is written unless all the rows are read, since a count would be wrong.
    pub(super) fn write_distinct(self, facts: &[Fact], out: &mut dyn Write) -> Result<()> {
        let facts = &further(facts);
        self.write(out, |source, printer, listing| {
            let (mut distinct, mut row_of) = (Vec::new(), AHashMap::new());
            source(&mut |place, answer| {
                if !row_of.contains_key(answer) {
                    printer.budget.make_room(&mut row_of)?;
                    row_of.insert(answer.clone(), distinct.len());
                    printer.budget.push(&mut distinct, (answer.clone(), 0, place))?;
                }
                distinct[row_of[answer]].1 += 1;
                Ok(())
            })?;
            listing.head(keys(["value", "count", "first"].map(String::from).into(), facts))?;
            for (answer, count, first) in &distinct {
                let row = [entry(answer, printer)?, Entry::Count(*count)];
                listing.row(&[&row[..], first, &found(facts, answer, printer)?].concat())?;
            }
            Ok(())
        })
    }

    /// Each place is two numbers, of which the second runs through `across`.
    pub(super) fn write_grid(
        self,
        axes: (&str, &str),
        across: RangeInclusive<u64>,
        out: &mut dyn Write,
    ) -> Result<()> {
        let columns = Vec::from_iter(across.take(MOST_COLUMNS + 1));
        if columns.len() > MOST_COLUMNS {
            return Err(Error::limit("the width of the grid", MOST_COLUMNS).into());
        }
        self.write(out, |source, printer, listing| {
            let (mut row, mut axes) = (Vec::new(), Some(axes));
            source(&mut |place, answer| {
                row.extend(place.into_iter().take(row.is_empty().into()));
                row.push(entry(answer, printer)?);
                if row.len() > columns.len() {
                    axes.take().map_or(Ok(()), |axes| listing.head_grid(axes, &columns))?;
                    listing.row(&std::mem::take(&mut row))?;
                }
                Ok(())
            })
        })
    }

    /// A table that is cut short still shows the rows that it has.
    fn write(
        self,
        out: &mut dyn Write,
        fill: impl FnOnce(Source<'_>, &Printer<'_>, &mut Listing<'_>) -> Result<()>,
    ) -> Result<()> {
        let mut listing = Listing::new(self.format, self.printer.notation, out);
        let filled = fill(self.source, &self.printer, &mut listing);
        let closed = listing.close();
        filled.and(closed.map_err(Into::into)).and_then(|()| self.printer.finish())
    }
}

/// Each fact once, and not the value, which every table has.
pub(super) fn further(facts: &[Fact]) -> Vec<Fact> {
    let is_new =
        |&(place, fact): &(usize, &Fact)| *fact != Fact::Value && !facts[..place].contains(fact);
    facts.iter().enumerate().filter(is_new).map(|(_, &fact)| fact).collect()
}

fn keys(mut first: Vec<String>, facts: &[Fact]) -> Vec<String> {
    first.extend(facts.iter().map(|fact| fact.key().to_owned()));
    first
}

fn entry(answer: &Answer, printer: &Printer<'_>) -> Result<Entry> {
    Ok(match answer {
        Answer::Value(game) => Entry::Value(printer.print(game, String::new())?),
        Answer::Outcome(outcome) => Entry::Word(outcome.as_str()),
        _ => Entry::Verbatim(answer.to_notation(printer.notation, printer.budget)?),
    })
}

fn found(facts: &[Fact], answer: &Answer, printer: &Printer<'_>) -> cgt_core::Result<Vec<Entry>> {
    match (answer, facts) {
        (_, []) => Ok(Vec::new()),
        (Answer::Value(game), _) => {
            let mut study = Study::new(game, printer.notation, printer.budget);
            facts.iter().map(|&fact| study.find(fact)).collect()
        }
        _ => Err(Error::input("the expression is a question, and only a game has facts")
            .with_help("give the game alone, with `outcome` among the columns")),
    }
}
