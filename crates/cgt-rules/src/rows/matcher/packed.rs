//! Matches in a row that fits in a word. A set of places is the low bits of their cells.

use cgt_core::kit::{Packed, Row};

use super::pattern::{Output, Pattern};
use crate::rows::{Cells, Map};

/// The most kinds of cell.
pub(crate) const KINDS: usize = 3;

/// The most runs in a move. Every match is tried, and with these there are at most a few thousand.
pub(crate) const RUNS: usize = 4;

const BITS: usize = 2;
const CELL: u64 = (1 << BITS) - 1;
const EVERY_PLACE: u64 = u64::MAX / CELL;

/// The distinct rows that these moves give, in the order that a long row gives them. No move may
/// lengthen a row, and the row must be one part.
pub(crate) fn options(patterns: &[(usize, Pattern)], row: Packed<BITS>) -> Vec<u64> {
    let can_repeat = !matches!(patterns, [(_, only)] if only.shows_where_it_matched());
    let mut found = Found { rows: Vec::with_capacity(128), hashes: [0; 32], can_repeat };
    for (_, pattern) in patterns {
        Matcher::new(pattern, row).find_all(&mut found);
    }
    found.rows
}

/// The first part of a sum and the rest, unless the row is one part.
#[inline]
pub(crate) fn first_part(row: Packed<BITS>) -> Option<(Packed<BITS>, Packed<BITS>)> {
    let bits = row.to_bits();
    let len = (!(bits | bits >> 1) & EVERY_PLACE).trailing_zeros() as usize / BITS;
    (bits >> (len * BITS) != 0).then(|| (row.prefix(len), row.suffix(len + 1)))
}

struct Found {
    rows: Vec<u64>,
    /// A bit for the hash of each row, which shows most new ones to be new.
    hashes: [u64; 32],
    /// Whether two matches can give one row.
    can_repeat: bool,
}

impl Found {
    #[inline]
    fn extend(&mut self, rows: impl Iterator<Item = u64>) {
        if self.can_repeat { rows.for_each(|row| self.add(row)) } else { self.rows.extend(rows) }
    }

    #[inline]
    fn add(&mut self, row: u64) {
        let hash = row.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 53;
        let (word, bit) = (&mut self.hashes[(hash / 64) as usize], 1 << (hash % 64));
        if *word & bit == 0 || !self.rows.contains(&row) {
            *word |= bit;
            self.rows.push(row);
        }
    }
}

struct Matcher<'a> {
    pattern: &'a Pattern,
    row: u64,
    len: usize,
    /// For each run, the places that it cannot go on over.
    stops: [u64; RUNS],
    /// For each run, the places from which the single cells after it match.
    tails: [u64; RUNS],
    /// 0, and then where each run ends.
    ends: [usize; RUNS + 1],
}

impl<'a> Matcher<'a> {
    fn new(pattern: &'a Pattern, row: Packed<BITS>) -> Self {
        let (stops, tails, ends) = Default::default();
        Self { pattern, row: row.to_bits(), len: row.len(), stops, tails, ends }
    }

    fn find_all(&mut self, found: &mut Found) {
        if self.starts_of(&self.pattern.head) & 1 == 0 {
            return;
        }
        let Some(last) = self.pattern.runs.len().checked_sub(1) else {
            if self.pattern.head.len() == self.len {
                found.add(self.output());
            }
            return;
        };
        for (index, run) in self.pattern.runs.iter().enumerate() {
            self.stops[index] = !self.places_of(run.cells) & EVERY_PLACE;
            self.tails[index] = self.starts_of(&run.tail);
        }
        let Some(end) = self.len.checked_sub(self.pattern.runs[last].tail.len()) else { return };
        self.tails[last] &= 1 << (end * BITS);
        self.ends[last + 1] = end;
        if last == 0 {
            if self.possible_ends(0) != 0 {
                found.add(self.output());
            }
            return;
        }
        if self.tails[..=last].contains(&0) {
            return;
        }
        // The last run starts past the last cell that would stop it, and no later than it ends.
        let stops = self.stops[last] & ((1 << (end * BITS)) - 1);
        let earliest = stops.checked_ilog2().map_or(0, |bit| bit as usize + BITS);
        let starts = u64::MAX << earliest & ((2 << (end * BITS)) - 1);
        self.tails[last - 1] &= starts >> (self.pattern.runs[last].lead * BITS);
        match &self.pattern.flips {
            Some(flips) => {
                let row = self.row ^ flips[0] ^ flips[last + 1] << (end * BITS);
                self.flip_each(0, row, flips, found);
            }
            None => self.choose_end(0, found),
        }
    }

    /// Tries each end for a run other than the last, which can end at only one place.
    fn choose_end(&mut self, run: usize, found: &mut Found) {
        for bit in set_bits(self.possible_ends(run)) {
            self.ends[run + 1] = bit / BITS;
            if run + 2 < self.pattern.runs.len() {
                self.choose_end(run + 1, found);
            } else {
                found.add(self.output());
            }
        }
    }

    /// As `choose_end`, for a move that only flips bits. `row` has those of the other runs flipped.
    fn flip_each(&mut self, run: usize, row: u64, flips: &[u64], found: &mut Found) {
        let (bits, flipped) = (set_bits(self.possible_ends(run)), flips[run + 1]);
        if run + 2 == self.pattern.runs.len() {
            return found.extend(bits.map(|bit| row ^ flipped << bit));
        }
        for bit in bits {
            self.ends[run + 1] = bit / BITS;
            self.flip_each(run + 1, row ^ flipped << bit, flips, found);
        }
    }

    #[inline]
    fn possible_ends(&self, run: usize) -> u64 {
        let from_start = u64::MAX << ((self.ends[run] + self.pattern.runs[run].lead) * BITS);
        // The place past the row's end stops every run, so there is a first stop.
        let stops = self.stops[run] & from_start;
        self.tails[run] & from_start & (stops ^ (stops - 1))
    }

    fn places_of(&self, cells: Cells) -> u64 {
        let (low, high) = (self.row & EVERY_PLACE, self.row >> 1 & EVERY_PLACE);
        let kinds = (1..).zip([low & !high, high & !low, low & high]);
        kinds.filter(|&(cell, _)| cells.has(cell)).fold(0, |all, (_, places)| all | places)
    }

    fn starts_of(&self, singles: &[Cells]) -> u64 {
        let before = |later: u64, &cells| self.places_of(cells) & later >> BITS;
        singles.iter().rfold(EVERY_PLACE, before)
    }

    #[inline(always)]
    fn output(&self) -> u64 {
        let (mut row, mut filled) = (0, 0);
        for Output { starts_part, from, to, map, packed, .. } in &self.pattern.output {
            if *starts_part && row != 0 {
                filled = (Packed::<BITS>::from_bits(row).len() + 1) * BITS;
            }
            let (from, to) = (from.place(&self.ends) * BITS, to.place(&self.ends) * BITS);
            let span = (self.row & ((1 << to) - 1)) >> from;
            row |= map.as_ref().map_or(span, |map| mapped(span, map)) << filled;
            filled += to - from;
            row |= packed.to_bits() << filled;
            filled += packed.len() * BITS;
        }
        row
    }
}

#[inline]
fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then_some(word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

#[inline(never)]
fn mapped(cells: u64, map: &Map) -> u64 {
    let row = Packed::<BITS>::from_bits(cells);
    row.cells().rfold(0, |later, cell| later << BITS | u64::from(map.of(cell)))
}
