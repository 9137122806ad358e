//! A cursor over one line of arithmetic, which gives each name its place.

use cgt_core::expression::Warning;
use cgt_core::{Error, Result};

use super::text::Text;
use super::tokens::{Kind, Token, tokens};
use crate::limits;
use crate::terms::{Guard, Term};

pub(crate) struct Parser<'a> {
    line: Text<'a>,
    /// What errors call all the text.
    pub(super) whole_is: &'static str,
    pub(crate) tokens: Vec<Token<'a>>,
    pub(crate) next: usize,
    /// Each name by its place, with where it first stands. An entry that a pattern gives as a term
    /// has the empty name.
    pub(crate) names: Vec<(&'a str, Text<'a>)>,
    /// If the line may bring in no more names, what to say of one.
    pub(crate) no_new_names: Option<&'static str>,
    /// Those of the `div` and `mod` that have been read and not yet answered for.
    pub(super) divisors: Vec<Term>,
    pub(super) depth: usize,
    /// The places of the names that stand under a `not`.
    pub(crate) denied: Vec<usize>,
    pub(crate) warnings: Vec<Warning>,
}

impl<'a> Parser<'a> {
    pub(crate) fn new(line: Text<'a>) -> Result<Self> {
        let (next, names, no_new_names, divisors, depth, denied, warnings) = Default::default();
        let tokens = tokens(line)?;
        Ok(Self {
            line,
            whole_is: "line",
            tokens,
            next,
            names,
            no_new_names,
            divisors,
            depth,
            denied,
            warnings,
        })
    }

    pub(crate) fn kind_at(&self, place: usize) -> Option<Kind> {
        self.tokens.get(place).map(|token| token.kind)
    }

    pub(crate) fn is_at(&self, sign: &'static str) -> bool {
        self.kind_at(self.next) == Some(Kind::Sign(sign))
    }

    pub(crate) fn eat(&mut self, sign: &'static str) -> bool {
        let is_there = self.is_at(sign);
        self.next += usize::from(is_there);
        is_there
    }

    pub(crate) fn expect(&mut self, sign: &'static str, cure: &str) -> Result<()> {
        if self.eat(sign) { Ok(()) } else { Err(self.expected(&format!("`{sign}`"), cure)) }
    }

    pub(crate) fn expected(&self, what: &str, cure: &str) -> Error {
        match self.tokens.get(self.next) {
            Some(found) => {
                found.text.fault(format!("expected {what}, found {}", found.text.quoted()), cure)
            }
            None => {
                let last = self.tokens.last().map_or(self.line, |token| token.text);
                last.fault(format!("expected {what}, but the {} ends", self.whole_is), cure)
            }
        }
    }

    /// The text from a token to the last that has been read.
    pub(crate) fn text_from(&self, first: usize) -> Text<'a> {
        let (start, last) = (self.line.span().start, self.next.max(first + 1) - 1);
        let ends = self.tokens.get(first).zip(self.tokens.get(last));
        ends.map_or(self.line, |(first, last)| {
            self.line.part(first.text.span().start - start..last.text.span().end - start)
        })
    }

    /// The place of the `)` that closes the `(` at a place, or else the end of the line.
    pub(crate) fn closing(&self, opening: usize) -> usize {
        let mut open = 0;
        let closes = |&place: &usize| {
            match self.tokens[place].kind {
                Kind::Sign("(") => open += 1,
                Kind::Sign(")") => open -= 1,
                _ => {}
            }
            open == 0
        };
        (opening..self.tokens.len()).find(closes).unwrap_or(self.tokens.len())
    }

    pub(super) fn name(&mut self, text: Text<'a>) -> Result<Term> {
        if let Some(place) = self.names.iter().position(|&(name, _)| name == text.as_str()) {
            return Ok(Term::Name(place));
        }
        if let Some(cure) = self.no_new_names {
            return Err(text.fault(format!("unknown name {}", text.quoted()), cure));
        }
        if self.names.len() == limits::NAMES {
            return Err(
                Error::limit("the number of names in a line", limits::NAMES).at(text.span())
            );
        }
        self.names.push((text.as_str(), text));
        Ok(Term::Name(self.names.len() - 1))
    }

    /// Refuses a new name that is likely a slip for known ones, since it would take any value.
    pub(crate) fn check_names_from(&self, first: usize) -> Result<()> {
        for &(name, text) in &self.names[first..] {
            let others = || self.names.iter().map(|it| it.0).filter(|&other| other != name);
            if let Some(other) = others().find(|other| other.eq_ignore_ascii_case(name)) {
                let cause = format!("`{name}` and `{other}` differ only in letter case");
                return Err(text.fault(cause, "spell them alike, or give one another name"));
            }
            let letters: Vec<_> = name.chars().map(String::from).collect();
            if letters.iter().all(|letter| others().any(|other| other == letter)) {
                let cure = format!("for a product, write `{}`", letters.join("*"));
                return Err(text.fault(format!("`{name}` is read as one name"), cure));
            }
        }
        Ok(())
    }

    /// The names for showing. An entry that has none is called `x1`, `x2` and so on.
    pub(crate) fn spelled_names(&self) -> Vec<String> {
        let spell = |(place, &(name, _)): (usize, &(&str, _))| match name {
            "" => format!("x{}", place + 1),
            _ => name.to_owned(),
        };
        self.names.iter().enumerate().map(spell).collect()
    }

    /// Terms in parentheses, which should be `count` if that is known.
    pub(crate) fn tuple(&mut self, count: Option<usize>) -> Result<Vec<Term>> {
        let (first, cure) = (self.next, "write the entries in parentheses, as `(n)` or `(m, n)`");
        self.expect("(", cure)?;
        let mut entries = vec![self.term()?];
        while self.eat(",") {
            entries.push(self.term()?);
        }
        self.expect(")", cure)?;
        match count {
            Some(count) if count != entries.len() => {
                let noun = if entries.len() == 1 { "entry" } else { "entries" };
                let cause = format!("this has {} {noun}, and should have {count}", entries.len());
                Err(self.text_from(first).fault(cause, "write every entry, also one that stays"))
            }
            _ => Ok(entries),
        }
    }

    /// Gives a place to each entry of the tuple that comes next, without reading it. An entry that is
    /// a new name alone lends it that name.
    pub(crate) fn name_entries(&mut self, opening: usize, count: usize) {
        let (mut place, end) = (opening + 1, self.closing(opening));
        for _ in 0..count {
            let is_alone = self.kind_at(place) == Some(Kind::Name)
                && matches!(self.kind_at(place + 1), Some(Kind::Sign("," | ")")));
            let text = self.tokens.get(place).map_or(self.line, |token| token.text);
            let is_new = self.names.iter().all(|&(name, _)| name != text.as_str());
            self.names.push((if is_alone && is_new { text.as_str() } else { "" }, text));
            while place < end && self.tokens[place].kind != Kind::Sign(",") {
                place += 1;
            }
            place += 1;
        }
    }

    /// Reads a tuple whose entries have the places from `first` on, and gives what it asks of them.
    pub(crate) fn pattern(&mut self, first: usize, count: usize) -> Result<Guard> {
        let entries = (first..).map(Term::Name).zip(self.tuple(Some(count))?);
        let asked = entries.filter(|(own, term)| own != term).map(|(own, term)| own.equals(term));
        Ok(Guard::all(asked.collect::<Vec<_>>()) & self.defined())
    }

    /// A whole line that names at most so many entries, and perhaps asks something of them.
    pub(crate) fn definition(&mut self, most: usize, what: &str) -> Result<Guard> {
        let entries = self.tuple(None)?;
        if entries.len() > most {
            let error = Error::limit(format_args!("the number of entries of {what}"), most);
            return Err(error.at(self.text_from(0).span()));
        }
        if entries != Term::names(0..entries.len()) {
            let cure = "write different names, and then any condition, as `(m, n) if m > 0`";
            return Err(self.text_from(0).fault("each entry here must be a name of its own", cure));
        }
        self.no_new_names = Some("the condition has only the names before `if`");
        self.condition()
    }

    /// The condition that each divisor since the last call is positive.
    pub(crate) fn defined(&mut self) -> Guard {
        let doubtful = self.divisors.drain(..).filter(|it| !matches!(it, Term::Number(1..)));
        Guard::all(doubtful.map(|divisor| divisor.above(Term::ZERO)))
    }

    /// The rest of the line: nothing, or `if` and a guard.
    pub(crate) fn condition(&mut self) -> Result<Guard> {
        match self.eat("if") {
            true => self.last_guard(),
            false if self.next == self.tokens.len() => Ok(Guard::TRUE),
            false => Err(self.expected("`if` or the end of the line", "a condition follows `if`")),
        }
    }

    /// A guard that ends the line.
    pub(super) fn last_guard(&mut self) -> Result<Guard> {
        let guard = self.guard()?;
        match self.next == self.tokens.len() {
            true => Ok(guard),
            false => {
                Err(self.expected("the end of the line", "join conditions with `and` or `or`"))
            }
        }
    }
}
