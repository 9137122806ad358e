//! All pairs up to a size, numbered by arithmetic.

use std::marker::PhantomData;

use super::{PairNotation, PairPosition, PairRules};
use crate::error::{Error, Result};
use crate::kit::{SumPosition, SumRules};
use crate::position::{Family, Position};
use crate::ruleset::{Domain, DomainBuilder};

/// Every pair with both entries up to a size, row by row. `P` is a [`PairPosition`], or a
/// [`SumPosition`] whose pieces are pairs.
#[derive(Debug)]
pub struct PairFamily<P> {
    size: u64,
    count: usize,
    members: PhantomData<P>,
}

/// A position that can be a single pair.
pub trait Member: Position + From<PairPosition<Self::Notation>> {
    /// How the pair is written.
    type Notation: PairNotation;

    /// The entries, if this is a single pair.
    fn single(&self) -> Option<(u64, u64)>;
}

impl<Rules: PairRules> Member for PairPosition<Rules> {
    type Notation = Rules;

    #[inline]
    fn single(&self) -> Option<(u64, u64)> {
        Some(self.entries)
    }
}

impl<Rules> Member for SumPosition<Rules>
where
    Rules: PairNotation + SumRules<Piece = PairPosition<Rules>> + Default,
{
    type Notation = Rules;

    #[inline]
    fn single(&self) -> Option<(u64, u64)> {
        if let [pair] = self.pieces() { Some(pair.entries) } else { None }
    }
}

impl<Rules> From<PairPosition<Rules>> for SumPosition<Rules>
where
    Rules: SumRules<Piece = PairPosition<Rules>> + Default,
{
    #[inline]
    fn from(pair: PairPosition<Rules>) -> Self {
        Self::new(Rules::default(), pair)
    }
}

impl<P: Member> PairFamily<P> {
    /// Starts a domain of these families, whose tables are grids. The arguments are those of
    /// [`Domain::builder`].
    pub fn domain(
        name: &'static str,
        description: &'static str,
        default_size: usize,
    ) -> DomainBuilder<Self> {
        let (row, column) = P::Notation::LETTERS;
        let domain = Domain::builder(name, description, default_size, |size, _| Self::new(size));
        domain.grid(row, column, |member| member.single().unwrap_or_default())
    }

    fn new(size: usize) -> Result<Self> {
        let too_many = || Error::limit(format_args!("the size {size}"), usize::MAX.isqrt());
        let square = size.checked_mul(size).ok_or_else(too_many)?;
        let count = if P::Notation::FAMILY_IS_DESCENDING { (square + size) / 2 } else { square };
        Ok(Self { size: size as u64, count, members: PhantomData })
    }

    /// How many pairs stand in the first `rows` rows.
    #[inline]
    fn in_rows(&self, rows: u64) -> u64 {
        if P::Notation::FAMILY_IS_DESCENDING { rows * (rows + 1) / 2 } else { rows * self.size }
    }
}

impl<P: Member> Family for PairFamily<P> {
    type Position = P;

    fn count(&self) -> usize {
        self.count
    }

    #[inline]
    fn position(&self, index: usize) -> P {
        let index = index as u64;
        let rows_above = if P::Notation::FAMILY_IS_DESCENDING {
            let rows = (2 * index).isqrt();
            rows - u64::from(self.in_rows(rows) > index)
        } else {
            index / self.size
        };
        PairPosition::unchecked((rows_above + 1, index - self.in_rows(rows_above) + 1)).into()
    }

    #[inline]
    fn index(&self, position: &P) -> usize {
        let entries = 1..=self.size;
        position
            .single()
            .filter(|(row, column)| entries.contains(row) && entries.contains(column))
            .filter(|(row, column)| column <= row || !P::Notation::FAMILY_IS_DESCENDING)
            .and_then(|(row, column)| usize::try_from(self.in_rows(row - 1) + column - 1).ok())
            .unwrap_or(usize::MAX)
    }

    #[inline]
    fn is_member_at(&self, _: usize, _: &P) -> bool {
        true
    }
}
