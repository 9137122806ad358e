//! Reading, printing and drawing a position: `4,13`, or a sum such as `(1,2)+3*(2,2)`.

use std::fmt;

use cgt_core::kit::Reader;
use cgt_core::picture::{Draw, Gesture, Picture, Sign};
use cgt_core::{Error, Player, Result};

use super::position::{Words, settle};
use super::{NumberGame, NumberPosition};

impl NumberGame {
    /// Reads a position, or a sum of them. No text at all is the empty sum.
    ///
    /// # Errors
    /// If it is none. The error's span is within `text`.
    pub fn position(&self, text: &str) -> Result<NumberPosition> {
        let (mut reader, mut parts) = (Reader::new(text), Vec::new());
        let mut has_more = reader.peek().is_some();
        while has_more {
            parts.push(self.read_part(&mut reader)?);
            has_more = reader.eat("+");
        }
        reader.finish().map_err(|error| error.with_help(self.help()))?;
        reader.check_room_for(&parts)?;
        // To settle each part among all the others would take too long in a long sum.
        parts.sort_unstable_by(|first, second| first[1..].cmp(&second[1..]));
        let mut words = Words::new();
        for equal in parts.chunk_by(|first, second| first[1..] == second[1..]) {
            let mut merged = Words::new();
            for part in equal {
                merged.extend_from_slice(part);
                settle(&mut merged, part.len())?;
            }
            words.extend(merged);
        }
        Ok(self.with_words(words))
    }

    fn help(&self) -> String {
        format!("a position is {}", self.syntax().shown_position())
    }

    fn read_part(&self, reader: &mut Reader<'_>) -> Result<Words> {
        let mut ahead = reader.clone();
        let count = ahead.number("the number of copies").ok().filter(|_| {
            ahead.eat("*×");
            ahead.peek() == Some('(')
        });
        if count.is_some() {
            *reader = ahead;
        }
        let (is_bracketed, start) = (reader.eat("("), reader.offset());
        let mut words = Words::from_elem(count.unwrap_or(1), 1);
        for name in &self.syntax().entries {
            if words.len() > 1 {
                let separator = reader.expect(",;x×", format_args!("`,` and the entry {name}"));
                separator.map_err(|error| error.with_help(self.help()))?;
            }
            words.push(reader.number(format_args!("the entry {name}"))?);
        }
        let span = reader.span_from(start);
        if is_bracketed {
            reader.expect(")", "`)`").map_err(|error| error.with_help(self.help()))?;
        }
        if !self.0.is_position(&words[1..]) {
            let error = Error::input(format_args!("({}) is no position", listed(&words[1..])));
            return Err(error.at(span).with_help(self.help()));
        }
        Ok(words)
    }
}

fn listed(entries: &[u64]) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        let mut separators = [""].into_iter().chain(std::iter::repeat(","));
        entries.iter().zip(&mut separators).try_for_each(|(entry, sign)| write!(f, "{sign}{entry}"))
    })
}

impl fmt::Display for NumberPosition {
    #[expect(clippy::recursive_format_impl, reason = "the inner call has no width")]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.width().is_some() {
            return f.pad(&self.to_string());
        }
        if let Some(entries) = self.entries() {
            return listed(entries).fmt(f);
        }
        for (place, (count, entries)) in self.parts().enumerate() {
            f.write_str(if place == 0 { "" } else { "+" })?;
            if count > 1 {
                write!(f, "{count}*")?;
            }
            write!(f, "({})", listed(entries))?;
        }
        Ok(())
    }
}

impl fmt::Debug for NumberPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({self})", self.rules.heading.name)
    }
}

impl NumberPosition {
    fn copies(&self) -> impl Iterator<Item = &[u64]> {
        self.parts().flat_map(|(count, entries)| (0..count).map(move |_| entries))
    }

    /// The tuples of which it has more copies than the other has.
    fn more_than(&self, other: &Self) -> impl Iterator<Item = &[u64]> {
        let count_there = |entries| other.parts().find(|it| it.1 == entries).map_or(0, |it| it.0);
        self.parts().filter(move |&(count, entries)| count > count_there(entries)).map(|it| it.1)
    }
}

/// Each entry is a heap.
impl Draw for NumberPosition {
    fn picture(&self) -> Result<Picture> {
        let mut heaps =
            self.copies().map(|entries| Picture::heaps(entries.iter().map(|&it| (it, None))));
        let first = heaps.next().unwrap_or_else(|| Picture::sum([]))?;
        // Adding one at a time meets the picture's limit before a long sum is built.
        heaps.try_fold(first, |sum, next| Picture::sum([(Sign::Plus, sum), (Sign::Plus, next?)]))
    }

    fn gestures(&self, _: Player, options: &[Self]) -> Vec<Gesture> {
        let mut gestures = Vec::new();
        for (option, after) in options.iter().enumerate() {
            let Some(moved) = self.more_than(after).next() else { continue };
            // A move to several tuples, or to none, changes every heap.
            let made = Vec::from_iter(after.more_than(self));
            let ways =
                Gesture::changing(option, moved, if let [only] = made[..] { only } else { &[] });
            for (copy, _) in self.copies().enumerate().filter(|it| it.1 == moved) {
                gestures.extend(ways.iter().map(|way| way.clone().in_part(copy * moved.len())));
            }
        }
        gestures
    }
}
