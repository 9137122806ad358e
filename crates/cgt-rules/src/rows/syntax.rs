//! A rules file as data, for the prover and its reports.
//!
//! Cells are numbered from 1, in the order of the line `cells`. 0 is what lies past a row's end, and
//! so between the rows of a sum.

use std::collections::BTreeMap;

use cgt_core::{ByPlayer, Player};

use crate::limits;

/// What a file says.
#[derive(Clone, Debug)]
pub struct File {
    /// The ASCII character of each cell, after `+` for 0.
    pub symbols: Vec<u8>,
    /// The maps, by name.
    pub maps: BTreeMap<String, Map>,
    /// The moves, in order.
    pub moves: Vec<Move>,
}

impl File {
    /// Every cell.
    pub fn cells(&self) -> Cells {
        Cells((1 << self.symbols.len()) - 2)
    }

    /// Cells as text.
    pub fn spell(&self, cells: impl IntoIterator<Item = u8>) -> String {
        cells.into_iter().map(|cell| char::from(self.symbols[usize::from(cell)])).collect()
    }

    /// The player's moves, each with its place among all the moves.
    pub fn moves_of(&self, player: Player) -> impl Iterator<Item = (usize, &Move)> {
        self.moves.iter().enumerate().filter(move |(_, written)| written.is_open_to[player])
    }
}

/// If there are moves and none has a run, a clause that says how long a row can have one.
pub fn reach_without_runs(moves: &[Move]) -> Option<String> {
    let has_run = moves.iter().flat_map(|written| &written.sides.before).any(|item| item.is_run);
    let cells =
        moves.iter().map(|written| written.sides.before.len()).max().filter(|_| !has_run)?;
    Some(format!(
        "no row of more than {cells} cell{} has a move",
        if cells == 1 { "" } else { "s" }
    ))
}

/// `line 3`, `lines 3, 4 and 7`.
pub fn named_lines(lines: &[usize]) -> String {
    let numbers: Vec<String> = lines.iter().map(usize::to_string).collect();
    match &numbers[..] {
        [earlier @ .., last] if !earlier.is_empty() => {
            format!("lines {} and {last}", earlier.join(", "))
        }
        _ => format!("line {}", numbers.concat()),
    }
}

/// One line of moves.
#[derive(Clone, Debug)]
pub struct Move {
    /// The number of the line, from 1.
    pub line: usize,
    /// The two sides and the arrow, a symbol at a time.
    pub text: String,
    /// Who may make it.
    pub is_open_to: ByPlayer<bool>,
    /// What it matches, and what that becomes.
    pub sides: Sides,
}

impl Move {
    /// `left`, `right` or `both`.
    pub fn key(&self) -> &'static str {
        match (self.is_open_to.left, self.is_open_to.right) {
            (true, true) => "both",
            (true, false) => "left",
            _ => "right",
        }
    }
}

/// Two patterns, which relate each row that matches the first to those that the second then gives.
#[derive(Clone, Debug, PartialEq)]
pub struct Sides {
    /// The left side. A run of at least one cell is a cell and then a run. Neighbours that act as
    /// one run are one item, under the first one's variable.
    pub before: Vec<Item>,
    /// The right side. It copies each item at most once.
    pub after: Vec<Piece>,
}

impl Sides {
    /// How the right side changes the cells of an item, unless it drops the item.
    pub fn map_of(&self, item: usize) -> Option<Map> {
        self.after.iter().find_map(|piece| match *piece {
            Piece::Copy { item: copied, map } if copied == item => Some(map),
            _ => None,
        })
    }

    /// Whether a piece of the right side is a run, and so of no fixed length.
    pub fn is_run(&self, piece: Piece) -> bool {
        match piece {
            Piece::Cell(_) => false,
            Piece::Copy { item, .. } => self.before[item].is_run,
            Piece::Any(item) => item.is_run,
        }
    }

    /// Whether an item is one cell, and not the first of a run that has at least one.
    pub fn is_single(&self, item: usize) -> bool {
        let Item { is_run, variable, .. } = self.before[item];
        let is_own_run = |other: &Item| other.is_run && other.variable == variable;
        !is_run && (variable.is_none() || !self.before.iter().any(is_own_run))
    }

    /// Whether the right side is a sum.
    pub fn splits(&self) -> bool {
        self.after.contains(&Piece::SPLIT)
    }

    /// Whether the empty row matches.
    pub fn matches_the_empty_row(&self) -> bool {
        self.before.iter().all(|item| item.is_run)
    }

    /// Whether a move with these sides makes some row longer. A `+` counts as a cell.
    pub fn can_lengthen(&self) -> bool {
        let written = self.after.iter().filter(|&&piece| !self.is_run(piece)).count();
        written > self.before.iter().filter(|item| !item.is_run).count()
    }
}

/// A part of a left side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    /// The cells that it matches.
    pub cells: Cells,
    /// Whether it matches any number of them, or else just one.
    pub is_run: bool,
    /// Its variable, unless it is a cell as such.
    pub variable: Option<char>,
}

/// A part of a right side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    /// This cell.
    Cell(u8),
    /// What an item matched.
    Copy {
        /// The item's place on the left side.
        item: usize,
        /// The change that is made to each cell.
        map: Map,
    },
    /// Whatever this matches. Only a lemma has such a piece.
    Any(Item),
}

impl Piece {
    /// The `+` between two rows that a move leaves.
    pub const SPLIT: Self = Self::Cell(0);
}

/// The end of a row that it is read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// Its first cell.
    First,
    /// Its last cell.
    Last,
}

impl End {
    /// The other end.
    #[must_use]
    pub fn opposite(self) -> Self {
        if self == Self::First { Self::Last } else { Self::First }
    }

    /// `left` or `right`.
    pub fn side(self) -> &'static str {
        if self == Self::First { "left" } else { "right" }
    }
}

/// A set of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells(u32);

impl Cells {
    /// Whether the cell is in the set.
    #[inline]
    pub fn has(self, cell: u8) -> bool {
        self.0 >> cell & 1 == 1
    }

    /// The set with this cell too.
    #[must_use]
    pub fn with(self, cell: u8) -> Self {
        Self(self.0 | 1 << cell)
    }

    /// The cells, in order.
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        (0..).take(limits::CELLS + 1).filter(move |&cell| self.has(cell))
    }

    /// Every subset that is not empty, where this is all the cells of a file.
    pub fn subsets(self) -> impl Iterator<Item = Self> {
        (2..=self.0).step_by(2).map(Self)
    }
}

impl FromIterator<u8> for Cells {
    fn from_iter<I: IntoIterator<Item = u8>>(cells: I) -> Self {
        Self(cells.into_iter().fold(0, |set, cell| set | 1 << cell))
    }
}

/// A change of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Map([u8; limits::CELLS + 1]);

impl Map {
    /// The change that leaves every cell as it is.
    pub const IDENTITY: Self = Self([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]);

    /// What a cell becomes.
    #[inline]
    pub fn of(&self, cell: u8) -> u8 {
        self.0[usize::from(cell)]
    }

    pub(crate) fn constant(image: u8) -> Self {
        Self([image; limits::CELLS + 1])
    }

    pub(crate) fn set(&mut self, cell: u8, image: u8) {
        self.0[usize::from(cell)] = image;
    }

    /// The change `inner`, and then this one.
    pub(crate) fn after(&self, inner: &Self) -> Self {
        Self(inner.0.map(|cell| self.of(cell)))
    }
}
