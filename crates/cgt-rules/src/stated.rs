//! What a file says of its game, beyond the rules. None of it is ever assumed.

use std::fmt;

use crate::numbers::Lemma;
use crate::terms::Guard;

/// A line `lemma:`, `value:` or `claim:`.
#[derive(Clone, Debug)]
pub struct Stated {
    /// The number of the line, from 1.
    pub line: usize,
    /// The line, with its key.
    pub text: String,
    /// What it says.
    pub statement: Statement,
}

/// What a stated line says.
#[derive(Clone, Debug, PartialEq)]
pub enum Statement {
    /// Every position is a number.
    Numbers,
    /// Every position is an integer.
    Integers,
    /// Every pair meets the test, in each position whose entries meet the guard.
    Pairs(PairTest, Guard),
    /// Each of these lemmas on whole numbers holds. An equation is two of them.
    Lemmas(Vec<Lemma>),
    /// A lemma on rows holds.
    RowLemma(crate::rows::Lemma),
    /// The file's [formula](crate::numbers::File::formula), of which this line is one case, holds.
    Formula,
}

/// One of the two tests of "A Note on Numbers".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairTest {
    /// One player's reply is as good for them as their own first move.
    F1,
    /// Left's reply is at least Right's.
    F2,
}

impl fmt::Display for PairTest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::F1 { "F1" } else { "F2" })
    }
}
