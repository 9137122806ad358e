//! Sets of squares, as bits.
//!
//! A square's place is `row * stride + column`. The stride is one more than the width, and the
//! spare column is always blocked, so no step wraps round from one row to the next.

use std::fmt::Debug;
use std::hash::Hash;
use std::iter;

/// A set of the squares of one [`Board`](super::Board): a word, two words, or a
/// [`Wide`](super::Wide) set. The default is the empty set. The trait is sealed.
///
/// [`GridRules`](super::GridRules) has an example.
pub trait Squares: Clone + Default + Debug + Eq + Hash + Send + Sync + 'static + Bits {
    /// The squares that are in both sets.
    #[must_use]
    fn and(&self, other: &Self) -> Self;

    /// The squares that are in either set.
    #[must_use]
    fn or(&self, other: &Self) -> Self;

    /// The squares that are in this set and not in the other.
    #[must_use]
    fn without(&self, other: &Self) -> Self;

    /// How many squares there are.
    fn count(&self) -> u32;

    /// The same, for sums and differences of counts.
    #[inline]
    fn tally(&self) -> i32 {
        self.count().cast_signed()
    }

    /// Whether there is no square.
    #[inline]
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Each square as a set of its own, in reading order.
    #[inline]
    fn singles(self) -> impl Iterator<Item = Self> {
        self.places().map(Self::single)
    }
}

/// What only the kit does with a set. Bits that are shifted out of a word are lost.
pub trait Bits: Sized {
    /// How many places there is room for.
    const CAPACITY: u32;

    fn single(place: u32) -> Self;
    fn places(self) -> impl Iterator<Item = u32>;
    fn xor(&self, other: &Self) -> Self;
    fn forward(&self, places: u32) -> Self;
    fn backward(&self, places: u32) -> Self;
    fn from_low_bits(bits: u128) -> Self;
    fn low_bits(&self) -> u128;

    /// The squares that are reached from these, where `joins[i]` holds each square that is joined
    /// to the one `steps[i]` places on.
    fn flood(&self, joins: &[Self; 4], steps: [u32; 4]) -> Self;
}

/// A set in one or two machine words.
pub(super) trait Word: Squares + Copy + Ord {
    /// The first place. The set must not be empty.
    fn first(self) -> u32;
    /// The last place. The set must not be empty.
    fn last(self) -> u32;
    /// The first `places` places, of which there is at least one.
    fn below(places: u32) -> Self;
    /// The first place, and each that is a multiple of `step` after it.
    fn every(step: u32) -> Self;
    fn reversed(self) -> Self;
    /// The product as numbers, less what overflows.
    fn times(self, other: Self) -> Self;
    /// As [`forward`](Bits::forward), but faster, for fewer places than there are.
    fn later(self, places: u32) -> Self;
    /// As [`backward`](Bits::backward), but faster, for fewer places than there are.
    fn earlier(self, places: u32) -> Self;
}

macro_rules! words {
    ($($word:ty),*) => {$(
        impl Squares for $word {
            #[inline]
            fn and(&self, other: &Self) -> Self {
                self & other
            }

            #[inline]
            fn or(&self, other: &Self) -> Self {
                self | other
            }

            #[inline]
            fn without(&self, other: &Self) -> Self {
                self & !other
            }

            #[inline]
            fn count(&self) -> u32 {
                self.count_ones()
            }
        }

        impl Bits for $word {
            const CAPACITY: u32 = Self::BITS;

            #[inline]
            fn single(place: u32) -> Self {
                Self::unbounded_shl(1, place)
            }

            #[inline]
            fn places(mut self) -> impl Iterator<Item = u32> {
                iter::from_fn(move || {
                    let place = (self != 0).then(|| self.trailing_zeros())?;
                    self &= self - 1;
                    Some(place)
                })
            }

            #[inline]
            fn xor(&self, other: &Self) -> Self {
                self ^ other
            }

            #[inline]
            fn forward(&self, places: u32) -> Self {
                self.unbounded_shl(places)
            }

            #[inline]
            fn backward(&self, places: u32) -> Self {
                self.unbounded_shr(places)
            }

            #[inline]
            #[allow(clippy::cast_possible_truncation, reason = "only the low bits are wanted")]
            fn from_low_bits(bits: u128) -> Self {
                bits as Self
            }

            #[inline]
            fn low_bits(&self) -> u128 {
                u128::from(*self)
            }

            #[inline(always)]
            fn flood(&self, joins: &[Self; 4], steps: [u32; 4]) -> Self {
                // A step that is too long for the word joins nothing, so it may wrap.
                let across = |region: Self, join: Self, step: u32| {
                    (region & join).wrapping_shl(step) | region.wrapping_shr(step) & join
                };
                let twice = |line: usize| joins[line] & joins[line].wrapping_shr(steps[line]);
                let (two_east, two_south) = (twice(0), twice(1));
                let has_diagonals = joins[2] | joins[3] != 0;
                let (mut region, mut grown) = (0, *self);
                while grown != region {
                    region = grown;
                    // A carry runs to the end of a row's joins at once.
                    grown |= joins[0].wrapping_add(grown & joins[0]) ^ joins[0]
                        | grown >> 1 & joins[0]
                        | grown >> 2 & two_east;
                    grown |= across(grown, joins[1], steps[1]) | across(grown, two_south, 2 * steps[1]);
                    if has_diagonals {
                        grown |= across(grown, joins[2], steps[2]) | across(grown, joins[3], steps[3]);
                    }
                }
                region
            }
        }

        impl Word for $word {
            #[inline]
            fn first(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline]
            fn last(self) -> u32 {
                Self::BITS - 1 - self.leading_zeros()
            }

            #[inline]
            fn below(places: u32) -> Self {
                Self::MAX >> Self::BITS.saturating_sub(places)
            }

            #[inline]
            fn every(step: u32) -> Self {
                const COMBS: [$word; 128] = {
                    let (mut combs, mut step) = ([1; 128], 1);
                    while step < <$word>::BITS {
                        let mut place = step;
                        while place < <$word>::BITS {
                            combs[step as usize] |= 1 << place;
                            place += step;
                        }
                        step += 1;
                    }
                    combs
                };
                COMBS.get(step as usize).copied().unwrap_or(1)
            }

            #[inline]
            fn reversed(self) -> Self {
                self.reverse_bits()
            }

            #[inline]
            fn times(self, other: Self) -> Self {
                self.wrapping_mul(other)
            }

            #[inline]
            fn later(self, places: u32) -> Self {
                self << places
            }

            #[inline]
            fn earlier(self, places: u32) -> Self {
                self >> places
            }
        }
    )*};
}

words!(u64, u128);
