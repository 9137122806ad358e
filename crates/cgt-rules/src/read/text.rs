//! A piece of the file that knows its place, so that every error can point at it.

use std::fmt::Display;
use std::ops::Range;

use cgt_core::Error;
use cgt_core::expression::Warning;
use cgt_core::text::{clipped, is_blank, printable};

/// Word processors turn `->` into the first two, and its hyphen into a dash.
pub(super) const ARROWS: [&str; 6] = ["→", "⟶", "->", "−>", "–>", "—>"];

/// Text pasted from a word processor may have Unicode's own, and a comment must end there too.
const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

/// Some text with nothing invisible at either end.
#[derive(Clone, Copy)]
pub(crate) struct Text<'a> {
    text: &'a str,
    /// Where it starts in the file.
    start: usize,
}

/// The lines that say something: the number of each, what it says, and its comment with the `#`.
pub(super) fn lines(file: &str) -> impl Iterator<Item = (usize, (Text<'_>, Text<'_>))> {
    let whole = Text { text: file, start: 0 };
    let breaks = file.match_indices(LINE_ENDS).chain([(file.len(), "")]);
    let mut start = 0;
    let lines = breaks.filter_map(move |(end, mark)| {
        let range = std::mem::replace(&mut start, end + mark.len())..end;
        let is_within_crlf = file[..end].ends_with('\r') && file[end..].starts_with('\n');
        (!is_within_crlf).then(|| whole.part(range))
    });
    let parted = lines.map(|line| {
        let end = line.text.find('#').unwrap_or(line.text.len());
        (line.part(0..end), line.after(end))
    });
    (1..).zip(parted).filter(|(_, (said, _))| !said.is_empty())
}

impl<'a> Text<'a> {
    pub(crate) fn whole(text: &'a str) -> Self {
        Self { text, start: 0 }.after(0)
    }

    pub(crate) fn as_str(self) -> &'a str {
        self.text
    }

    pub(crate) fn is_empty(self) -> bool {
        self.text.is_empty()
    }

    pub(crate) fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub(crate) fn part(self, range: Range<usize>) -> Self {
        let from_first = self.text[range.clone()].trim_start_matches(is_blank);
        let start = self.start + range.end - from_first.len();
        Self { text: from_first.trim_end_matches(is_blank), start }
    }

    /// What is left after so many bytes.
    pub(crate) fn after(self, bytes: usize) -> Self {
        self.part(bytes..self.text.len())
    }

    pub(crate) fn split_once(self, mark: &str) -> Option<(Self, Self)> {
        let at = self.text.find(mark)?;
        Some((self.part(0..at), self.after(at + mark.len())))
    }

    pub(crate) fn split_at_arrow(self) -> Option<(Self, Self)> {
        ARROWS.into_iter().find_map(|arrow| self.split_once(arrow))
    }

    /// Takes an arrow off the front, or the `>` that maps are written with.
    pub(crate) fn eat_arrow(&mut self) -> bool {
        let arrow = ARROWS.into_iter().chain([">"]).find(|arrow| self.text.starts_with(arrow));
        arrow.map(|arrow| *self = self.after(arrow.len())).is_some()
    }

    /// Takes off the front the characters that are `wanted`.
    pub(crate) fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> Self {
        let length = self.text.find(|c| !wanted(c)).unwrap_or(self.text.len());
        let taken = self.part(0..length);
        *self = self.after(length);
        taken
    }

    pub(crate) fn skip_separators(&mut self) {
        self.take_while(|c| c == ',' || is_blank(c));
    }

    /// Takes off the front the next character that is no space or comma.
    pub(crate) fn next_symbol(&mut self) -> Option<(char, Self)> {
        self.skip_separators();
        let symbol = self.text.chars().next()?;
        let place = self.part(0..symbol.len_utf8());
        *self = self.after(symbol.len_utf8());
        Some((symbol, place))
    }

    pub(crate) fn symbols(mut self) -> impl Iterator<Item = (char, Self)> {
        std::iter::from_fn(move || self.next_symbol())
    }

    /// The text with single spaces.
    pub(crate) fn tidied(self) -> String {
        self.text.split(is_blank).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// The stretches between these marks.
    pub(crate) fn split(self, mark: &'a str) -> impl Iterator<Item = Self> {
        let mut rest = Some(self);
        std::iter::from_fn(move || {
            let whole = rest.take()?;
            let Some((first, later)) = whole.split_once(mark) else { return Some(whole) };
            rest = Some(later);
            Some(first)
        })
    }

    /// The text in backticks, fit for a message.
    pub(crate) fn quoted(self) -> String {
        format!("`{}`", printable(&clipped(self.text, 40)))
    }

    pub(crate) fn warning(self, reading: impl Display, cure: impl Display) -> Warning {
        Warning::new(reading.to_string(), cure.to_string(), self.span())
    }

    pub(crate) fn fault(self, cause: impl Display, cure: impl Display) -> Error {
        Error::input(cause).at(self.span()).with_help(cure)
    }
}
