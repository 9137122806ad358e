//! What closes the pairs of one Left move and one Right move.

use std::fmt;

use cgt_core::{ByPlayer, Player};

/// A way in which a pair is closed on the board, by identical rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Test {
    /// This player can move from the opponent's option to their own.
    F1(Player),
    /// Each player can reply to the other's option with one and the same row.
    F2,
}

impl Test {
    /// F2 is first, since it proves more.
    pub(crate) const ALL: [Self; 3] = [Self::F2, Self::F1(Player::Left), Self::F1(Player::Right)];

    fn bit(self) -> u8 {
        match self {
            Self::F2 => 1,
            Self::F1(player) => player.pick(2, 4),
        }
    }
}

/// Prints `F1` or `F2`.
impl fmt::Display for Test {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::F2 { "F2" } else { "F1" })
    }
}

/// A set of tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tests(u8);

impl Tests {
    /// The fewest tests of which each of these sets, unless it is empty, holds one.
    pub(crate) fn covering(sets: &[Self]) -> Self {
        let covers = |cover: &u8| sets.iter().all(|set| set.is_empty() || set.0 & cover != 0);
        Self((0..8).filter(covers).min_by_key(|cover| cover.count_ones()).unwrap_or(7))
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Test> {
        Test::ALL.into_iter().filter(move |test| self.0 & test.bit() != 0)
    }

    pub(crate) fn within(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }
}

impl FromIterator<Test> for Tests {
    fn from_iter<I: IntoIterator<Item = Test>>(tests: I) -> Self {
        Self(tests.into_iter().fold(0, |set, test| set | test.bit()))
    }
}

/// All the pairs that one of Left's lines makes with one of Right's, in rows of every length.
#[derive(Clone, Debug)]
pub struct Case {
    pub(crate) lines: ByPlayer<usize>,
    pub(crate) examples: Vec<Example>,
}

impl Case {
    /// The line of the file that has the player's move.
    pub fn line(&self, player: Player) -> usize {
        self.lines[player]
    }

    /// The fewest tests that close the pairs, each as a shortest pair that needs it, and lastly a
    /// shortest pair that none closes. There is no example if no row allows both moves.
    pub fn examples(&self) -> &[Example] {
        &self.examples
    }
}

/// One pair of moves from one row.
#[derive(Clone, Debug)]
pub struct Example {
    pub(crate) row: String,
    pub(crate) options: ByPlayer<String>,
    /// The test, and the row that its reply reaches.
    pub(crate) closed: Option<(Test, String)>,
}

impl Example {
    /// The row that the moves are from.
    pub fn row(&self) -> &str {
        &self.row
    }

    /// The row after the player's move.
    pub fn option(&self, player: Player) -> &str {
        &self.options[player]
    }

    /// The test that closes the pair, or `None` if it is open.
    pub fn test(&self) -> Option<Test> {
        self.closed.as_ref().map(|&(test, _)| test)
    }

    /// The row that the reply reaches, or that both do.
    pub fn reply(&self) -> Option<&str> {
        self.closed.as_ref().map(|(_, reply)| &**reply)
    }
}
