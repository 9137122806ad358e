//! What is read alike in every kind of file: its lines, which may come in any order, and arithmetic.

mod arithmetic;
mod parser;
mod text;
mod tokens;

use cgt_core::expression::{Warning, unknown_name};
use cgt_core::text::{is_blank, undecoded};
use cgt_core::{Budget, ByPlayer, Error, Result};

pub(crate) use self::arithmetic::Fraction;
pub(crate) use self::parser::Parser;
pub(crate) use self::text::Text;
pub(crate) use self::tokens::Kind;
use crate::limits;
use crate::rules::Heading;
use crate::stated::{Stated, Statement};
use crate::terms::Guard;

/// A kind of file.
struct Layout {
    /// The key of the line that says what a position is.
    key: &'static str,
    games: &'static str,
    other_keys: &'static [&'static str],
}

const LAYOUTS: [Layout; 3] = [
    Layout {
        key: "cells",
        games: "rows",
        other_keys: &["let", "map", "left", "right", "both", "lemma"],
    },
    Layout {
        key: "position",
        games: "whole numbers",
        other_keys: &["left", "right", "both", "lemma", "value"],
    },
    Layout { key: "board", games: "a board", other_keys: &["take"] },
];

const COMMON_KEYS: [&str; 2] = ["name", "claim"];

const MOVE_KEYS: [&str; 3] = ["left", "right", "both"];

const KINDS_HELP: &str = "say what a position is: a row, as in `cells: . L R`; whole numbers, as in \
    `position: (m, n)`; or a board, as in `board: (i, j)`";

pub(crate) struct Line<'a> {
    pub(crate) number: usize,
    pub(crate) key: &'static str,
    /// What a move is called, between its key and the colon.
    name: Option<Text<'a>>,
    pub(crate) whole: Text<'a>,
    /// What follows the key and its colon.
    pub(crate) rest: Text<'a>,
    /// From the first `#` on.
    pub(crate) comment: Text<'a>,
}

/// The lines of a file, each with a key that its kind allows.
pub(crate) struct Lines<'a> {
    text: &'a str,
    pub(crate) all: Vec<Line<'a>>,
    first: usize,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(text: &'a str, budget: &Budget) -> Result<Self> {
        let all =
            text::lines(text).map(|(number, line)| budget.check().and(Line::new(number, line)));
        let all = all.collect::<Result<Vec<_>>>()?;
        let layout_of = |line: &Line<'_>| LAYOUTS.iter().find(|layout| layout.key == line.key);
        let found =
            all.iter().enumerate().find_map(|(place, line)| Some((place, layout_of(line)?)));
        let Some((first, layout)) = found else {
            let error = Error::input("the rules have no line `cells:`, `position:` or `board:`");
            let start = all.first().map_or(0..0, |line| line.whole.span());
            return Err(error.at(start).with_help(KINDS_HELP));
        };
        if let Some(line) = all.iter().find(|line| !layout.keys().any(|key| key == line.key)) {
            let (key, number) = (layout.key, all[first].number);
            let cause = format!("a game on {} has no line `{}`", layout.games, line.key);
            let keys = layout.keys().collect::<Vec<_>>().join(", ");
            let cure = format!("with `{key}:`, as on line {number}, the keys are {keys}");
            return Err(line.whole.fault(cause, cure));
        }
        let lines = Self { text, all, first };
        lines.only(layout.key)?;
        lines.check_count(Line::is_move, "the number of moves", limits::MOVES)?;
        lines.check_count(Line::is_stated, "the number of stated lines", limits::STATED_LINES)?;
        Ok(lines)
    }

    fn check_count(&self, counts: fn(&Line<'a>) -> bool, what: &str, limit: usize) -> Result<()> {
        let extra = self.all.iter().filter(|line| counts(line)).nth(limit);
        extra.map_or(Ok(()), |line| Err(Error::limit(what, limit).at(line.whole.span())))
    }

    /// The line that says what a position is.
    pub(crate) fn first(&self) -> &Line<'a> {
        &self.all[self.first]
    }

    pub(crate) fn only(&self, key: &str) -> Result<Option<&Line<'a>>> {
        let mut found = self.all.iter().filter(|line| line.key == key);
        match (found.next(), found.next()) {
            (Some(first), Some(second)) => Err(second.whole.fault(
                format!("`{key}` is given twice"),
                format!("keep this line or line {}; a file holds one game", first.number),
            )),
            (first, _) => Ok(first),
        }
    }

    /// `read` is given each stated line that is about more than the kind of all values.
    pub(crate) fn stated(
        &self,
        mut read: impl FnMut(&Line<'a>) -> Result<Statement>,
    ) -> Result<Vec<Stated>> {
        let stated = self.all.iter().filter(|line| line.is_stated()).map(|line| {
            let statement = match (line.key, &*line.rest.as_str().to_ascii_lowercase()) {
                ("claim", "integers") => Statement::Integers,
                ("claim", "numbers") => Statement::Numbers,
                _ => read(line)?,
            };
            Ok(Stated { line: line.number, text: line.text(), statement })
        });
        stated.collect()
    }

    pub(crate) fn heading(
        &self,
        stem: &str,
        warnings: Vec<Warning>,
        stated: Vec<Stated>,
    ) -> Result<Heading> {
        let name = self.only("name")?.map_or_else(|| Ok(usable_name(stem)), |it| name(it.rest))?;
        let named = self.all.iter().filter_map(|line| Some((line.number, line.name?.tidied())));
        Ok(Heading {
            name,
            text: self.text.to_owned(),
            warnings,
            stated,
            move_names: named.collect(),
        })
    }
}

impl Layout {
    fn keys(&self) -> impl Iterator<Item = &'static str> {
        [self.key].into_iter().chain(self.other_keys.iter().copied()).chain(COMMON_KEYS)
    }
}

impl<'a> Line<'a> {
    fn new(number: usize, (whole, comment): (Text<'a>, Text<'a>)) -> Result<Self> {
        if let Some(bytes) = undecoded(whole.as_str()) {
            let start = whole.span().start;
            return Err(Error::not_text().at(start + bytes.start..start + bytes.end));
        }
        let (mut rest, keys) = (whole, || LAYOUTS.iter().flat_map(Layout::keys));
        let word = rest.take_while(char::is_alphabetic);
        let Some(key) = keys().find(|key| key.eq_ignore_ascii_case(word.as_str())) else {
            let cure =
                "a line starts with a key, such as `cells:`, `position:`, `left:` or `right:`";
            if word.is_empty() || !rest.as_str().starts_with(':') {
                return Err(whole.fault("this line has no key", cure));
            }
            let error = unknown_name("key", word.as_str(), keys()).at(word.span());
            let is_near = error.help().is_some_and(|help| help.starts_with("did you mean"));
            return Err(if is_near { error } else { error.with_help(cure) });
        };
        let name = if MOVE_KEYS.contains(&key) { move_name(&mut rest)? } else { None };
        if rest.as_str().starts_with(':') {
            rest = rest.after(1);
        } else if !["let", "map"].contains(&key) {
            return Err(word.fault(format!("no `:` follows `{key}`"), format!("write `{key}:`")));
        }
        Ok(Self { number, key, name, whole, rest, comment })
    }

    pub(crate) fn is_move(&self) -> bool {
        MOVE_KEYS.contains(&self.key)
    }

    fn is_stated(&self) -> bool {
        ["lemma", "value", "claim"].contains(&self.key)
    }

    /// The fault of a claim in a game that can claim only what kind its values are.
    pub(crate) fn impossible_claim(&self) -> Error {
        let cure = "write `claim: integers` or `claim: numbers`; other claims need `position:`";
        self.whole.fault("this game cannot make this claim", cure)
    }

    /// Who may make the move on this line.
    pub(crate) fn players(&self) -> ByPlayer<bool> {
        ByPlayer { left: self.key != "right", right: self.key != "left" }
    }

    /// The line without its comment, and with single spaces.
    pub(crate) fn text(&self) -> String {
        format!("{}: {}", self.key, self.rest.tidied())
    }
}

impl Guard {
    /// Reads a guard whose names are among these.
    ///
    /// # Errors
    /// If it is none. The error's span is within `text`.
    pub fn read(text: &str, names: &[&str]) -> Result<Self> {
        let text = Text::whole(text);
        let mut parser = Parser::new(text)?;
        parser.names = names.iter().map(|&name| (name, text)).collect();
        parser.no_new_names = Some("it is none of those that were given");
        parser.last_guard()
    }
}

/// Takes off the front whatever stands before the colon of a move.
fn move_name<'a>(rest: &mut Text<'a>) -> Result<Option<Text<'a>>> {
    let Some((name, _)) = rest.split_once(":").filter(|it| !it.0.is_empty()) else {
        return Ok(None);
    };
    if name.split_at_arrow().is_some() {
        return Ok(None);
    }
    let is_allowed = |c: char| c.is_alphanumeric() || is_blank(c) || "-_".contains(c);
    if !name.as_str().chars().all(is_allowed) {
        let cure =
            "a move's name has letters, digits, spaces, `-` and `_`, as in `left long jump:`";
        return Err(name.fault(format!("{} cannot be the name of a move", name.quoted()), cure));
    }
    let lower = name.tidied().to_lowercase();
    if MOVE_KEYS.contains(
        &lower.trim_start_matches("and ").trim_start_matches("or ").trim_start_matches(['-', '_']),
    ) {
        let cure =
            "for either player, write `both:`; for a direction, write a name such as `step right`";
        return Err(name.fault("this move has two keys", cure));
    }
    if name.as_str().chars().count() > limits::MOVE_NAME {
        return Err(Error::limit("the length of a move's name", limits::MOVE_NAME).at(name.span()));
    }
    rest.take_while(|c| c != ':');
    Ok(Some(name))
}

fn name(written: Text<'_>) -> Result<String> {
    let name = usable_name(written.as_str());
    if name.eq_ignore_ascii_case(written.as_str()) {
        return Ok(name);
    }
    let cure = "a name has letters from a to z, digits and `_`, and starts with no digit";
    Err(match written.is_empty() {
        true => written.fault("the name is missing", cure),
        false => written.fault(format!("{} cannot be a name", written.quoted()), cure),
    })
}

/// The text in lower case, with `_` for each character that a name cannot hold there.
fn usable_name(text: &str) -> String {
    let usable = |(place, c): (usize, char)| match c {
        'a'..='z' | 'A'..='Z' => c.to_ascii_lowercase(),
        '0'..='9' if place > 0 => c,
        _ => '_',
    };
    if text.is_empty() { "game".into() } else { text.char_indices().map(usable).collect() }
}
