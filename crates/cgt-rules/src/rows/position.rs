//! A row under some rules.

use std::{fmt, iter};

use ahash::AHashSet;
use cgt_core::kit::{Digits, with_powers};
use cgt_core::kit::{Long, Packed, Reader, Row, unpaced};
use cgt_core::{Player, Position, Result, Visitor};

use super::matcher::{Matches, packed};
use super::{Compiled, RowGame};
use crate::handle::{Handle, Latest};
use crate::position::{Steps, unlined};

thread_local! {
    static LATEST: Latest<Compiled> = const { Latest::new(None) };
}

/// A row of cells, of any length, under the [`RowGame`] that made it. It may be a sum, with one cell 0 between each two parts.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RowPosition<R = Long> {
    pub(super) row: R,
    pub(super) rules: Handle<Compiled>,
}

impl RowGame {
    /// Reads a row. Letter case, spaces, commas and quotes around it don't matter.
    ///
    /// # Errors
    /// If a character is no cell. The error's span is within `text`.
    pub fn position(&self, text: &str) -> Result<RowPosition> {
        with_powers(text, Digits::Cells, |text| {
            let spelled = |cell| match cell {
                // `_` may be a cell of its own.
                '.' => Reader::BLANKS.replace('_', ""),
                _ => cell.to_string(),
            };
            let cells: Vec<String> = self.cells().map(spelled).collect();
            let plus = if self.0.has_sums { "+" } else { "" };
            let spellings: Vec<&str> =
                [plus].into_iter().chain(cells.iter().map(|cell| &**cell)).collect();
            let budget = Reader::new(text).budget();
            budget.check_room(text.len())?;
            let text = text.replace(',', " ");
            let row = Long::read(&mut Reader::new(&text), "cell", &spellings, "")?;
            // The matcher keeps a number for each run at each place.
            budget.check_room(row.len().saturating_mul(self.0.most_runs * size_of::<u32>()))?;
            Ok(self.with_row(sum(parts(&row))))
        })
    }

    /// The row with these cells, which are numbered from 1.
    ///
    /// # Panics
    /// If one is no cell of this game.
    pub fn row(&self, cells: &[u8]) -> RowPosition {
        assert!(cells.iter().all(|&cell| (1..=self.cells().len()).contains(&cell.into())));
        self.with_row(cells.into())
    }

    /// Every row, without end: shorter rows first, and then in the order of the cells.
    pub fn rows(&self) -> impl Iterator<Item = RowPosition> {
        let rows = std::iter::successors(Some(Long::default()), |row| {
            let is_last = |cell| usize::from(cell) == self.cells().len();
            let raised = row.cells().rposition(|cell| !is_last(cell));
            let (start, len) = match raised {
                Some(place) => {
                    (row.clone().prefix(place).with(place, row.get(place) + 1), row.len())
                }
                None => (Long::default(), row.len() + 1),
            };
            Some((start.len()..len).fold(start, |next, place| next.with(place, 1)))
        });
        rows.map(|row| self.with_row(row))
    }

    #[inline]
    pub(super) fn with_row<R>(&self, row: R) -> RowPosition<R> {
        RowPosition { rules: Handle::new(&self.0, &LATEST), row }
    }
}

fn parts(row: &Long) -> impl Iterator<Item = &[u8]> + Clone {
    row.as_slice().split(|&cell| cell == 0).filter(|part| !part.is_empty())
}

fn sum<'a>(parts: impl Iterator<Item = &'a [u8]>) -> Long {
    parts.flat_map(|part| [0].iter().chain(part)).skip(1).copied().collect()
}

impl Compiled {
    /// Whether every follower of a packed row fits in a word too.
    pub(super) fn can_be_packed(&self) -> bool {
        self.file.symbols.len() - 1 <= packed::KINDS
            && self.most_runs <= packed::RUNS
            && !self.can_lengthen
    }
}

impl RowPosition {
    /// The cells, numbered from 1 in the order that the rules list them.
    pub fn row(&self) -> &Long {
        &self.row
    }

    /// The empty row is one part too.
    pub(super) fn parts(&self) -> impl Iterator<Item = &[u8]> {
        self.row.as_slice().split(|&cell| cell == 0)
    }

    /// Whether this part is the row's only one.
    pub(super) fn is_all(&self, part: &[u8]) -> bool {
        part.len() == self.row.len()
    }

    /// The row with these cells instead of `part`, which is the one at `place`.
    pub(super) fn with_part(&self, place: usize, part: &[u8], cells: Long) -> Long {
        if self.is_all(part) {
            return cells;
        }
        sum(self.parts().take(place).chain(parts(&cells)).chain(self.parts().skip(place + 1)))
    }

    /// Each new row with its line, and `None` for a match that gives an earlier row again.
    pub(crate) fn steps(&self, player: Player) -> Steps<'_, Self> {
        let (mut seen, rules) = (AHashSet::new(), Handle::new(&self.rules, &LATEST));
        let rows = self.parts().enumerate().flat_map(move |(place, part)| {
            let in_sum = move |option: Long| self.with_part(place, part, option);
            self.rules.patterns[player].iter().flat_map(move |(line, pattern)| {
                Matches::new(pattern, part).map(move |row| Some((*line, in_sum(row?))))
            })
        });
        Box::new(rows.map(move |found| {
            let new = found.filter(|(_, row)| seen.insert(row.clone()));
            Ok(new.map(|(line, row)| (line, Self { rules: rules.clone(), row })))
        }))
    }

    /// The same position in a word, if it and all its followers fit.
    pub fn packed(&self) -> Option<RowPosition<Packed<2>>> {
        let row = self.rules.can_be_packed().then(|| self.row.pack()).flatten()?;
        Some(RowPosition { rules: Handle::new(&self.rules, &LATEST), row })
    }
}

impl Position for RowPosition {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        unpaced(self.paced_options(player))
    }

    fn paced_options(&self, player: Player) -> impl Iterator<Item = Result<Option<Self>>> {
        unlined(self.steps(player))
    }

    fn components(&self) -> Option<impl Iterator<Item = Self>> {
        self.row.as_slice().contains(&0).then(|| {
            parts(&self.row).map(|part| Self { rules: self.rules.clone(), row: part.into() })
        })
    }

    fn delegate<V: Visitor>(&self, visitor: V) -> Option<V::Output> {
        self.packed().map(|packed| visitor.visit(&packed))
    }
}

impl Position for RowPosition<Packed<2>> {
    #[inline]
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        let rules = Handle::new(&self.rules, &LATEST);
        self.option_rows(player).map(move |row| Self { rules: rules.clone(), row })
    }

    #[inline]
    fn components(&self) -> Option<impl Iterator<Item = Self>> {
        let mut rest = packed::first_part(self.row).map(|_| self.row);
        rest.is_some().then(|| {
            iter::from_fn(move || {
                let whole = rest.take()?;
                let split = packed::first_part(whole);
                rest = split.map(|it| it.1);
                Some(Self { rules: self.rules.clone(), row: split.map_or(whole, |it| it.0) })
            })
        })
    }
}

impl RowPosition<Packed<2>> {
    #[inline]
    pub(super) fn option_rows(&self, player: Player) -> impl Iterator<Item = Packed<2>> {
        let rows = match packed::first_part(self.row) {
            None => packed::options(&self.rules.patterns[player], self.row),
            Some(_) => self.options_of_sum(player),
        };
        rows.into_iter().map(Packed::from_bits)
    }

    /// A search takes a sum apart first, so it never asks for these.
    #[cold]
    fn options_of_sum(&self, player: Player) -> Vec<u64> {
        let long =
            RowPosition { rules: self.rules.clone(), row: self.row.cells().collect::<Long>() };
        let packed =
            |option: RowPosition| option.row.pack::<Packed<2>>().expect("no move lengthens a row");
        long.options(player).map(|option| packed(option).to_bits()).collect()
    }
}

impl<R: Row> fmt::Display for RowPosition<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.row.print(&self.rules.file.symbols, f)
    }
}

impl<R: Row> fmt::Debug for RowPosition<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({self})", self.rules.heading.name)
    }
}
