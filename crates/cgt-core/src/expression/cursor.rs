//! A place in the text of an expression.

use std::fmt::Display;
use std::ops::Range;

use super::latex::{self, Symbol};
use super::suggest::quoted;
use crate::error::{Error, Result};

/// A hyphen, a minus sign, and the dash that word processors put in their place.
pub(super) const MINUS: &str = "-−–";

/// The signs of a multiple, but for the point.
pub(super) const TIMES: &str = "·⋅∙×";

/// An apostrophe, what a phone makes of one, a prime and a double prime.
const PRIMES: &str = "'’′″";

/// It moves over symbols, and a LaTeX command is one symbol: the text itself is never rewritten.
///
/// Spaces are skipped only on request, since `1/2^3` and `+-` turn on what touches what.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    text: &'a str,
    offset: usize,
    is_latex: bool,
    /// Where the last run of bars ended.
    bars_end: Option<usize>,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, offset: 0, is_latex: false, bars_end: None }
    }

    /// At the first symbol of a whole expression, inside any `$…$`.
    pub(super) fn at_start(text: &'a str) -> Result<Self> {
        let start = Self::new(text).past_spaces().offset;
        let inside = latex::in_math_mode(text, start)?;
        let is_latex = text.contains(['\\', '$']);
        Ok(Self { offset: inside.start, is_latex, ..Self::new(&text[..inside.end]) }.past_spaces())
    }

    pub(super) fn is_latex(&self) -> bool {
        self.is_latex
    }

    pub(super) fn offset(&self) -> usize {
        self.offset
    }

    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    pub(super) fn since(&self, start: usize) -> &'a str {
        &self.text[start..self.offset]
    }

    pub(super) fn slice(&self, span: Range<usize>) -> &'a str {
        &self.text[span]
    }

    /// From `start` to here, less the spaces that a command took with it.
    pub(super) fn span_from(&self, start: usize) -> Range<usize> {
        start..start + self.since(start).trim_end().len()
    }

    fn symbol(&self) -> Option<Symbol> {
        match self.is_latex {
            true => latex::symbol(self.rest()),
            false => self.rest().chars().next().map(Symbol::plain),
        }
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.symbol().map(|symbol| symbol.meaning)
    }

    /// Reads the next symbol, and gives its spelling.
    pub(super) fn bump(&mut self) -> &'a str {
        self.advance(self.symbol().map_or(0, |symbol| symbol.bytes)).trim_end()
    }

    pub(super) fn is_at_bar(&self) -> bool {
        self.symbol().is_some_and(|symbol| symbol.bars > 0)
    }

    pub(super) fn follows_bar(&self) -> bool {
        self.bars_end == Some(self.offset)
    }

    /// Reads a run of bars, and gives their number.
    pub(super) fn bars(&mut self) -> usize {
        let mut bars = 0;
        // A thin space backwards is how bars are drawn together.
        let joins = |symbol: &Symbol, rest: &str| symbol.bars > 0 || rest.starts_with(r"\!");
        while let Some(symbol) = self.symbol().filter(|symbol| joins(symbol, self.rest())) {
            bars += symbol.bars;
            self.offset += symbol.bytes;
        }
        self.bars_end = Some(self.offset);
        bars
    }

    pub(super) fn is_at_space(&self) -> bool {
        self.peek().is_some_and(is_space)
    }

    pub(super) fn is_at(&self, any_of: &str) -> bool {
        self.peek().is_some_and(|next| any_of.contains(next))
    }

    pub(super) fn is_at_digit(&self) -> bool {
        self.peek().is_some_and(|next| next.is_ascii_digit())
    }

    pub(super) fn follows_digit(&self) -> bool {
        self.since(0).ends_with(|last: char| last.is_ascii_digit())
    }

    pub(super) fn advance(&mut self, bytes: usize) -> &'a str {
        self.offset += bytes;
        self.since(self.offset - bytes)
    }

    /// Reads the next symbol if it is one of these.
    pub(super) fn eat(&mut self, any_of: &str) -> bool {
        self.is_at(any_of).then(|| self.bump()).is_some()
    }

    /// Reads this character, whatever LaTeX would make of it.
    pub(super) fn eat_literal(&mut self, wanted: char) -> bool {
        self.rest().starts_with(wanted).then(|| self.advance(wanted.len_utf8())).is_some()
    }

    /// As [`eat`](Self::eat), after any spaces. They are kept if the character is another.
    pub(super) fn eat_spaced(&mut self, any_of: &str) -> bool {
        let mut ahead = self.past_spaces();
        ahead.eat(any_of).then(|| *self = ahead).is_some()
    }

    /// Reads this symbol, after any spaces.
    pub(super) fn expect(&mut self, symbol: &str) -> Result<()> {
        if self.eat_spaced(symbol) {
            Ok(())
        } else {
            Err(self.expected(format_args!("`{symbol}`")))
        }
    }

    /// Reads an argument of LaTeX's, which need not be in braces.
    pub(super) fn grouped<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.skip_spaces();
        let is_grouped = self.eat_literal('{');
        let inside = read(self)?;
        if is_grouped { self.expect("}").map(|()| inside) } else { Ok(inside) }
    }

    pub(super) fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let start = self.offset;
        while let Some(symbol) = self.symbol().filter(|symbol| wanted(symbol.meaning)) {
            self.offset += symbol.bytes;
        }
        self.since(start)
    }

    pub(super) fn digits(&mut self) -> &'a str {
        self.take_while(|next| next.is_ascii_digit())
    }

    /// Reads any raised or lowered digits, given those from 0 to 9, as plain ones.
    pub(super) fn small_digits(&mut self, ten: &str) -> Option<String> {
        let plain = |small| Some(ten.chars().zip('0'..='9').find(|digit| digit.0 == small)?.1);
        let written = self.take_while(|next| ten.contains(next));
        (!written.is_empty()).then(|| written.chars().filter_map(plain).collect())
    }

    /// The name that starts here, which may be empty.
    pub(super) fn word(mut self) -> &'a str {
        if self.is_at_digit() || self.is_at(PRIMES) {
            return "";
        }
        self.take_while(|next| {
            next.is_alphabetic() || next.is_ascii_digit() || next == '_' || PRIMES.contains(next)
        })
    }

    pub(super) fn past_spaces(mut self) -> Self {
        self.take_while(is_space);
        self
    }

    pub(super) fn skip_spaces(&mut self) {
        *self = self.past_spaces();
    }

    pub(super) fn next_span(&self) -> Range<usize> {
        let mut ahead = *self;
        self.offset..self.offset + ahead.bump().len()
    }

    /// The error "expected `what`, found …", at the next symbol that is no space.
    pub(super) fn expected(&self, what: impl Display) -> Error {
        let ahead = self.past_spaces();
        let command = latex::command(ahead.rest()).filter(|_| ahead.is_at("\\"));
        let span =
            command.map_or(ahead.next_span(), |name| ahead.offset..ahead.offset + 1 + name.len());
        let found = match self.slice(span.clone()) {
            "" => "the end".to_owned(),
            found => format!("`{}`", quoted(found)),
        };
        let error = Error::input(format_args!("expected {what}, found {found}")).at(span);
        match command {
            Some(name) if !latex::FRACTIONS.contains(&name) => {
                error.with_help("that LaTeX command is not read here")
            }
            None if ahead.is_at("@") => {
                error.with_help("a variable needs a range, as in `cgt table --for n=0..9`")
            }
            _ => error,
        }
    }
}

/// Pasted text brings byte-order marks and spaces of no width.
fn is_space(next: char) -> bool {
    next.is_whitespace() || matches!(next, '\u{feff}' | '\u{200b}')
}
