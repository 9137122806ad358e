//! A row under some rules.

use std::collections::HashSet;
use std::fmt;
use std::hash::{BuildHasherDefault, Hash, Hasher};
use std::sync::Arc;

use ahash::AHasher;
use cgt_core::kit::{Long, Packed, Reader, Row};
use cgt_core::picture::{Cell, Draw, Picture};
use cgt_core::{Budget, Game, Player, Position, Result, Solver};

use crate::matcher::Matches;
use crate::rules::Rules;

/// The most kinds of cell that a packed row holds.
const PACKED_KINDS: usize = 3;

/// A row of cells, of any length, under the [`Rules`] that made it.
#[derive(Clone)]
pub struct RulesPosition<R = Long> {
    pub(crate) rules: Rules,
    pub(crate) row: R,
}

impl Rules {
    /// Reads a row. Letter case, spaces and quotes around it don't matter.
    ///
    /// # Errors
    /// If a character is no cell. The error's span is within `text`.
    pub fn position(&self, text: &str) -> Result<RulesPosition> {
        self.position_within(text, &Budget::unlimited())
    }

    pub(crate) fn position_within(&self, text: &str, budget: &Budget) -> Result<RulesPosition> {
        let cells: Vec<String> = self.cells().map(String::from).collect();
        let spellings: Vec<&str> =
            [""].into_iter().chain(cells.iter().map(|cell| &**cell)).collect();
        let row = Long::read(&mut Reader::within(text, budget), "cell", &spellings, "")?;
        let patterns = self.0.patterns.left.iter().chain(&self.0.patterns.right);
        let bytes_a_cell = patterns.map(|(_, pattern)| pattern.bytes_a_cell()).max().unwrap_or(0);
        budget.check_room(row.len().saturating_mul(bytes_a_cell))?;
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
        RulesPosition { rules: self.clone(), row }
    }

    /// Whether every follower of a packed row fits in a word too.
    pub(crate) fn can_be_packed(&self) -> bool {
        self.cells().len() <= PACKED_KINDS && !self.0.can_lengthen
    }
}

impl<R: Row> RulesPosition<R> {
    /// The cells, numbered from 1 in the order that the rules list them.
    pub fn row(&self) -> &R {
        &self.row
    }

    /// The player's options, each with the number of the first line of the file that makes it.
    ///
    /// ```
    /// use cgt_rules::{Player, Rules};
    ///
    /// let rules: Rules = "cells: L R\nleft: L a -> a\nleft: a L -> a".parse()?;
    /// let lines = |row| -> cgt_rules::Result<Vec<usize>> {
    ///     Ok(rules.position(row)?.options_by_line(Player::Left).map(|(line, _)| line).collect())
    /// };
    /// assert_eq!((lines("LRL")?, lines("LL")?), (vec![2, 3], vec![2]));
    /// # Ok::<(), cgt_rules::Error>(())
    /// ```
    #[inline]
    pub fn options_by_line(&self, player: Player) -> impl Iterator<Item = (usize, Self)> {
        // Room for the usual number of options saves most of the time that growing would take.
        let room = 4 * self.row.len().min(32);
        let mut seen =
            HashSet::with_capacity_and_hasher(room, BuildHasherDefault::<AHasher>::new());
        let rows = self.rules.0.patterns[player]
            .iter()
            .flat_map(|(line, pattern)| Matches::new(pattern, &self.row).map(|row| (*line, row)));
        let distinct = rows.filter(move |(_, row)| seen.insert(row.clone()));
        distinct.map(|(line, row)| (line, self.rules.with_row(row)))
    }
}

impl<R: Row> Position for RulesPosition<R> {
    #[inline]
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.options_by_line(player).map(|(_, option)| option)
    }

    fn delegate(&self, solver: &mut Solver) -> Result<Option<Game>> {
        let packed = self.rules.can_be_packed().then(|| self.row.pack::<Packed<2>>()).flatten();
        packed.map(|row| solver.value(&self.rules.with_row(row))).transpose()
    }
}

impl<R: Row> PartialEq for RulesPosition<R> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.row == other.row && Arc::ptr_eq(&self.rules.0, &other.rules.0)
    }
}

impl<R: Row> Eq for RulesPosition<R> {}

impl<R: Row> Hash for RulesPosition<R> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.row, Arc::as_ptr(&self.rules.0)).hash(state);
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
