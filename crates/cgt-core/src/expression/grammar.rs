//! The grammar, as a recursive descent that writes [`Step`]s.
//!
//! ```text
//! sum     = term { ("+" | "-") term | "±" switch }
//! term    = { "+" | "-" } ( "(" sum ")" | braces | call | position | ("±" | "+-") switch | values )
//! values  = [ number ] { star | arrow | tiny }
//! ```

use super::cursor::{Cursor, MINUS};
use super::function::{self, Function, Question};
use super::program::Step;
use super::{infinitesimal, numeral, unknown_name};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::limits;
use crate::player::Player;
use crate::ruleset::Ruleset;

pub(super) struct Parser<'a> {
    pub(super) cursor: Cursor<'a>,
    rulesets: &'a [Ruleset],
    budget: &'a Budget,
    steps: Vec<Step>,
    depth: usize,
}

pub(super) fn read(
    text: &str,
    rulesets: &[Ruleset],
    budget: &Budget,
) -> Result<(Vec<Step>, Option<Question>)> {
    if text.len() > limits::INPUT_BYTES {
        let limit = format!("{} MiB", limits::INPUT_BYTES >> 20);
        return Err(Error::limit("the size of the expression", limit));
    }
    let cursor = Cursor::new(text).past_spaces();
    let mut parser = Parser { cursor, rulesets, budget, steps: Vec::new(), depth: 0 };
    let question = Question::named(cursor.word()).filter(|_| !parser.is_at_position());
    match question {
        Some(question) => parser.arguments(question.arity())?,
        None => parser.sum()?,
    }
    if parser.cursor.past_spaces().peek().is_some() {
        return Err(match question {
            Some(question) => not_outermost(question, cursor),
            None => parser.after_a_term("the end of the expression"),
        });
    }
    Ok((parser.steps, question))
}

impl Parser<'_> {
    pub(super) fn emit(&mut self, step: Step) -> Result<()> {
        self.budget.push(&mut self.steps, step)
    }

    /// Reads sums parted by commas, and gives their number.
    pub(super) fn list(&mut self) -> Result<usize> {
        let mut count = 0;
        while count == 0 || self.cursor.eat_spaced(",") {
            self.sum()?;
            count += 1;
        }
        Ok(count)
    }

    /// Reads an opening bracket, what is inside, and the closing bracket.
    pub(super) fn enclosed<T>(
        &mut self,
        [open, close]: [char; 2],
        inside: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let opening = self.cursor.next_span();
        self.cursor.advance(open.len_utf8());
        let result = self.nested(inside)?;
        match self.cursor.past_spaces().peek() {
            None => Err(unclosed(open).at(opening)),
            Some(next) if next != close => Err(self.after_a_term(&format!("`{close}`"))),
            Some(_) => {
                self.cursor.skip_spaces();
                self.cursor.advance(close.len_utf8());
                Ok(result)
            }
        }
    }

    fn nested<T>(&mut self, inside: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == limits::NESTING {
            return Err(Error::limit("the nesting", limits::NESTING).at(self.cursor.next_span()));
        }
        self.depth += 1;
        let result = self.budget.recurse(|| inside(self))?;
        self.depth -= 1;
        Ok(result)
    }

    fn sum(&mut self) -> Result<()> {
        let terms = self.terms(Player::Left)?;
        self.gather(terms, Step::Sum)
    }

    fn gather(&mut self, count: usize, step: fn(usize) -> Step) -> Result<()> {
        if count > 1 { self.emit(step(count)) } else { Ok(()) }
    }

    /// Reads the terms of a sum, and gives their number. They are negated if `side` is Right.
    /// Parentheses are multiplied out here, since copying their sums later would be quadratic.
    fn terms(&mut self, side: Player) -> Result<usize> {
        let mut count = self.term(side)?;
        loop {
            let ahead = self.cursor.past_spaces();
            count += if past_ascii_plus_minus(ahead).is_some() {
                return Err(plus_minus_after_a_term(ahead));
            } else if ahead.is_at("±") || self.cursor.eat_spaced("+") {
                self.term(side)?
            } else if self.cursor.eat_spaced(MINUS) {
                self.term(side.opponent())?
            } else {
                return Ok(count);
            };
        }
    }

    fn term(&mut self, mut side: Player) -> Result<usize> {
        let mut last_sign = Player::Left;
        loop {
            self.cursor.skip_spaces();
            if past_plus_minus(self.cursor).is_some() {
                break;
            } else if self.cursor.eat("+") {
                last_sign = Player::Left;
            } else if self.cursor.eat(MINUS) {
                (last_sign, side) = (Player::Right, side.opponent());
            } else {
                break;
            }
        }
        if self.cursor.is_at("(") {
            return self.enclosed(['(', ')'], |parser| parser.terms(side));
        }
        if numeral::starts_at(self.cursor) {
            // The sign next to a number is the number's alone: `-1^` is -1 + ^.
            side = last_sign.pick(side, side.opponent());
            let start = self.cursor.offset();
            self.number(last_sign)?;
            self.side_by_side(start, 1)?;
        } else {
            self.unsigned()?;
        }
        if side == Player::Right {
            self.emit(Step::Negate)?;
        }
        Ok(1)
    }

    /// Reads a term that begins with no sign, number or parenthesis.
    fn unsigned(&mut self) -> Result<()> {
        if let Some(operand) = past_plus_minus(self.cursor) {
            self.cursor = operand.past_spaces();
            self.switch()
        } else if self.cursor.is_at("{") {
            self.braces(false).map(drop)
        } else if starts_infinitesimal(self.cursor) && !self.is_at_position() {
            self.side_by_side(self.cursor.offset(), 0)
        } else if self.cursor.word().is_empty() {
            Err(self.cursor.expected("a term"))
        } else {
            self.named()
        }
    }

    /// Reads what follows a `±`.
    fn switch(&mut self) -> Result<()> {
        let start = self.cursor.offset();
        if numeral::starts_at(self.cursor) {
            self.number(Player::Left)?;
            self.emit(Step::Switch(1))?;
            return self.side_by_side(start, 1);
        }
        if self.cursor.is_at("{") {
            let options = self.braces(true)?;
            return self.emit(Step::Switch(options));
        }
        let terms = match self.cursor.is_at("(") {
            true => self.term(Player::Left)?,
            false => self.nested(|parser| parser.term(Player::Left))?,
        };
        self.gather(terms, Step::Sum)?;
        self.emit(Step::Switch(1))
    }

    fn number(&mut self, sign: Player) -> Result<()> {
        let number = sign.signed(numeral::read(&mut self.cursor, self.budget)?);
        self.emit(Step::Form(Game::from(number).into()))
    }

    /// Reads the infinitesimals that follow `count` values, which began at `start`.
    fn side_by_side(&mut self, start: usize, mut count: usize) -> Result<()> {
        while starts_infinitesimal(self.cursor.past_spaces()) {
            self.cursor.skip_spaces();
            if infinitesimal::starts_at(self.cursor) {
                let value = infinitesimal::read(&mut self.cursor, start, self.budget)?;
                self.emit(Step::Form(value.into()))?;
            } else {
                self.named()?;
            }
            count += 1;
        }
        self.gather(count, Step::SideBySide)
    }

    /// Whether a ruleset's position comes next. Its name hides any other meaning of that word.
    fn is_at_position(&self) -> bool {
        let (word, mut ahead) = (self.cursor.word(), self.cursor);
        ahead.advance(word.len());
        ahead.eat_spaced("(") && self.rulesets.iter().any(|ruleset| ruleset.goes_by(word))
    }

    /// Reads a function's call, or a ruleset's position.
    fn named(&mut self) -> Result<()> {
        let (start, word) = (self.cursor.offset(), self.cursor.word());
        if !self.is_at_position() {
            if let Some(question) = Question::named(word) {
                return Err(not_outermost(question, self.cursor));
            }
            if let Some(function) = Function::named(word) {
                self.arguments(function.arity())?;
                return self.emit(Step::Call(function, start..self.cursor.offset()));
            }
        }
        let Some(ruleset) = self.rulesets.iter().find(|ruleset| ruleset.goes_by(word)) else {
            let known = self.rulesets.iter().flat_map(Ruleset::position_names);
            let error = unknown_name("ruleset or function", word, known.chain(function::names()));
            let error = error.at(start..start + word.len());
            return Err(match word.to_lowercase().as_str() {
                "star" | "nim" | "nimber" => error.with_help("nimbers are written `*`, `*2`, `*3`"),
                "up" | "down" => error.with_help("up is written `^`, and down `v`"),
                _ => error,
            });
        };
        self.name_before_parenthesis()?;
        let opening = self.cursor.next_span();
        let length = matched_length(self.cursor.rest());
        let text = self.cursor.advance(length.ok_or_else(|| unclosed('(').at(opening.clone()))?);
        let position = ruleset.parse_within(word, &text[1..text.len() - 1], self.budget);
        let position = position.map_err(|error| {
            let span = error.span().map(|span| opening.end + span.start..opening.end + span.end);
            error.at(span.unwrap_or(start..self.cursor.offset()))
        })?;
        self.emit(Step::Form(position))
    }

    /// Reads a name and its arguments.
    fn arguments(&mut self, arity: usize) -> Result<()> {
        let (start, name) = (self.cursor.offset(), self.cursor.word());
        self.name_before_parenthesis()?;
        let count = self.enclosed(['(', ')'], Self::list)?;
        if count == arity {
            return Ok(());
        }
        let wanted = if arity == 1 { "one argument" } else { "two arguments" };
        let error = Error::input(format_args!("`{name}` takes {wanted}, not {count}"));
        Err(error.at(start..self.cursor.offset()))
    }

    fn name_before_parenthesis(&mut self) -> Result<()> {
        let name = self.cursor.advance(self.cursor.word().len());
        self.cursor.skip_spaces();
        match self.cursor.is_at("(") {
            true => Ok(()),
            false => Err(self.cursor.expected(format_args!("`(` after `{name}`"))),
        }
    }

    fn after_a_term(&self, end: &str) -> Error {
        let error = self.cursor.expected(format_args!("`+`, `-` or {end}"));
        let ahead = self.cursor.past_spaces();
        if ahead.is_at("<>=≤≥") {
            error.with_help("to compare two games, write `compare(G, H)`")
        } else if ahead.is_at(":") {
            error.with_help("an ordinal sum is written `ordinal_sum(G, H)`")
        } else if ahead.is_at("*×·") || self.cursor.since(0).ends_with('*') {
            error.with_help("there is no multiplication; to add a nimber, write `+ *` or `+ *2`")
        } else {
            error
        }
    }
}

fn starts_infinitesimal(cursor: Cursor<'_>) -> bool {
    infinitesimal::starts_at(cursor)
        || Function::named(cursor.word()).is_some_and(Function::is_named_value)
}

fn past_ascii_plus_minus(mut cursor: Cursor<'_>) -> Option<Cursor<'_>> {
    (cursor.eat("+") && cursor.eat(MINUS)).then_some(cursor)
}

fn past_plus_minus(mut cursor: Cursor<'_>) -> Option<Cursor<'_>> {
    if cursor.eat("±") { Some(cursor) } else { past_ascii_plus_minus(cursor) }
}

/// The length of the text from its first character, a parenthesis, to the one that matches it.
fn matched_length(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    let last = text.bytes().position(|byte| {
        depth = depth + usize::from(byte == b'(') - usize::from(byte == b')');
        depth == 0
    });
    last.map(|last| last + 1)
}

fn unclosed(bracket: char) -> Error {
    let name = if bracket == '{' { "brace" } else { "parenthesis" };
    Error::input(format_args!("unclosed {name} `{bracket}`"))
}

fn plus_minus_after_a_term(cursor: Cursor<'_>) -> Error {
    let end = past_plus_minus(cursor).unwrap_or(cursor).offset();
    Error::input("`+-` after a term is ambiguous")
        .at(cursor.offset()..end)
        .with_help("write `1 + -1` to add a negative, or `1±1` or `1 + +-1` to add a switch")
}

fn not_outermost(question: Question, cursor: Cursor<'_>) -> Error {
    let name = question.name();
    Error::input(format_args!("`{name}` is a question, so it must be the whole expression"))
        .at(cursor.offset()..cursor.offset() + cursor.word().len())
}
