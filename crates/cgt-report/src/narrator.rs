//! Positions, values and replies in words, for the findings and the explanations.

use cgt_core::notation::Notation;
use cgt_core::verify::{Evidence, Pair, Valued};
use cgt_core::{Budget, Game, Player, Result, text};

use crate::printed::Printed;

/// A summary lists this many pairs, or replies.
pub(crate) const LISTED: usize = 8;
/// A summary shows this many characters of a position or a value.
const SHOWN: usize = 100;

/// How a pair meets F1 or F2.
pub fn manner(evidence: Option<&Evidence>) -> &'static str {
    match evidence {
        Some(evidence) if evidence.is_identical() => "identical",
        Some(_) => "by value",
        None => "failing",
    }
}

/// Whose reply meets F1, and where it goes.
pub fn f1_reply(pair: &Pair) -> Option<(Player, &Valued)> {
    Player::BOTH.into_iter().find_map(|player| Some((player, pair.f1()?.reply(player)?)))
}

/// Prints positions and values, in full or summarised.
pub(crate) struct Narrator {
    notation: Notation,
    pub(crate) in_full: bool,
    budget: Budget,
}

impl Narrator {
    pub(crate) fn new(notation: Notation, in_full: bool, budget: &Budget) -> Self {
        Self { notation, in_full, budget: budget.clone() }
    }

    pub(crate) fn value(&self, value: &Game) -> Result<String> {
        Ok(self.summarised(Printed::new(value, self.notation, &self.budget)?.as_str()))
    }

    pub(crate) fn position(&self, valued: &Valued) -> String {
        self.summarised(&text::position(valued.text()))
    }

    /// `position = value`, or the value alone where that is how the position is written.
    pub(crate) fn valued(&self, valued: &Valued) -> Result<String> {
        let (position, value) = (self.position(valued), self.value(valued.value())?);
        Ok(if valued.text() == value { value } else { format!("{position} = {value}") })
    }

    fn summarised(&self, text: &str) -> String {
        text::clipped(text, if self.in_full { usize::MAX } else { SHOWN }).into_owned()
    }
}
