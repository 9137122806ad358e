//! The grammar, as a recursive descent that writes [`Step`]s.
//!
//! ```text
//! whole    = question | sum | list bars list { bars list }
//! sum      = term { ("+" | "-") term | "±" switch }
//! term     = { "+" | "-" } ( "(" whole ")" | braces | name | call | position | ("±" | "+-") switch
//!                          | values | multiple )
//! multiple = ( number | "(" sum ")" ) ("·" | "×" | ".") term
//! values   = [ number ] { star | arrow | tiny }
//! ```

use super::cursor::{Cursor, MINUS, TIMES};
use super::function::{Function, Question};
use super::parser::Parser;
use super::program::Step;
use super::suggest::quoted;
use super::{hints, numeral};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::player::Player;

/// What a term left on the stack.
#[derive(Clone, Copy)]
struct Term {
    /// How many forms, which are still to be added.
    forms: usize,
    /// Where its second value starts, if it is values side by side.
    second_value: Option<usize>,
}

impl Parser<'_> {
    /// Reads all the text, and gives the question that it asks, if any.
    pub(super) fn whole(&mut self) -> Result<Option<Question>> {
        let start = self.cursor;
        let question = Question::named(start.word())
            .filter(|_| !self.is_position_at(start) && self.names.at(start).is_none());
        if let Some(question) = question {
            self.arguments(question.arity())?;
        } else if self.bare_form()? && self.has_bare_sum {
            self.warn(
                self.cursor.span_from(start.offset()),
                "a bar binds more loosely than `+` and `-`, so all this is one form".to_owned(),
                "put braces round the form, as in `{2|0} + 1` or `{2|0 + 1}`".to_owned(),
            );
        }
        match (self.cursor.past_spaces().peek(), question) {
            (None, _) => Ok(question),
            (_, Some(question)) => Err(hints::not_outermost(question, start)),
            (_, None) => {
                Err(hints::after_a_term(self.cursor, self.names, "the end of the expression"))
            }
        }
    }

    /// Reads sums parted by commas, and gives their number.
    pub(super) fn list(&mut self) -> Result<usize> {
        let mut count = 0;
        while count == 0 || self.cursor.eat_spaced(",") {
            let terms = self.terms(Player::Left)?;
            self.gather(terms, Step::Sum)?;
            count += 1;
        }
        Ok(count)
    }

    /// Reads the terms of a sum, and gives their number. They are negated if `side` is Right.
    /// Parentheses are multiplied out here, since copying their sums later would be quadratic.
    pub(super) fn terms(&mut self, side: Player) -> Result<usize> {
        let mut count = self.term(side)?.forms;
        loop {
            let ahead = self.cursor.past_spaces();
            let term = if past_ascii_plus_minus(ahead).is_some() {
                return Err(plus_minus_after_a_term(ahead));
            } else if ahead.is_at("±") || self.is_tiny_at(ahead) || self.cursor.eat_spaced("+") {
                self.term(side)?
            } else if self.cursor.eat_spaced(MINUS) {
                self.term(side.opponent())?
            } else {
                return Ok(count);
            };
            count += term.forms;
            self.has_bare_sum |= self.is_outermost();
        }
    }

    fn term(&mut self, mut side: Player) -> Result<Term> {
        let mut last_sign = Player::Left;
        loop {
            self.cursor.skip_spaces();
            if past_plus_minus(self.cursor).is_some() || self.is_tiny_at(self.cursor) {
                break;
            } else if self.cursor.eat("+") {
                last_sign = Player::Left;
            } else if self.cursor.eat(MINUS) {
                (last_sign, side) = (Player::Right, side.opponent());
            } else {
                break;
            }
        }
        let start = self.cursor.offset();
        if self.cursor.is_at("(") {
            let forms = self.enclosed(['(', ')'], |parser| parser.terms_or_form(side))?;
            if self.past_times().is_none() {
                return Ok(Term { forms, second_value: None });
            }
            self.gather(forms, Step::Sum)?;
            return self.multiple(start).map(|()| Term { forms: 1, second_value: None });
        }
        let second_value = if numeral::starts_at(self.cursor) {
            // The sign next to a number is the number's alone: `-1^` is -1 + ^.
            side = last_sign.pick(side, side.opponent());
            self.number(last_sign)?;
            match self.past_times() {
                Some(_) => self.multiple(start).map(|()| None)?,
                None => self.side_by_side(start, 1)?,
            }
        } else {
            self.unsigned()?
        };
        if side == Player::Right {
            self.emit(Step::Negate)?;
        }
        Ok(Term { forms: 1, second_value })
    }

    /// Reads a term that begins with no sign, number or parenthesis. Like the next, it gives
    /// [`Term::second_value`].
    fn unsigned(&mut self) -> Result<Option<usize>> {
        if let Some(operand) = past_plus_minus(self.cursor) {
            self.cursor = operand.past_spaces();
            self.switch()
        } else if self.cursor.is_at("{") {
            self.form_in_braces().map(|()| None)
        } else if let Some(form) = self.names.at(self.cursor) {
            self.cursor.advance(self.cursor.word().len());
            self.emit(Step::Form(form?.clone())).map(|()| None)
        } else if self.is_value_at(self.cursor) && !self.is_position_at(self.cursor) {
            self.side_by_side(self.cursor.offset(), 0)
        } else if self.cursor.word().is_empty() {
            Err(self.cursor.expected("a term"))
        } else {
            self.named().map(|()| None)
        }
    }

    /// Reads what follows a `±`.
    fn switch(&mut self) -> Result<Option<usize>> {
        let start = self.cursor.offset();
        if numeral::starts_at(self.cursor) {
            self.number(Player::Left)?;
            self.emit(Step::Switch(1))?;
            return self.side_by_side(start, 1);
        }
        let options = if self.cursor.is_at("{") {
            self.braces(usize::MAX)?
        } else if self.cursor.is_at("(") {
            self.enclosed(['(', ')'], Self::list_or_form)?
        } else {
            let term = self.nested(|parser| parser.term(Player::Left))?;
            self.gather(term.forms, Step::Sum).map(|()| 1)?
        };
        self.emit(Step::Switch(options)).map(|()| None)
    }

    pub(super) fn number(&mut self, sign: Player) -> Result<()> {
        let number = sign.signed(numeral::read(&mut self.cursor, self.budget)?);
        self.emit(Step::Form(Game::from(number).into()))
    }

    /// The place after the sign of a multiple, if one comes next.
    fn past_times(&self) -> Option<Cursor<'_>> {
        let mut ahead = self.cursor;
        if ahead.eat_spaced(TIMES) {
            return Some(ahead);
        }
        // A point must touch its term. A name there with no argument is one of CGSuite's methods.
        let is_term = ahead.eat(".") && {
            let mut after = ahead;
            after.advance(ahead.word().len());
            self.is_value_at(ahead) && Function::named(ahead.word()).is_none()
                || ahead.is_at("{±")
                || after.is_at("(")
                || self.names.at(ahead).is_some()
        };
        is_term.then_some(ahead)
    }

    /// Reads the sign and the term of a multiple, whose count began at `start`.
    fn multiple(&mut self, start: usize) -> Result<()> {
        let sign_end = self.past_times().map_or(start, |after| after.offset());
        self.cursor.advance(sign_end - self.cursor.offset());
        let term = self.nested(|parser| parser.term(Player::Left))?;
        let span = self.cursor.span_from(start);
        if let Some(second) = term.second_value {
            let part = |from, to| quoted(self.cursor.slice(from..to));
            let (count, first) = (part(start, sign_end), part(sign_end, second));
            let (rest, both) = (part(second, span.end), part(sign_end, span.end));
            return Err(Error::input(format_args!("`{}` is ambiguous", part(start, span.end)))
                .at(span)
                .with_help(format_args!("write `{count}({both})`, or `{count}{first} + {rest}`")));
        }
        self.gather(term.forms, Step::Sum)?;
        self.emit(Step::Call(Function::Multiple, span))
    }
}

fn past_ascii_plus_minus(mut cursor: Cursor<'_>) -> Option<Cursor<'_>> {
    (cursor.eat_literal('+') && cursor.eat(MINUS)).then_some(cursor)
}

fn past_plus_minus(mut cursor: Cursor<'_>) -> Option<Cursor<'_>> {
    if cursor.eat("±") { Some(cursor) } else { past_ascii_plus_minus(cursor) }
}

fn plus_minus_after_a_term(cursor: Cursor<'_>) -> Error {
    let end = past_plus_minus(cursor).unwrap_or(cursor).offset();
    Error::input("`+-` after a term is ambiguous")
        .at(cursor.offset()..end)
        .with_help("write `1 + -1` to add a negative, or `1±1` or `1 + +-1` to add a switch")
}
