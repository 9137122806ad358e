//! The value of a row with no doubles, without search.

use cgt_core::{Budget, Dyadic, Player, Result, SignExpansion};

/// Left's face, then Right's.
pub(crate) type Domino = (u64, u64);

/// A domino whose branch is still being read. The branch runs up to the next smaller number.
struct Base {
    smallest: u64,
    owner: Player,
    /// The value of the dominoes between the base before and this one.
    before: SignExpansion,
}

impl Base {
    fn under(self, branch: SignExpansion) -> SignExpansion {
        SignExpansion::ordinal_sum(self.owner, self.before, branch)
    }
}

/// The value, or `None` if there is a double.
///
/// Splitting at the smallest number again and again makes the row's Cartesian tree. A stack folds
/// that tree in one pass, however deep it is.
pub(crate) fn value(dominoes: &[Domino], budget: &Budget) -> Result<Option<Dyadic>> {
    if dominoes.iter().any(|(left, right)| left == right) {
        return Ok(None);
    }
    let mut bases: Vec<Base> = Vec::new();
    for &(left, right) in dominoes {
        let smallest = left.min(right);
        let owner = if left < right { Player::Left } else { Player::Right };
        let still_open = bases.partition_point(|base| base.smallest <= smallest);
        let before = close(bases.drain(still_open..), budget)?;
        bases.push(Base { smallest, owner, before });
    }
    close(bases.into_iter(), budget)?.to_number().map(Some)
}

/// The value of these bases, each in the branch of the one before.
fn close(
    mut bases: impl DoubleEndedIterator<Item = Base>,
    budget: &Budget,
) -> Result<SignExpansion> {
    budget.check()?;
    bases.try_rfold(SignExpansion::default(), |branch, base| {
        budget.check().map(|()| base.under(branch))
    })
}
