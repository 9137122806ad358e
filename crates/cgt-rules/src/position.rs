//! A row under some rules.

use std::fmt;
use std::hash::{Hash, Hasher};

use ahash::AHashSet;
use cgt_core::kit::{Long, Packed, Reader, Row};
use cgt_core::picture::{Cell, Draw, Picture};
use cgt_core::{Budget, Player, Position, Result, Visitor};

use crate::handle::Handle;
use crate::matcher::{Matches, Pattern, packed};
use crate::rules::Rules;

/// A row of cells, of any length, under the [`Rules`] that made it.
#[derive(Clone)]
pub struct RulesPosition<R = Long> {
    rules: Handle,
    pub(crate) row: R,
}

impl Rules {
    /// Reads a row. Letter case, spaces, commas and quotes around it don't matter.
    ///
    /// # Errors
    /// If a character is no cell. The error's span is within `text`.
    pub fn position(&self, text: &str) -> Result<RulesPosition> {
        let spelled = |cell| match cell {
            // `_` may be a cell of its own.
            '.' => Reader::BLANKS.replace('_', ""),
            _ => cell.to_string(),
        };
        let cells: Vec<String> = self.cells().map(spelled).collect();
        let spellings: Vec<&str> =
            [""].into_iter().chain(cells.iter().map(|cell| &**cell)).collect();
        let budget = Reader::new(text).budget();
        budget.check_room(text.len())?;
        let text = text.replace(',', " ");
        let row = Long::read(&mut Reader::new(&text), "cell", &spellings, "")?;
        // The matcher keeps a number for each run at each place.
        budget.check_room(row.len().saturating_mul(self.0.most_runs * size_of::<u32>()))?;
        Ok(self.with_row(row))
    }

    /// Every row, without end: shorter rows first, and then in the order of the cells.
    ///
    /// ```
    /// let rules: cgt_rules::Rules = "cells: L R".parse()?;
    /// let rows: Vec<_> = rules.rows().take(5).map(|row| row.to_string()).collect();
    /// assert_eq!(rows, ["", "L", "R", "LL", "LR"]);
    /// # Ok::<(), cgt_rules::Error>(())
    /// ```
    pub fn rows(&self) -> impl Iterator<Item = RulesPosition> {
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
    pub(crate) fn with_row<R>(&self, row: R) -> RulesPosition<R> {
        RulesPosition { rules: Handle::of(self), row }
    }

    #[inline]
    fn patterns(&self, player: Player) -> &[(usize, Pattern)] {
        &self.0.patterns[player]
    }

    /// Whether every follower of a packed row fits in a word too.
    pub(crate) fn can_be_packed(&self) -> bool {
        self.cells().len() <= packed::KINDS
            && self.0.most_runs <= packed::RUNS
            && !self.0.can_lengthen
    }
}

impl RulesPosition {
    /// The cells, numbered from 1 in the order that the rules list them.
    pub fn row(&self) -> &Long {
        &self.row
    }

    /// For each of the player's options, the number of the first line of the file that makes it.
    ///
    /// ```
    /// use cgt_rules::{Budget, Player, Rules};
    ///
    /// let rules: Rules = "cells: L R\nleft: L a -> a\nleft: a L -> a".parse()?;
    /// let lines = |row| rules.position(row)?.lines_of_options(Player::Left, &Budget::unlimited());
    /// assert_eq!((lines("LRL")?, lines("LL")?), (vec![2, 3], vec![2]));
    /// # Ok::<(), cgt_rules::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn lines_of_options(&self, player: Player, budget: &Budget) -> Result<Vec<usize>> {
        let checked = |step: Option<(usize, _)>| budget.check().map(|()| Some(step?.0)).transpose();
        self.matches(player).filter_map(checked).collect()
    }

    /// Each new row with its line, and `None` for a match that gives an earlier row again.
    fn matches(&self, player: Player) -> impl Iterator<Item = Option<(usize, Long)>> {
        let mut seen = AHashSet::new();
        let rows = self.rules.patterns(player).iter().flat_map(|(line, pattern)| {
            Matches::new(pattern, &self.row).map(|row| Some((*line, row?)))
        });
        rows.map(move |found| found.filter(|(_, row)| seen.insert(row.clone())))
    }

    /// The same position in a word, if it and all its followers fit.
    pub fn packed(&self) -> Option<RulesPosition<Packed<2>>> {
        let row = self.rules.can_be_packed().then(|| self.row.pack()).flatten()?;
        Some(self.rules.with_row(row))
    }
}

impl Position for RulesPosition {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.paced_options(player).flatten()
    }

    fn paced_options(&self, player: Player) -> impl Iterator<Item = Option<Self>> {
        // Boxed, so that the matcher is compiled once and not into each search.
        let steps = self.matches(player).map(|found| Some(self.rules.with_row(found?.1)));
        Box::new(steps) as Box<dyn Iterator<Item = Option<Self>>>
    }

    fn delegate<V: Visitor>(&self, visitor: V) -> Option<V::Output> {
        self.packed().map(|packed| visitor.visit(&packed))
    }
}

impl Position for RulesPosition<Packed<2>> {
    #[inline]
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        let patterns = self.rules.patterns(player);
        let rules = Handle::of(&self.rules);
        packed::options(patterns, self.row).map(move |row| Self { rules: rules.clone(), row })
    }
}

impl<R: Row> PartialEq for RulesPosition<R> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.row == other.row && self.rules.identity() == other.rules.identity()
    }
}

impl<R: Row> Eq for RulesPosition<R> {}

impl<R: Row> Hash for RulesPosition<R> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.row, self.rules.identity()).hash(state);
    }
}

impl<R: Row> fmt::Display for RulesPosition<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.row.print(&self.rules.syntax().symbols, f)
    }
}

impl<R: Row> fmt::Debug for RulesPosition<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({self})", self.rules.name())
    }
}

/// `L` and `R` are drawn as the players' pieces, `.` as an empty square, and the rest as written.
impl<R: Row> Draw for RulesPosition<R> {
    fn picture(&self) -> Result<Picture> {
        let drawn = |cell: u8| match self.rules.syntax().symbols[usize::from(cell)] {
            b'L' => Cell::Piece(Player::Left),
            b'R' => Cell::Piece(Player::Right),
            b'.' => Cell::Empty,
            symbol => Cell::Label(symbol.into()),
        };
        Picture::board([self.row.cells().map(drawn)])
    }
}
