//! A list that threads add to and read without a lock. An entry never moves.
//!
//! Crates for this abort where memory is refused, and read an entry to find its address.

use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::Apart;
use crate::budget::Budget;
use crate::error::{Error, Result};

/// The segments double in length after each `2^STEP_BITS` of them, so little of the last is unused.
const STEP_BITS: u32 = 3;
const FIRST_LENGTH_BITS: u32 = 5;
const DOUBLINGS: usize = 23;

/// Numbering starts here, so that the highest bits of a number name its segment.
const FIRST_NUMBER: usize = 1 << (STEP_BITS + FIRST_LENGTH_BITS);

/// A place fits in 31 bits.
const MOST: usize = (FIRST_NUMBER << DOUBLINGS) - FIRST_NUMBER;

pub(crate) struct Entries<T> {
    segments: [OnceLock<Box<[OnceLock<T>]>>; DOUBLINGS << STEP_BITS],
    len: Apart<AtomicUsize>,
}

impl<T> Default for Entries<T> {
    fn default() -> Self {
        Self {
            segments: [const { OnceLock::new() }; DOUBLINGS << STEP_BITS],
            len: Apart::default(),
        }
    }
}

/// The segment of a place, the segment's length, and the place within it.
#[inline]
fn locate(place: usize) -> (usize, usize, usize) {
    let number = place + FIRST_NUMBER;
    let bits = (number | FIRST_NUMBER).ilog2() - STEP_BITS;
    let doublings = (bits - FIRST_LENGTH_BITS) as usize;
    let segment = (doublings << STEP_BITS) + (number >> bits) - (1 << STEP_BITS);
    (segment, 1 << bits, number & ((1 << bits) - 1))
}

impl<T> Entries<T> {
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.len.0.load(Relaxed)
    }

    /// Where the entry at a place is, or will be. This does not read it.
    #[inline]
    pub(super) fn slot(&self, place: usize) -> Option<&OnceLock<T>> {
        let (segment, _, within) = locate(place);
        self.segments.get(segment)?.get()?.get(within)
    }

    #[inline]
    pub(crate) fn get(&self, place: usize) -> Option<&T> {
        self.slot(place)?.get()
    }

    pub(super) fn push(&self, entry: T, budget: &Budget) -> Result<usize> {
        let place = self.len.0.fetch_add(1, Relaxed);
        if place >= MOST {
            return Err(Error::limit("the number of positions in one search", MOST));
        }
        self.set(place, entry, budget).map(|()| place)
    }

    /// Puts an entry at a place that some such list has given out, unless one is there.
    pub(crate) fn set(&self, place: usize, entry: T, budget: &Budget) -> Result<()> {
        let (segment, length, within) = locate(place);
        let slots = match self.segments[segment].get() {
            Some(slots) => slots,
            None => {
                let slots = budget.defaults(length)?;
                self.segments[segment].get_or_init(|| slots)
            }
        };
        slots[within].get_or_init(|| entry);
        Ok(())
    }
}
