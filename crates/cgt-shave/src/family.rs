//! All rows up to a length, numbered by arithmetic.

use std::iter;

use cgt_core::{Error, Family, Result};

use crate::formula::Domino;
use crate::position::Shave;

/// Every row of some kinds of domino. A row's number has its dominoes as digits that run from 1,
/// the first domino highest, so shorter rows come first and every move lowers the number.
pub(crate) struct Rows {
    kinds: Vec<Domino>,
    count: usize,
}

impl Rows {
    pub(crate) fn new(len: usize, kinds: impl Iterator<Item = Domino>) -> Result<Self> {
        let kinds: Vec<Domino> = kinds.collect();
        let count = (0..len)
            .try_fold(1_usize, |shorter, _| shorter.checked_mul(kinds.len())?.checked_add(1))
            .ok_or_else(|| Error::limit("the number of positions", usize::MAX))?;
        Ok(Self { kinds, count })
    }
}

impl Family for Rows {
    type Position = Shave;

    fn count(&self) -> usize {
        self.count
    }

    fn position(&self, mut index: usize) -> Shave {
        let from_last: Vec<Domino> = iter::from_fn(|| {
            let digits = index.checked_sub(1)?;
            index = digits / self.kinds.len();
            Some(self.kinds[digits % self.kinds.len()])
        })
        .collect();
        from_last.into_iter().rev().collect()
    }

    fn index(&self, row: &Shave) -> usize {
        let index = row.dominoes().iter().try_fold(0_usize, |index, domino| {
            let digit = self.kinds.iter().position(|kind| kind == domino)? + 1;
            index.checked_mul(self.kinds.len())?.checked_add(digit)
        });
        index.unwrap_or(usize::MAX)
    }

    #[inline]
    fn is_member_at(&self, _: usize, _: &Shave) -> bool {
        true
    }
}
