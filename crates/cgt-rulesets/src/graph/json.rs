//! Reading a graph. Each piece is kept as a slice of the text, so that errors can point at it.

use std::fmt;
use std::ops::Range;

use cgt_core::expression::unknown_name;
use cgt_core::{Budget, Error, Result};
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::adjacency::Adjacency;

const FORMAT: &str = r#"a graph looks like {"a": {"left": ["b"], "right": []}, "b": {}}"#;
const KEYS: [&str; 2] = ["left", "right"];

pub(super) fn read(text: &str, budget: &Budget) -> Result<Adjacency> {
    let source = Source(text);
    let Members(positions) = source.parse(text)?;
    if positions.is_empty() {
        return Err(Error::input("the graph has no positions").with_help(FORMAT));
    }
    let mut graph = Adjacency::new();
    for (key, _) in &positions {
        budget.check()?;
        let (index, is_new) = graph.names.insert_full(source.name(key)?.into());
        if !is_new {
            let message = format!("the position `{}` is defined twice", graph.names[index]);
            return Err(Error::input(message).at(source.span(key.get())));
        }
    }
    let mut moves = Vec::new();
    for (_, position) in positions {
        for list in source.lists(position)? {
            budget.check()?;
            for option in list {
                for part in source.parts(option)? {
                    budget.check()?;
                    let index = graph.index_of(&source.name(part)?);
                    graph.parts.push(index.map_err(|error| error.at(source.span(part.get())))?);
                    moves.push(part);
                }
                graph.option_starts.push(graph.parts.len());
            }
            graph.list_starts.push(graph.option_starts.len() - 1);
        }
    }
    match graph.cycle(budget)? {
        Some((cycle, last)) => Err(cycle_error(&graph, &cycle).at(source.span(moves[last].get()))),
        None => Ok(graph),
    }
}

fn cycle_error(graph: &Adjacency, cycle: &[usize]) -> Error {
    const SHOWN: usize = 10;
    let name = |&index: &usize| graph.names[index].to_string();
    let mut steps: Vec<String> = cycle.iter().take(SHOWN).map(name).collect();
    if cycle.len() > SHOWN {
        steps.push(format!("({} more)", cycle.len() - SHOWN));
    }
    steps.extend(cycle.first().map(name));
    Error::input(format_args!("the graph has a cycle: {}", steps.join(" -> ")))
        .with_help("no run of moves may return to a position, even if one player makes them all")
}

/// The whole text. Its methods take slices of it.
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
