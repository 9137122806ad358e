//! A place in the text of an expression.

use std::fmt::Display;
use std::ops::Range;

use crate::error::{Error, visible};

/// A hyphen, a minus sign, and the dash that word processors put in their place.
pub(super) const MINUS: &str = "-−–";

/// Spaces are skipped only on request, since `1/2^3` and `+-` turn on what touches what.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    text: &'a str,
    offset: usize,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, offset: 0 }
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

    pub(super) fn peek(&self) -> Option<char> {
        self.rest().chars().next()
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

    /// Reads the next character if it is one of these.
    pub(super) fn eat(&mut self, any_of: &str) -> bool {
        let next = self.peek().filter(|&next| any_of.contains(next));
        next.map(|next| self.advance(next.len_utf8())).is_some()
    }

    /// As [`eat`](Self::eat), after any spaces. They are kept if the character is another.
    pub(super) fn eat_spaced(&mut self, any_of: &str) -> bool {
        let mut ahead = self.past_spaces();
        ahead.eat(any_of).then(|| *self = ahead).is_some()
    }

    pub(super) fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        self.advance(rest.find(|next| !wanted(next)).unwrap_or(rest.len()))
    }

    pub(super) fn digits(&mut self) -> &'a str {
        self.take_while(|next| next.is_ascii_digit())
    }

    /// The name that starts here, which may be empty.
    pub(super) fn word(mut self) -> &'a str {
        if self.is_at_digit() {
            return "";
        }
        self.take_while(|next| next.is_alphabetic() || next.is_ascii_digit() || next == '_')
    }

    pub(super) fn past_spaces(mut self) -> Self {
        // Pasted text brings byte-order marks and spaces of no width.
        self.take_while(|next| next.is_whitespace() || matches!(next, '\u{feff}' | '\u{200b}'));
        self
    }

    pub(super) fn skip_spaces(&mut self) {
        *self = self.past_spaces();
    }

    pub(super) fn next_span(&self) -> Range<usize> {
        self.offset..self.offset + self.peek().map_or(0, char::len_utf8)
    }

    /// The error "expected `what`, found …", at the next character that is no space.
    pub(super) fn expected(&self, what: impl Display) -> Error {
        let ahead = self.past_spaces();
        let found = match ahead.peek() {
            Some(found) => format!("`{}`", visible(found)),
            None => "the end".to_owned(),
        };
        Error::input(format_args!("expected {what}, found {found}")).at(ahead.next_span())
    }
}
