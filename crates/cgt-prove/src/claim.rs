//! What became of the lines that a file states.

use cgt_core::{ByPlayer, Dyadic, Game};

use crate::search::Witness;

/// A line `lemma:`, `value:` or `claim:`, and whether it holds.
#[derive(Clone, Debug)]
pub struct Claim {
    pub(crate) line: usize,
    pub(crate) text: String,
    pub(crate) is_proved: bool,
    pub(crate) is_vacuous: bool,
    pub(crate) counterexample: Option<Counterexample>,
    pub(crate) gap: Option<String>,
}

impl Claim {
    /// The number of the line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The line, with its key.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// True if it is proved for every size, and false if search has confirmed a counterexample.
    pub fn holds(&self) -> Option<bool> {
        if self.counterexample.is_some() { Some(false) } else { self.is_proved.then_some(true) }
    }

    /// Whether it is shown to be about no position at all, which its author hardly meant.
    pub fn is_vacuous(&self) -> bool {
        self.is_vacuous
    }

    /// Why it is false, if it is.
    pub fn counterexample(&self) -> Option<&Counterexample> {
        self.counterexample.as_ref()
    }

    /// Where its proof is stuck, if it is neither proved nor refuted.
    pub fn reason(&self) -> Option<&str> {
        self.gap.as_deref().filter(|_| self.holds().is_none())
    }
}

/// A position at which a stated line fails.
#[derive(Clone, Debug)]
pub struct Counterexample {
    /// The position, as it is written between the parentheses.
    pub position: String,
    /// Its value, by search. A position that a formula does not cover needs none, and may be too large.
    pub value: Option<Game>,
    /// What is wrong there.
    pub fault: Fault,
}

impl Counterexample {
    pub(crate) fn new((position, value): Witness, fault: Fault) -> Self {
        Self { position, value: Some(value), fault }
    }
}

/// How a stated line fails at a position.
#[derive(Clone, Debug)]
pub enum Fault {
    /// The value is no number.
    NoNumber,
    /// The value is no integer.
    NoInteger,
    /// The formula gives this value, or no line of it applies.
    Formula(Option<Dyadic>),
    /// The value is not at most that of this position, which has no text if it is 0.
    NotAtMost(String, Game),
    /// The value is not at least 0.
    NotAtLeastZero,
    /// These two options, with these values, do not meet the test.
    Pair(ByPlayer<(String, Game)>),
}
