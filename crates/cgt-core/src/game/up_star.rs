//! Ups plus a nimber: the infinitesimals that need no store.

use crate::error::{Error, Result};
use crate::limits;
use crate::player::Player;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct UpStar {
    ups: i32,
    nim: u32,
}

impl UpStar {
    pub(super) const ZERO: Self = Self::nimber(0);
    pub(super) const UP: Self = Self { ups: 1, nim: 0 };

    pub(super) const fn nimber(nim: u32) -> Self {
        Self { ups: 0, nim }
    }

    #[inline]
    pub(super) fn small(ups: i16, nim: u32) -> Self {
        Self { ups: ups.into(), nim }
    }

    #[inline]
    pub(super) fn new(ups: i64, nim: u32) -> Result<Self> {
        match i32::try_from(ups) {
            Ok(ups) if ups.unsigned_abs() <= limits::UPS => Ok(Self { ups, nim }),
            _ => Err(Error::limit("the number of ups", limits::UPS)),
        }
    }

    #[inline]
    pub(super) fn ups(self) -> i32 {
        self.ups
    }

    #[inline]
    pub(super) fn nim(self) -> u32 {
        self.nim
    }

    /// 63 bits that tell any two apart.
    pub(super) fn bits(self) -> u64 {
        u64::from(limits::UPS.wrapping_add_signed(self.ups)) << 32 | u64::from(self.nim)
    }

    pub(super) fn plus(self, other: Self) -> Result<Self> {
        Self::new(i64::from(self.ups) + i64::from(other.ups), self.nim ^ other.nim)
    }

    pub(super) fn negated(self) -> Self {
        Self { ups: -self.ups, ..self }
    }

    /// Any positive number of ups beats any nimber, except that `^` is confused with `*`.
    #[inline]
    pub(super) fn at_least(self, other: Self) -> bool {
        match self.ups - other.ups {
            ..0 => false,
            0 => self.nim == other.nim,
            1 => self.nim ^ other.nim != 1,
            2.. => true,
        }
    }

    /// The canonical options: `*n = {0,…,*(n-1)|0,…,*(n-1)}`, `^* = {0,*|0}`, and with any other
    /// positive number of ups `G = {0|G + v*}`.
    #[inline]
    pub(super) fn options(self, player: Player) -> impl Iterator<Item = Self> {
        let (ups, nims) = match (player.signed(self.ups), self.nim) {
            (0, nim) => (0, 0..nim.into()),
            (1, 1) => (0, 0..2),
            (1.., _) | (-1, 1) => (0, 0..1),
            (_, nim) => (self.ups + player.signed(1), u64::from(nim ^ 1)..u64::from(nim ^ 1) + 1),
        };
        nims.filter_map(move |nim: u64| Some(Self { ups, nim: nim.try_into().ok()? }))
    }

    /// The one that has exactly these options, each list in order, if any has.
    pub(super) fn with_options(left: &[Self], right: &[Self]) -> Result<Option<Self>> {
        let has_options = |candidate: &Self| {
            candidate.options(Player::Left).eq(left.iter().copied())
                && candidate.options(Player::Right).eq(right.iter().copied())
        };
        let mut candidate = u32::try_from(left.len()).ok().map(Self::nimber).filter(has_options);
        for player in Player::BOTH {
            if let (None, ([Self::ZERO, ..], [reply])) = (candidate, player.orient(left, right))
                && player.signed(reply.ups) >= 0
            {
                candidate =
                    Some(reply.plus(Self { ups: player.signed(1), nim: 1 })?).filter(has_options);
            }
        }
        Ok(candidate)
    }
}
