//! Sets of small numbers. Where two differ in length, the shorter one decides.

#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::numbers) struct Bits(Vec<u64>);

impl Bits {
    pub(super) fn from_fn(len: usize, mut has: impl FnMut(usize) -> bool) -> Self {
        let mut bits = Self(vec![0; len.div_ceil(64)]);
        (0..len).filter(|&place| has(place)).for_each(|place| bits.set(place, true));
        bits
    }

    pub(super) fn words(&self) -> usize {
        self.0.len()
    }

    pub(super) fn has(&self, place: usize) -> bool {
        self.0[place / 64] >> (place % 64) & 1 == 1
    }

    pub(super) fn set(&mut self, place: usize, is_in: bool) {
        let word = &mut self.0[place / 64];
        *word = *word & !(1 << (place % 64)) | u64::from(is_in) << (place % 64);
    }

    pub(super) fn and(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(x, y)| x & y).collect())
    }

    pub(super) fn insert_all(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, more)| *own |= more);
    }

    pub(super) fn remove_all(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, gone)| *own &= !gone);
    }

    pub(super) fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub(super) fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(x, y)| x & y != 0)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().flat_map(|(place, &word)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            rests
                .take_while(|&rest| rest != 0)
                .map(move |rest| place * 64 + rest.trailing_zeros() as usize)
        })
    }
}
