//! What each thread has printed lately. The values of one table share most of their subpositions,
//! and copying a text is far quicker than working it out.

use std::cell::Cell;
use std::ops::Range;

use ahash::AHashMap;

use super::Notation;
use super::names::Name;
use crate::game::Game;

/// A value with a longer text is not kept.
pub(super) const LONGEST_KEPT: usize = 1 << 20;

/// Past either of these, all is forgotten.
const MOST_BYTES: usize = 32 << 20;
const MOST_ENTRIES: usize = 1 << 18;

thread_local! {
    static RECENT: Cell<Option<Box<Recent>>> = const { Cell::new(None) };
}

/// Where the options of each subposition are listed in a text, and how deep they nest.
pub(super) type Listings = AHashMap<Game, (Range<usize>, usize)>;

#[derive(Default)]
pub(super) struct Recent {
    notation: Notation,
    /// For games that are centred on 0.
    pub(super) names: AHashMap<Game, Option<Name>>,
    pub(super) texts: Texts,
}

#[derive(Default)]
pub(super) struct Texts {
    text: String,
    listings: Listings,
}

impl Texts {
    /// What stands between the game's braces, and how deep it nests.
    pub(super) fn get(&self, game: &Game) -> Option<(&str, usize)> {
        self.listings.get(game).map(|(range, height)| (&self.text[range.clone()], *height))
    }

    /// Keeps `out[start..]`, within which these subpositions are listed.
    pub(super) fn keep(&mut self, out: &str, start: usize, listings: Listings) {
        let (text, base) = (&out[start..], self.text.len());
        let has_room = !listings.is_empty()
            && text.len() <= LONGEST_KEPT
            && self.text.try_reserve(text.len()).is_ok()
            && self.listings.try_reserve(listings.len()).is_ok();
        if has_room {
            self.text.push_str(text);
            let moved = |place| place - start + base;
            for (game, (range, height)) in listings {
                self.listings.insert(game, (moved(range.start)..moved(range.end), height));
            }
        }
    }
}

/// Lends out what this thread has printed in this notation.
pub(super) fn with<T>(notation: Notation, print: impl FnOnce(&mut Recent) -> T) -> T {
    // A thread's cell may be gone while its other locals are dropped. Then nothing is kept.
    let kept = RECENT.try_with(Cell::take).ok().flatten().filter(|kept| kept.notation == notation);
    let mut recent = kept.unwrap_or_else(|| Box::new(Recent { notation, ..Recent::default() }));
    let result = print(&mut recent);
    let entries = recent.names.len().max(recent.texts.listings.len());
    if entries <= MOST_ENTRIES && recent.texts.text.len() <= MOST_BYTES {
        let _ = RECENT.try_with(|cell| cell.set(Some(recent)));
    }
    result
}

/// Forgets what this thread and the pool's have printed.
pub(crate) fn release_memory() {
    drop(RECENT.try_with(Cell::take));
}
