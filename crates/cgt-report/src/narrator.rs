//! Positions, values and replies in words, for the findings and the explanations.

use cgt_core::notation::Notation;
use cgt_core::verify::{Evidence, Pair, Valued};
use cgt_core::{Budget, Game, Player, Result, text};

use crate::page::{Page, Style, code, tex};
use crate::printed::Printed;

/// A summary lists this many pairs, or replies.
pub(crate) const LISTED: usize = 8;
/// A summary shows this many characters of a position or a value.
const SHOWN: usize = 100;
/// The most characters of one position or value in LaTeX, which holds a whole line in a small buffer.
const LONGEST_TEX: usize = 2000;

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
    /// Whether to mark positions and values for a page that is typeset.
    pub(crate) is_typeset: bool,
}

impl Narrator {
    pub(crate) fn new(notation: Notation, in_full: bool, budget: &Budget) -> Self {
        Self { notation, in_full, budget: budget.clone(), is_typeset: false }
    }

    pub(crate) fn for_page(self, page: &Page<'_>) -> Self {
        Self { is_typeset: page.style != Style::Text, ..self }
    }

    pub(crate) fn value(&self, value: &Game) -> Result<String> {
        let printed = |notation| Printed::new(value, notation, &self.budget);
        Ok(match printed(self.notation)? {
            Printed::Whole(math) if self.is_typeset && math.len() <= LONGEST_TEX => tex(math),
            // LaTeX cannot be cut short.
            _ if self.is_typeset => self.summarised(printed(Notation::Standard)?.as_str()),
            printed => self.summarised(printed.as_str()),
        })
    }

    pub(crate) fn position(&self, valued: &Valued) -> String {
        self.summarised(&text::position(valued.text()))
    }

    /// `position = value`, or the value alone where that is how the position is written.
    pub(crate) fn valued(&self, valued: &Valued) -> Result<String> {
        let (position, value) = (self.position(valued), self.value(valued.value())?);
        let written = match self.is_typeset {
            true => Printed::new(valued.value(), Notation::Standard, &self.budget)?.into_string(),
            false => value.clone(),
        };
        Ok(if valued.text() == written { value } else { format!("{position} = {value}") })
    }

    fn summarised(&self, text: &str) -> String {
        let most = if self.in_full { usize::MAX } else { SHOWN };
        match self.is_typeset {
            true => code(text::clipped(text, most.min(LONGEST_TEX))),
            false => text::clipped(text, most).into_owned(),
        }
    }
}
