//! Sets of squares of any size.

use smallvec::SmallVec;

use super::squares::{Bits, Squares};

/// The [`Squares`] of a board of any size.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Wide(
    /// The last word is not 0.
    SmallVec<[u64; 2]>,
);

impl Wide {
    pub(super) fn has(&self, place: u32) -> bool {
        self.word(place as usize / 64) >> (place % 64) & 1 == 1
    }

    pub(super) fn insert(&mut self, place: u32) {
        let word = place as usize / 64;
        if word >= self.0.len() {
            self.0.resize(word + 1, 0);
        }
        self.0[word] |= 1 << (place % 64);
    }

    /// Adds what [`Bits::flood`] reaches from `start` and is not here yet, and lists it in `found`.
    /// The time is linear in what is found, however the region winds.
    pub(super) fn add_region(
        &mut self,
        start: u32,
        joins: &[Self; 4],
        steps: [u32; 4],
        found: &mut Vec<u32>,
    ) {
        let mut visit = |place: u32, found: &mut Vec<u32>| {
            if !self.has(place) {
                self.insert(place);
                found.push(place);
            }
        };
        found.clear();
        visit(start, found);
        let mut next = 0;
        while let Some(&place) = found.get(next) {
            for (join, step) in joins.iter().zip(steps).filter(|(join, _)| !join.0.is_empty()) {
                if join.has(place) {
                    visit(place + step, found);
                }
                if place >= step && join.has(place - step) {
                    visit(place - step, found);
                }
            }
            next += 1;
        }
    }

    #[inline]
    fn word(&self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }

    #[inline]
    fn from_fn(len: usize, word: impl Fn(usize) -> u64) -> Self {
        let len = (0..len).rposition(|index| word(index) != 0).map_or(0, |last| last + 1);
        Self((0..len).map(word).collect())
    }

    #[inline]
    fn combined(&self, other: &Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        let len = self.0.len().max(other.0.len());
        Self::from_fn(len, |index| combine(self.word(index), other.word(index)))
    }
}

impl Squares for Wide {
    #[inline(never)]
    fn and(&self, other: &Self) -> Self {
        self.combined(other, |own, other| own & other)
    }

    #[inline(never)]
    fn or(&self, other: &Self) -> Self {
        self.combined(other, |own, other| own | other)
    }

    #[inline(never)]
    fn without(&self, other: &Self) -> Self {
        self.combined(other, |own, other| own & !other)
    }

    fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Bits for Wide {
    const CAPACITY: u32 = u32::MAX;

    fn single(place: u32) -> Self {
        let mut set = Self::default();
        set.insert(place);
        set
    }

    fn places(self) -> impl Iterator<Item = u32> {
        Places { set: self, start: 0 }
    }

    #[inline(never)]
    fn xor(&self, other: &Self) -> Self {
        self.combined(other, |own, other| own ^ other)
    }

    fn forward(&self, places: u32) -> Self {
        let (words, bits) = (places as usize / 64, places % 64);
        let earlier = |index: usize, by| index.checked_sub(by).map_or(0, |index| self.word(index));
        Self::from_fn(self.0.len() + words + 1, |index| {
            earlier(index, words) << bits | earlier(index, words + 1).unbounded_shr(64 - bits)
        })
    }

    fn backward(&self, places: u32) -> Self {
        let (words, bits) = (places as usize / 64, places % 64);
        Self::from_fn(self.0.len().saturating_sub(words), |index| {
            self.word(index + words) >> bits | self.word(index + words + 1).unbounded_shl(64 - bits)
        })
    }

    fn from_low_bits(bits: u128) -> Self {
        Self::from_fn(2, |index| u64::from_low_bits(bits >> (64 * index)))
    }

    fn low_bits(&self) -> u128 {
        u128::from(self.word(0)) | u128::from(self.word(1)) << 64
    }

    fn flood(&self, joins: &[Self; 4], steps: [u32; 4]) -> Self {
        let (mut region, mut found) = (Self::default(), Vec::new());
        self.clone().places().for_each(|start| region.add_region(start, joins, steps, &mut found));
        region
    }
}

/// A type of its own, so that the loop is compiled here and not with each game's rules.
struct Places {
    set: Wide,
    /// The first place of the word that is being read.
    start: u32,
}

impl Iterator for Places {
    type Item = u32;

    fn next(&mut self) -> Option<u32> {
        loop {
            let word = self.set.0.get_mut(self.start as usize / 64)?;
            if let Some(bit) = word.places().next() {
                *word ^= 1 << bit;
                return Some(self.start + bit);
            }
            self.start += 64;
        }
    }
}
