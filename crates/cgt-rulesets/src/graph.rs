//! Games that any program can write down, as JSON.
//!
//! A graph is one object, with a key for each position. Each position lists, by name, where Left
//! and Right can move to. A missing or `null` list is empty, and a whole number in a list stands
//! for the name with those digits. An option may be a list of names, which is their sum.
//!
//! ```
//! use cgt_core::verify::{Survey, ValueKind};
//! use cgt_core::{Budget, Position};
//! use cgt_rulesets::graph;
//!
//! let text = r#"{"a": {"left": ["c"], "right": ["b"]}, "b": {"left": ["c"]}, "c": {}}"#;
//! let budget = Budget::unlimited();
//! let game = graph::from_json(text, &budget)?;
//! assert_eq!(graph::find(&game, "a")?.value()?.to_string(), "1/2");
//! assert_eq!(Survey::new(game, &budget)?.report()?.values(), ValueKind::Numbers);
//! # Ok::<(), cgt_core::Error>(())
//! ```

use std::fmt;
use std::ops::Range;

use ahash::RandomState;
use cgt_core::expression::unknown_name;
use cgt_core::text::EMPTY;
use cgt_core::{Budget, Cycle, Error, GraphBuilder, Link, MoveGraph, Node, Player, Result};
use indexmap::IndexSet;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

const FORMAT: &str = r#"a graph looks like {"a": {"left": ["b"], "right": []}, "b": {}}"#;
const NO_RETURN: &str =
    "no run of moves may return to a position, even if one player makes them all";
const KEYS: [&str; 2] = ["left", "right"];

/// Reads a graph. Its positions are numbered in the order written.
///
/// # Errors
/// If the text is no such JSON, or has an unknown key, an unknown or repeated name, or a cycle.
/// The error's span is within `text`. Also if the budget runs out.
pub fn from_json(text: &str, budget: &Budget) -> Result<MoveGraph> {
    let source = Source(text);
    let Members(positions) = source.parse(text)?;
    if positions.is_empty() {
        return Err(Error::input("the graph has no positions").with_help(FORMAT));
    }
    let (mut graph, mut names) = (GraphBuilder::default(), IndexSet::<_, RandomState>::default());
    for (key, _) in &positions {
        budget.check()?;
        let (number, is_new) = names.insert_full(source.name(key)?);
        if !is_new {
            let message = format!("the position `{}` is defined twice", names[number]);
            return Err(Error::input(message).at(source.span(key.get())));
        }
        graph.add_position()?;
    }
    let link = |part: &RawValue| {
        let name = source.name(part)?;
        let unknown = || unknown_name("position", &name, names.iter().map(String::as_str));
        names.get_index_of(&name).map(Link::to).ok_or_else(|| unknown().at(source.span(part.get())))
    };
    // The text of each link, for the place of a cycle.
    let (mut written, mut terms) = (Vec::<&RawValue>::new(), Vec::new());
    for root in (0..positions.len()).map(Link::to) {
        while let Some(number) = graph.open_next(root).map_err(|cycle: Cycle| {
            let error = cycle.to_error(|number| names[number].clone()).with_help(NO_RETURN);
            error.at(source.span(written[cycle.last_link].get()))
        })? {
            for (player, list) in Player::BOTH.into_iter().zip(source.lists(positions[number].1)?) {
                budget.check()?;
                for option in list {
                    terms.clear();
                    for part in source.parts(option)? {
                        budget.check()?;
                        terms.push(link(part)?);
                        written.push(part);
                    }
                    graph.add_option(player, &terms);
                }
            }
        }
    }
    Ok(graph.finish(Vec::from_iter(names), Vec::new(), "[]"))
}

/// The position with exactly this name. `(empty)` is the name with no characters, as it prints,
/// unless a position has that very name.
///
/// # Errors
/// If there is none. The error suggests a near match.
pub fn find(graph: &MoveGraph, name: &str) -> Result<Node> {
    let unknown = || unknown_name("position", name, graph.names().iter().map(String::as_str));
    graph.find(name).or_else(|| graph.find("").filter(|_| name == EMPTY)).ok_or_else(unknown)
}

/// The whole text. Each piece is kept as a slice of it, so that errors can point at the piece.
struct Source<'a>(&'a str);

impl<'a> Source<'a> {
    fn span(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.0.as_ptr().addr();
        start..start + part.len()
    }

    fn parse<T: Deserialize<'a>>(&self, part: &'a str) -> Result<T> {
        serde_json::from_str(part).map_err(|error| {
            let (line, column) = (error.line(), error.column());
            let lines_before = part.split_inclusive('\n').take(line.saturating_sub(1));
            let offset = lines_before.map(str::len).sum::<usize>() + column.saturating_sub(1);
            let start = (0..=offset).rfind(|&at| part.is_char_boundary(at)).unwrap_or(0);
            let length = part[start..].chars().next().map_or(0, char::len_utf8);
            let message = error.to_string();
            let cause = message.trim_end_matches(&format!(" at line {line} column {column}"));
            Error::input(format_args!("this is not a game graph in JSON: {cause}"))
                .at(self.span(&part[start..start + length]))
                .with_help(FORMAT)
        })
    }

    /// Python writes the key 7 as `"7"`, but leaves it as `7` in a list.
    fn name(&self, name: &'a RawValue) -> Result<String> {
        let digits = name.get().trim_start_matches('-');
        if digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Ok(name.get().to_owned());
        }
        self.parse(name.get())
    }

    /// The names that an option is the sum of.
    fn parts(&self, option: &'a RawValue) -> Result<impl Iterator<Item = &'a RawValue>> {
        let is_sum = option.get().starts_with('[');
        let listed: Vec<_> = if is_sum { self.parse(option.get())? } else { Vec::new() };
        Ok(listed.into_iter().chain((!is_sum).then_some(option)))
    }

    /// A position's Left options, and its Right options.
    fn lists(&self, position: &'a RawValue) -> Result<[Vec<&'a RawValue>; 2]> {
        let mut lists = [None, None];
        for (key, list) in self.parse::<Members<'_>>(position.get())?.0 {
            let (name, span) = (self.name(key)?, self.span(key.get()));
            let Some(side) = KEYS.iter().position(|key| key.eq_ignore_ascii_case(&name)) else {
                let error = unknown_name("key", &name, KEYS);
                return Err(error.with_help("a position has `left` and `right`").at(span));
            };
            let list: Option<_> = self.parse(list.get())?;
            if lists[side].replace(list.unwrap_or_default()).is_some() {
                return Err(Error::input(format_args!("the key `{name}` is repeated")).at(span));
            }
        }
        Ok(lists.map(Option::unwrap_or_default))
    }
}

/// The keys and values of an object, in order. A map would hide a repeated key.
struct Members<'a>(Vec<(&'a RawValue, &'a RawValue)>);

impl<'a> Deserialize<'a> for Members<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut object: A) -> Result<Self, A::Error> {
        while let Some(member) = object.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
