//! Reading a position as people type it.

use std::fmt::Display;
use std::ops::Range;

use crate::budget::Budget;
use crate::error::{Error, Result, visible};
use crate::text::EMPTY;

const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('`', '`'), ('“', '”'), ('‘', '’')];

/// A search holds a few copies of a position before it next asks its budget.
const COPIES: usize = 3;

/// A cursor over the text of a position. Letter case, spaces and surrounding quotes don't matter,
/// and every error points at its place. Where the text is read for work that has a [`Budget`], as in
/// an expression, its methods also fail once that has run out.
///
/// ```
/// use cgt_core::kit::Reader;
///
/// let mut reader = Reader::new("'4 x 13'");
/// let rows = reader.positive("the number of rows")?;
/// reader.expect("x×", "`x`")?;
/// assert_eq!((rows, reader.positive("the number of columns")?), (4, 13));
/// reader.finish()?;
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reader<'a> {
    text: &'a str,
    /// What is left, with no space at either end.
    rest: &'a str,
    /// Where `rest` ends in the whole text.
    end: usize,
    /// Where the last thing read ends.
    read_to: usize,
    budget: Budget,
}

impl<'a> Reader<'a> {
    /// The characters that are read as an empty square.
    pub const BLANKS: &'static str = "._□◻☐▢";

    /// A reader at the start of `text`.
    pub fn new(text: &'a str) -> Self {
        let (rest, end) = (text.trim(), text.trim_end().len());
        let mut reader = Self { text, rest, end, read_to: 0, budget: Budget::of_reading() };
        let _ = QUOTES.into_iter().any(|(open, close)| reader.unwrap(open, close));
        if reader.rest == EMPTY {
            reader.skip(EMPTY.len());
        }
        reader
    }

    /// The budget of the work that the text is read for.
    pub fn budget(&self) -> Budget {
        self.budget.clone()
    }

    /// Checks that there is room to search a position that is made of these parts.
    ///
    /// # Errors
    /// If the budget has none.
    pub fn check_room_for<T>(&self, parts: &[T]) -> Result<()> {
        self.budget.check_room(size_of_val(parts).saturating_mul(COPIES))
    }

    /// Drops these brackets if they stand at the two ends of what is left, and says whether they did.
    pub fn unwrap(&mut self, open: char, close: char) -> bool {
        let Some(inner) = self.rest.strip_prefix(open).and_then(|rest| rest.strip_suffix(close))
        else {
            return false;
        };
        self.end -= close.len_utf8() + inner.len() - inner.trim_end().len();
        self.rest = inner.trim();
        true
    }

    /// The offset in bytes of the next character.
    pub fn offset(&self) -> usize {
        self.end - self.rest.len()
    }

    /// The bytes from `start` to the end of what has been read, for [`Error::at`].
    pub fn span_from(&self, start: usize) -> Range<usize> {
        start..self.read_to.max(start)
    }

    /// The space between what has been read and the next character.
    pub(crate) fn gap(&self) -> &'a str {
        self.text.get(self.read_to..self.offset()).unwrap_or("")
    }

    /// What is left to read.
    pub(crate) fn rest(&self) -> &'a str {
        self.rest
    }

    /// The next character, in upper case, or `None` at the end.
    #[inline]
    pub fn peek(&self) -> Option<char> {
        self.rest.chars().next().map(|next| next.to_ascii_uppercase())
    }

    /// Reads the next character if it is one of `any_of`, in either case.
    #[inline]
    pub fn eat(&mut self, any_of: &str) -> bool {
        self.peek()
            .filter(|&next| any_of.chars().any(|wanted| wanted.eq_ignore_ascii_case(&next)))
            .map(|next| self.skip(next.len_utf8()))
            .is_some()
    }

    /// As [`eat`](Self::eat), where nothing else may come next.
    ///
    /// # Errors
    /// If something else does. The message is as for [`expected`](Self::expected).
    pub fn expect(&mut self, any_of: &str, what: impl Display) -> Result<()> {
        self.budget.check()?;
        if self.eat(any_of) { Ok(()) } else { Err(self.expected(what)) }
    }

    /// Reads one character, and gives the number of the first of `spellings` that has it.
    ///
    /// # Errors
    /// If none has: "unknown `noun` …", with the first character of each spelling as help.
    pub fn symbol(&mut self, noun: &str, spellings: &[&str]) -> Result<usize> {
        self.budget.check()?;
        spellings.iter().position(|spelling| self.eat(spelling)).ok_or_else(|| {
            let known: Vec<_> =
                spellings.iter().filter_map(|spelling| spelling.chars().next()).collect();
            let known: Vec<_> = known.iter().map(|symbol| format!("`{symbol}`")).collect();
            let error = match self.rest.chars().next() {
                Some(found) => Error::input(format_args!("unknown {noun} `{}`", visible(found))),
                None => Error::input(format_args!("missing {noun}")),
            };
            error.at(self.next_span()).with_help(format_args!("write one of {}", known.join(", ")))
        })
    }

    /// Reads a whole number, which `what` names in errors.
    ///
    /// # Errors
    /// If there is none, or it is negative or past `u64::MAX`.
    pub fn number(&mut self, what: impl Display) -> Result<u64> {
        self.at_least(0, &what, "is negative")
    }

    /// Reads a whole number above 0, which `what` names in errors.
    ///
    /// # Errors
    /// If there is none, or it is not positive or past `u64::MAX`.
    pub fn positive(&mut self, what: impl Display) -> Result<u64> {
        self.at_least(1, &what, "is not positive")
    }

    /// Checks that nothing is left.
    ///
    /// # Errors
    /// If something is.
    pub fn finish(&self) -> Result<()> {
        if self.rest.is_empty() { Ok(()) } else { Err(self.expected("the end of the position")) }
    }

    /// The error "expected `what`, found …", at the next character.
    pub fn expected(&self, what: impl Display) -> Error {
        let error = match self.rest.chars().next() {
            Some(found) => {
                Error::input(format_args!("expected {what}, found `{}`", visible(found)))
            }
            None => Error::input(format_args!("missing {what}")),
        };
        error.at(self.next_span())
    }

    fn at_least(&mut self, least: u64, what: &dyn Display, too_small: &str) -> Result<u64> {
        self.budget.check()?;
        let start = self.offset();
        let negative = self.eat("-−");
        let digits = &self.rest[..self.rest.bytes().take_while(u8::is_ascii_digit).count()];
        if digits.is_empty() {
            return Err(self.expected(what));
        }
        self.skip(digits.len());
        let error = match digits.parse() {
            Ok(number) if !negative && number >= least => return Ok(number),
            Err(_) if !negative => Error::limit(what, u64::MAX),
            _ => Error::input(format_args!("{what} {too_small}")),
        };
        Err(error.at(self.span_from(start)))
    }

    #[inline]
    fn skip(&mut self, bytes: usize) {
        self.read_to = self.offset() + bytes;
        self.rest = self.rest[bytes..].trim_start();
    }

    fn next_span(&self) -> Range<usize> {
        self.offset()..self.offset() + self.peek().map_or(0, char::len_utf8)
    }
}
