//! A sum of tuples under some rules.

use std::iter;

use ahash::AHashSet;
use cgt_core::kit::unpaced;
use cgt_core::{Error, Player, Position, Result};
use smallvec::SmallVec;

use super::choices::Choices;
use super::{Compiled, NumberGame};
use crate::handle::{Handle, Latest};
use crate::position::unlined;

thread_local! {
    static LATEST: Latest<Compiled> = const { Latest::new(None) };
}

/// For each distinct tuple in rising order, the number of copies and then the entries. No number of
/// copies is 0.
pub(super) type Words = SmallVec<[u64; INLINE]>;

/// A cut of a pair fits without an allocation.
const INLINE: usize = 6;

/// A sum of tuples of whole numbers, under the [`NumberGame`] that made it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct NumberPosition {
    pub(super) words: Words,
    pub(super) rules: Handle<Compiled>,
}

impl NumberGame {
    /// The position with these entries, if there is one.
    pub fn single(&self, entries: &[u64]) -> Option<NumberPosition> {
        self.0.is_position(entries).then(|| self.with_words(single(entries)))
    }

    #[inline]
    pub(super) fn with_words(&self, words: Words) -> NumberPosition {
        NumberPosition { words, rules: Handle::new(&self.0, &LATEST) }
    }
}

impl Compiled {
    pub(super) fn is_position(&self, entries: &[u64]) -> bool {
        let point: SmallVec<[i128; 4]> = entries.iter().map(|&entry| entry.into()).collect();
        entries.len() == self.file.arity() && self.file.guard.holds(&point)
    }
}

#[inline]
pub(super) fn single(entries: &[u64]) -> Words {
    if entries.len() >= INLINE {
        return iter::once(1).chain(entries.iter().copied()).collect();
    }
    let word = |place: usize| entries.get(place.wrapping_sub(1)).copied().unwrap_or(1);
    Words::from_buf_and_len(std::array::from_fn(word), entries.len() + 1)
}

/// Puts the last part, which is `width` words, into its place among the others.
#[inline]
pub(super) fn settle(words: &mut Words, width: usize) -> Result<()> {
    let last = words.len() - width;
    let (others, part) = words.split_at(last);
    let mut place = 0;
    while place < last && others[place + 1..place + width] < part[1..] {
        place += width;
    }
    if part[0] == 0 {
        words.truncate(last);
    } else if place < last && others[place + 1..place + width].iter().eq(&part[1..]) {
        let too_many = || Error::limit("the number of copies of a position", "2^64 - 1");
        words[place] = words[place].checked_add(words[last]).ok_or_else(too_many)?;
        words.truncate(last);
    } else if place < last {
        words[place..].rotate_right(width);
    }
    Ok(())
}

impl NumberPosition {
    #[inline]
    fn width(&self) -> usize {
        self.rules.file.arity() + 1
    }

    /// Each distinct tuple, in rising order, after its number of copies.
    #[inline]
    pub fn parts(&self) -> impl Iterator<Item = (u64, &[u64])> {
        self.words.chunks(self.width()).map(|part| (part[0], &part[1..]))
    }

    /// The entries, if this is one copy of one tuple.
    #[inline]
    pub fn entries(&self) -> Option<&[u64]> {
        (self.words.len() == self.width() && self.words[0] == 1).then(|| &self.words[1..])
    }

    /// Each new option with its line, and `None` for a step that finds none.
    pub(crate) fn steps(&self, player: Player) -> Options<'_> {
        Options {
            from: self,
            rules: Handle::new(&self.rules, &LATEST),
            moves: &self.rules.moves[player],
            next: (0, 0),
            choices: None,
            rest: Words::new(),
            seen: self.rules.may_repeat[player].then(AHashSet::new),
        }
    }
}

pub(crate) struct Options<'a> {
    from: &'a NumberPosition,
    rules: Handle<Compiled>,
    moves: &'a [usize],
    /// Where the next part starts, and which of the moves is next in it.
    next: (usize, usize),
    choices: Option<Choices<'a>>,
    /// The position without the copy that is being moved in.
    rest: Words,
    seen: Option<AHashSet<Words>>,
}

impl Options<'_> {
    fn start_next_move(&mut self) -> Option<()> {
        let ((start, place), from, width) = (self.next, self.from, self.from.width());
        let entries = from.words.get(start + 1..start + width)?;
        self.choices = Some(Choices::new(&from.rules.plans[*self.moves.get(place)?], entries));
        self.rest.clone_from(&from.words);
        self.rest[start] -= 1;
        if self.rest[start] == 0 {
            self.rest.drain(start..start + width);
        }
        let is_last = place + 1 == self.moves.len();
        self.next = if is_last { (start + width, 0) } else { (start, place + 1) };
        Some(())
    }

    #[inline]
    fn option(&mut self) -> Result<Option<(usize, NumberPosition)>> {
        let Some(choices) = &self.choices else { return Ok(None) };
        let (mut words, width, mut written) = (Words::from_slice(&self.rest), self.from.width(), 0);
        for word in choices.words() {
            words.push(word?);
            written += 1;
            if written == width {
                written = 0;
                settle(&mut words, width)?;
            }
        }
        let is_new = self.seen.as_mut().is_none_or(|seen| seen.insert(words.clone()));
        Ok(is_new.then(|| (choices.line(), NumberPosition { words, rules: self.rules.clone() })))
    }
}

impl Iterator for Options<'_> {
    type Item = Result<Option<(usize, NumberPosition)>>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.choices.as_mut().and_then(Choices::step) {
            Some(Ok(true)) => Some(self.option()),
            Some(other) => Some(other.map(|_| None)),
            None => self.start_next_move().map(|()| Ok(None)),
        }
    }
}

impl Position for NumberPosition {
    #[inline]
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        unpaced(self.paced_options(player))
    }

    #[inline]
    fn paced_options(&self, player: Player) -> impl Iterator<Item = Result<Option<Self>>> {
        unlined(self.steps(player))
    }

    #[inline]
    fn components(&self) -> Option<impl Iterator<Item = Self>> {
        let (width, mut rest, mut given) = (self.width(), &self.words[..], 0);
        // This is a search's innermost loop, where nested iterators take twice as long.
        let next = move || {
            let (part, later) = rest.split_at_checked(width)?;
            given += 1;
            if given == part[0] {
                (rest, given) = (later, 0);
            }
            Some(Self { words: single(&part[1..]), rules: self.rules.clone() })
        };
        self.entries().is_none().then(|| iter::from_fn(next))
    }
}
