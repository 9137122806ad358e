//! Sets of small numbers, a bit for each.

use smallvec::{SmallVec, smallvec};

/// A set of numbers below some bound. Sets that are combined must have the same bound.
pub(super) struct Bits(SmallVec<[u64; 4]>);

impl Bits {
    pub(super) fn new(bound: usize, members: impl IntoIterator<Item = usize>) -> Self {
        let mut bits = Self(smallvec![0; bound.div_ceil(64)]);
        members.into_iter().for_each(|member| bits.insert(member));
        bits
    }

    pub(super) fn insert(&mut self, member: usize) {
        self.0[member / 64] |= 1 << (member % 64);
    }

    pub(super) fn contains(&self, member: usize) -> bool {
        self.0[member / 64] >> (member % 64) & 1 == 1
    }

    pub(super) fn insert_all(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own |= other);
    }

    pub(super) fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(own, other)| own & other != 0)
    }
}
