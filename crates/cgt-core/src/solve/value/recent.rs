//! The positions that one search has lately looked up. Many options are among them, and are found
//! here without a wait for the memo's memory.

use std::any::Any;
use std::num::NonZeroUsize;

use super::cell::Cell;

/// So few are about the size of a processor's first cache. With more, a miss costs more than the
/// further hits save.
const SLOTS: usize = 1 << 10;

/// A memo of fewer positions lies in a cache anyway.
const FEWEST_POSITIONS: usize = 1 << 12;

/// A position that is large or owns memory would cost more to copy than it saves.
const fn is_cheap_to_copy<P>() -> bool {
    size_of::<P>() <= 64 && !std::mem::needs_drop::<P>()
}

/// What a search keeps, whatever its type of position. It is empty at first.
#[derive(Default)]
pub(super) struct Kept(Option<Box<dyn Any + Send + Sync>>);

pub(super) struct Recent<'a, P>(&'a mut [Option<Entry<P>>]);

#[derive(Clone)]
struct Entry<P> {
    position: P,
    cell: Cell,
    /// One more than its place in the memo.
    place: NonZeroUsize,
}

impl Kept {
    /// `met` is about how many positions the memo has.
    #[inline]
    pub(super) fn recent<P: Any + Clone + Send + Sync>(&mut self, met: usize) -> Recent<'_, P> {
        if !is_cheap_to_copy::<P>() || (self.0.is_none() && met < FEWEST_POSITIONS) {
            return Recent(&mut []);
        }
        let slots = self.0.get_or_insert_with(|| Box::new(vec![None::<Entry<P>>; SLOTS]));
        Recent(slots.downcast_mut::<Vec<_>>().expect("a search has one type of position"))
    }
}

impl<P: Clone + Eq> Recent<'_, P> {
    /// The position's place and cell. `cell_at` reads the memo, if the value was not yet known.
    #[inline(always)]
    pub(super) fn get(
        &mut self,
        (position, hash): (&P, u64),
        cell_at: impl FnOnce(usize) -> Cell,
    ) -> Option<(usize, Cell)> {
        let entry = self.slot(hash)?.as_mut().filter(|entry| entry.position == *position)?;
        let place = entry.place.get() - 1;
        if !entry.cell.is_known() {
            entry.cell = cell_at(place);
        }
        Some((place, entry.cell))
    }

    #[inline(always)]
    pub(super) fn put(&mut self, (position, hash): (&P, u64), place: usize, cell: Cell) {
        if let Some(slot) = self.slot(hash) {
            let place = NonZeroUsize::MIN.saturating_add(place);
            *slot = Some(Entry { position: position.clone(), cell, place });
        }
    }

    #[inline(always)]
    fn slot(&mut self, hash: u64) -> Option<&mut Option<Entry<P>>> {
        self.0
            .get_mut(usize::try_from(hash % SLOTS as u64).ok()?)
            .filter(|_| is_cheap_to_copy::<P>())
    }
}
