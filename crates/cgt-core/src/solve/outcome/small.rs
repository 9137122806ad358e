//! Which parts are small enough to be given their values, and the values that one thread has met.

use std::any::{Any, TypeId};
use std::sync::Arc;
use std::time::Duration;

use super::part::{Held, Unsolved};
use super::shapes::Worth;
use crate::budget::Budget;
use crate::error::Result;

const FEWEST_SLOTS: usize = 1 << 8;
const MOST_SLOTS: usize = 1 << 16;

/// The shortest stretch of search that the sizes are judged on.
const FIRST_WINDOW: Duration = Duration::from_micros(300);

#[derive(Default)]
pub(super) struct Small {
    levels: Vec<Level>,
    /// How long this thread has searched in all, and since the sizes were last judged.
    searched: Duration,
    window: Duration,
    slots: Box<[Option<Slot>]>,
    /// How many have been filled since they last grew.
    filled: usize,
    pub(super) most_slots: usize,
}

struct Slot {
    hash: u64,
    held: Arc<Held<dyn Unsolved>>,
    worth: Worth,
}

pub(super) struct Level {
    positions: TypeId,
    /// The greatest size of this type of position that is valued.
    pub(super) most: u32,
    /// The greatest that it has ever been.
    highest: u32,
    /// The greatest that it may be.
    ceiling: u32,
    /// How long that has taken in this window.
    pub(super) spent: Duration,
    /// Whether a larger part has been met in this window.
    pub(super) is_passed: bool,
}

impl Small {
    pub(super) fn level(&mut self, positions: TypeId) -> &mut Level {
        let place =
            self.levels.iter().position(|it| it.positions == positions).unwrap_or_else(|| {
                self.levels.push(Level {
                    positions,
                    most: 0,
                    highest: 0,
                    ceiling: u32::MAX,
                    spent: Duration::ZERO,
                    is_passed: false,
                });
                self.levels.len() - 1
            });
        &mut self.levels[place]
    }

    /// Forgets every value, and keeps to smaller parts from now on.
    pub(super) fn shrink(&mut self) {
        for level in &mut self.levels {
            level.most -= level.most.div_ceil(8);
            level.ceiling = level.most;
        }
        (self.slots, self.filled) = Default::default();
    }

    /// Counts some more time of search. A size goes up once its values are mostly known, and down
    /// while they take much of the time.
    pub(super) fn count(&mut self, time: Duration) {
        self.window += time;
        if self.window < FIRST_WINDOW.max(self.searched / 8) {
            return;
        }
        for level in &mut self.levels {
            if level.spent > self.window / 4 {
                level.most = level.most.saturating_sub(1);
            } else if level.spent < self.window / 12 && level.is_passed {
                level.most = level.ceiling.min(level.most + 1);
            }
            level.highest = level.highest.max(level.most);
            (level.spent, level.is_passed) = (Duration::ZERO, false);
        }
        self.searched += std::mem::take(&mut self.window);
    }

    #[inline]
    fn place(&self, hash: u64) -> usize {
        usize::try_from(hash & (self.slots.len() as u64).saturating_sub(1)).unwrap_or(0)
    }

    #[inline]
    pub(super) fn get(
        &mut self,
        position: &dyn Unsolved,
        hash: u64,
        size: Option<u32>,
    ) -> Option<&Worth> {
        // This saves a large part a wait for memory.
        if size > Some(self.level((position as &dyn Any).type_id()).highest) {
            return None;
        }
        let slot = self.slots.get(self.place(hash))?.as_ref()?;
        (slot.hash == hash && slot.held.position.equals(position)).then_some(&slot.worth)
    }

    pub(super) fn put(
        &mut self,
        held: Arc<Held<dyn Unsolved>>,
        worth: Worth,
        budget: &Budget,
    ) -> Result<()> {
        self.filled += 1;
        if self.filled > self.slots.len() / 2
            && (self.slots.is_empty() || 4 * self.slots.len() <= self.most_slots.min(MOST_SLOTS))
        {
            let larger = budget.defaults(FEWEST_SLOTS.max(4 * self.slots.len()))?;
            for kept in std::mem::replace(&mut self.slots, larger).into_iter().flatten() {
                let place = self.place(kept.hash);
                self.slots[place] = Some(kept);
            }
        }
        let (place, hash) = (self.place(held.facts.hash), held.facts.hash);
        self.slots[place] = Some(Slot { hash, held, worth });
        Ok(())
    }
}
