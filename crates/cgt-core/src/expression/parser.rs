//! What the rules of the grammar share: the place, the steps so far, and brackets.

use std::ops::Range;

use super::cursor::Cursor;
use super::hints;
use super::names::Names;
use super::program::Step;
use super::warning::Warning;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::limits;
use crate::ruleset::Ruleset;

/// More would bury the answer, and say nothing new.
const MOST_WARNINGS: usize = 5;

pub(super) struct Parser<'a> {
    pub(super) cursor: Cursor<'a>,
    pub(super) rulesets: &'a [Ruleset],
    pub(super) names: &'a Names,
    pub(super) budget: &'a Budget,
    pub(super) steps: Vec<Step>,
    pub(super) warnings: Vec<Warning>,
    /// Whether two terms have been added outside all brackets.
    pub(super) has_bare_sum: bool,
    depth: usize,
}

impl<'a> Parser<'a> {
    pub(super) fn new(
        cursor: Cursor<'a>,
        rulesets: &'a [Ruleset],
        names: &'a Names,
        budget: &'a Budget,
    ) -> Self {
        let (steps, warnings) = (Vec::new(), Vec::new());
        Self { cursor, rulesets, names, budget, steps, warnings, has_bare_sum: false, depth: 0 }
    }

    pub(super) fn emit(&mut self, step: Step) -> Result<()> {
        self.budget.push(&mut self.steps, step)
    }

    pub(super) fn gather(&mut self, count: usize, step: fn(usize) -> Step) -> Result<()> {
        if count > 1 { self.emit(step(count)) } else { Ok(()) }
    }

    pub(super) fn warn(&mut self, span: Range<usize>, message: String, help: String) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(Warning::new(message, help, span));
        }
    }

    pub(super) fn is_outermost(&self) -> bool {
        self.depth == 0
    }

    /// Reads an opening bracket, what is inside, and the closing bracket.
    pub(super) fn enclosed<T>(
        &mut self,
        [open, close]: [char; 2],
        inside: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let start = self.cursor.offset();
        if !self.cursor.eat_literal(open) {
            self.cursor.bump();
        }
        let opening = self.cursor.span_from(start);
        let result = self.nested(inside)?;
        match self.cursor.past_spaces().peek() {
            None => Err(hints::unclosed(open).at(opening)),
            Some(next) if next != close => {
                Err(hints::after_a_term(self.cursor, self.names, &format!("`{close}`")))
            }
            Some(_) => {
                self.cursor.skip_spaces();
                self.cursor.bump();
                Ok(result)
            }
        }
    }

    pub(super) fn nested<T>(&mut self, inside: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == limits::NESTING {
            return Err(Error::limit("the nesting", limits::NESTING).at(self.cursor.next_span()));
        }
        self.depth += 1;
        let result = self.budget.recurse(|| inside(self))?;
        self.depth -= 1;
        Ok(result)
    }

    /// Whether a ruleset's position comes next. Its name hides any other meaning of that word.
    pub(super) fn is_position_at(&self, mut cursor: Cursor<'_>) -> bool {
        let word = cursor.word();
        cursor.advance(word.len());
        cursor.eat_spaced("(") && self.rulesets.iter().any(|ruleset| ruleset.goes_by(word))
    }
}
