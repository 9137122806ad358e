//! What starts with a name: a function's call, a question, or a ruleset's position.

use super::function::{Function, Question};
use super::hints;
use super::parser::Parser;
use super::program::Step;
use crate::error::{Error, Result};

impl Parser<'_> {
    /// Reads a function's call, or a ruleset's position.
    pub(super) fn named(&mut self) -> Result<()> {
        let (start, word) = (self.cursor.offset(), self.cursor.word());
        if !self.is_position_at(self.cursor) {
            if let Some(question) = Question::named(word) {
                return Err(hints::not_outermost(question, self.cursor));
            }
            if let Some(function) = Function::named(word) {
                self.arguments(function.arity())?;
                return self.emit(Step::Call(function, self.cursor.span_from(start)));
            }
        }
        let Some(ruleset) = self.rulesets.iter().find(|ruleset| ruleset.goes_by(word)) else {
            return Err(hints::unknown_word(self.cursor, self.rulesets, self.names));
        };
        self.name_before_parenthesis()?;
        // A position's text is its ruleset's alone, so nothing in it or round it is LaTeX.
        let opening = self.cursor.next_span();
        let Some(inside) = self.cursor.rest().strip_prefix('(') else {
            return Err(Error::input("a position stands in plain parentheses").at(opening));
        };
        let length =
            length_to_close(inside).ok_or_else(|| hints::unclosed('(').at(opening.clone()))?;
        self.cursor.advance(length + "()".len());
        let position = ruleset.parse(word, &inside[..length], self.budget);
        let position = position.map_err(|error| {
            let span = error.span().map(|span| opening.end + span.start..opening.end + span.end);
            error.at(span.unwrap_or(start..self.cursor.offset()))
        })?;
        self.emit(Step::Form(position))
    }

    /// Reads a name and its arguments.
    pub(super) fn arguments(&mut self, arity: usize) -> Result<()> {
        let (start, name) = (self.cursor.offset(), self.cursor.word());
        self.name_before_parenthesis()?;
        let inside = if arity == 1 { Self::list_or_form } else { Self::list };
        let count = self.enclosed(['(', ')'], inside)?;
        if count == arity {
            return Ok(());
        }
        let wanted = ["one argument", "two arguments", "three arguments"][arity - 1];
        let error = Error::input(format_args!("`{name}` takes {wanted}, not {count}"));
        Err(error.at(self.cursor.span_from(start)))
    }

    fn name_before_parenthesis(&mut self) -> Result<()> {
        let name = self.cursor.advance(self.cursor.word().len());
        self.cursor.skip_spaces();
        match self.cursor.is_at("(") {
            true => Ok(()),
            false => Err(self.cursor.expected(format_args!("`(` after `{name}`"))),
        }
    }
}

/// The length of the text before the parenthesis that closes one already open.
fn length_to_close(text: &str) -> Option<usize> {
    let mut depth = 1_usize;
    text.bytes().position(|byte| {
        depth = depth + usize::from(byte == b'(') - usize::from(byte == b')');
        depth == 0
    })
}
