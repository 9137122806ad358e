//! A value in one word: its centre, its spread, and the code of its shape.

use std::ops::{Bound, Neg};

use crate::game::algebra::{Number, Shape, Value};
use crate::game::up_star::UpStar;
use crate::number::Dyadic;

/// The binary places of a centre or a spread in a word.
const PLACES: u32 = 10;

pub(super) const CODE_BITS: u32 = 27;
pub(super) const SPREAD_BITS: u32 = 16;
const CENTRE_BITS: u32 = 64 - SPREAD_BITS - CODE_BITS - Word::SPARE_BITS;

/// After its lowest bit, the code of ups plus a nimber has this many for the nimber.
const NIM_BITS: u32 = 16;
const UPS_BITS: u32 = CODE_BITS - NIM_BITS - 1;

/// A number with one place more than a word has. So the mean of two numbers from words is exact, and
/// so is the simplest between them. The algebra adds only a few such numbers before it drops the
/// result or packs it, so none overflows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Short(i32);

impl Short {
    /// `None` unless the number fits the centre of a word.
    pub(super) fn of(number: &Dyadic) -> Option<Self> {
        Self::in_word(i64::try_from(number.to_scaled(PLACES)?).ok()?)
    }

    #[inline]
    fn in_word(scaled: i64) -> Option<Self> {
        let scaled = i32::try_from(scaled).ok()?;
        (scaled.unsigned_abs() < 1 << (CENTRE_BITS - 1)).then_some(Self(scaled << 1))
    }

    /// The number times `2^PLACES`. It is made from those in words, and is not negative.
    #[inline]
    pub(super) fn bits(self) -> u64 {
        assert!(self.0 >= 0 && self.0 % 2 == 0);
        (self.0.cast_unsigned() >> 1).into()
    }

    pub(super) fn exact(self) -> Dyadic {
        Dyadic::from_short::<{ PLACES + 1 }>(self.0.into())
    }
}

impl Neg for Short {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Number for Short {
    const ZERO: Self = Self(0);

    #[inline]
    fn plus(&self, other: &Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline]
    fn minus(&self, other: &Self) -> Self {
        Self(self.0 - other.0)
    }

    #[inline]
    fn half(&self) -> Self {
        assert!(self.0 % 2 == 0, "only numbers from words are halved");
        Self(self.0 / 2)
    }

    fn simplest_in(low: Bound<&Self>, high: Bound<&Self>) -> Option<Self> {
        let [low, high] = [low, high].map(|bound| bound.map(|end| end.exact()));
        let scaled = Dyadic::simplest_in(low.as_ref(), high.as_ref())?.to_scaled(PLACES + 1);
        Some(Self(scaled.and_then(|it| it.try_into().ok()).expect("it is close to its bounds")))
    }
}

/// A shape in an arena. It carries its spread, so most comparisons read no memory.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Packed {
    /// Odd for a node, whose place in the arena follows. Even for ups plus a nimber.
    pub(super) code: u32,
    pub(super) spread: Short,
}

impl Packed {
    pub(super) const MOST_NODES: usize = 1 << (CODE_BITS - 1);

    #[inline]
    pub(super) fn node(place: usize, spread: Short) -> Option<Self> {
        let code = u32::try_from(place).ok().filter(|_| place < Self::MOST_NODES)? << 1 | 1;
        Some(Self { code, spread })
    }

    #[inline]
    pub(super) fn inline(up_star: UpStar) -> Option<Self> {
        let (ups, nim) = (up_star.ups(), up_star.nim());
        let code = (ups.cast_unsigned() << NIM_BITS | nim) << 1 & ((1 << CODE_BITS) - 1);
        let fits = ups.unsigned_abs() < 1 << (UPS_BITS - 1) && nim < 1 << NIM_BITS;
        fits.then_some(Self { code, spread: Short::ZERO })
    }

    /// Where a node is in its arena.
    #[inline]
    pub(super) fn place(self) -> usize {
        (self.code >> 1) as usize
    }
}

impl Shape for Packed {
    type Number = Short;

    const ZERO: Self = Self { code: 0, spread: Short::ZERO };

    #[inline]
    fn up_star(&self) -> Option<UpStar> {
        let ups = (self.code << (32 - CODE_BITS)).cast_signed() >> (32 - UPS_BITS);
        let nim = self.code >> 1 & ((1 << NIM_BITS) - 1);
        (self.code & 1 == 0).then(|| UpStar::small(ups as i16, nim))
    }

    #[inline]
    fn spread(&self) -> &Short {
        &self.spread
    }
}

/// A value whose shape is in some [`Arena`](super::Arena). Its centre is below 256 in size and its
/// spread below 64, and both have denominators up to 1024.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Word(i64);

impl Word {
    /// So many of the lowest bits are 0, for whoever holds the word to use.
    pub(crate) const SPARE_BITS: u32 = 2;

    #[inline]
    pub(super) fn of(value: &Value<Packed>) -> Option<Self> {
        let (Short(centre), Short(spread)) = (value.number, value.shape.spread);
        let fits = (centre | spread) & 1 == 0
            && centre.unsigned_abs() < 1 << CENTRE_BITS
            && spread < 2 << SPREAD_BITS;
        let stops = i64::from(centre >> 1) << SPREAD_BITS | i64::from(spread >> 1);
        fits.then_some(Self((stops << CODE_BITS | i64::from(value.shape.code)) << Self::SPARE_BITS))
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "each field fits in 32 bits")]
    pub(super) fn value(self) -> Value<Packed> {
        let code = (self.0 >> Self::SPARE_BITS) as u32 & ((1 << CODE_BITS) - 1);
        let spread = (self.0 >> (Self::SPARE_BITS + CODE_BITS)) as i32 & ((1 << SPREAD_BITS) - 1);
        let centre = (self.0 >> (64 - CENTRE_BITS)) as i32;
        Value { number: Short(centre << 1), shape: Packed { code, spread: Short(spread << 1) } }
    }

    /// The number `scaled / 2^places`, if it fits. `places` is more than a word has.
    #[inline]
    pub(crate) fn of_scaled(scaled: i64, places: u32) -> Option<Self> {
        let shift = places - PLACES;
        let fits = scaled.trailing_zeros() >= shift && Short::in_word(scaled >> shift).is_some();
        fits.then_some(Self(scaled >> shift << (64 - CENTRE_BITS)))
    }

    /// The value times `2^places`, if it is a number.
    #[inline]
    pub(crate) fn to_scaled(self, places: u32) -> Option<i64> {
        (self.0 << CENTRE_BITS == 0).then_some(self.0 >> (64 - CENTRE_BITS) << (places - PLACES))
    }

    #[inline]
    pub(crate) fn from_bits(bits: i64) -> Self {
        Self(bits >> Self::SPARE_BITS << Self::SPARE_BITS)
    }

    #[inline]
    pub(crate) fn to_bits(self) -> i64 {
        self.0
    }
}
