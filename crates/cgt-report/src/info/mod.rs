//! What the standard theory says of one game.

mod fact;
mod study;

use std::io::{self, Write};

use cgt_core::notation::Notation;
use cgt_core::{Budget, Game, Outcome};
pub use fact::Fact;
use serde::{Serialize, Serializer};
pub(crate) use study::Study;

use crate::entry::Entry;
use crate::output::{Format, who_wins, write_json};
use crate::page::{Page, code};
use crate::printed::Printed;

/// A game's value, stops, temperature, birthday, atomic weight and more: every [`Fact`]. It
/// serialises as its JSON.
///
/// The [crate's page](crate) has an example.
#[derive(Debug)]
pub struct Facts {
    entries: Vec<Entry>,
    outcome: Outcome,
}

impl Facts {
    /// Finds the facts, with values in this notation.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn of(game: &Game, notation: Notation, budget: &Budget) -> cgt_core::Result<Self> {
        let mut study = Study::new(game, notation, budget);
        let entries = Fact::all().map(|fact| study.find(fact)).collect::<cgt_core::Result<_>>()?;
        Ok(Self { entries, outcome: game.try_outcome(budget)? })
    }

    /// Writes a fact a line, or one object.
    ///
    /// # Errors
    /// If the writer fails.
    pub fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Text => self.set(&mut Page::text(out)),
            Format::Json => write_json(out, self),
        }
    }

    pub(crate) fn set(&self, page: &mut Page<'_>) -> io::Result<()> {
        let row = |(fact, entry): (Fact, &Entry)| match fact {
            Fact::Outcome => format!("{}: {}", self.outcome, who_wins(self.outcome)),
            _ => entry.marked_up(&Printed::marked, &|text| code(text)),
        };
        let rows = Fact::all().zip(&self.entries).map(|it| [it.0.label().to_owned(), row(it)]);
        page.columns(0, &Vec::from_iter(rows))
    }
}

impl Serialize for Facts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Fact::all().map(Fact::key).zip(&self.entries))
    }
}
