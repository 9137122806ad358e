//! Sets of positions that are closed under moves, and numbered densely.

use std::fmt;
use std::io::Write;

use indexmap::IndexSet;

use super::{Position, for_each_component};
use crate::budget::Budget;
use crate::error::Result;
use crate::player::Player;

/// A set of positions that holds every component of every option of its members, numbered from 0.
/// A [`Domain`](crate::ruleset::Domain) has one for each size.
///
/// [`Followers`] makes one from any roots. Implement it where the number of a position is a matter
/// of arithmetic: the search then needs no hashing, and eight bytes a position. It is fastest when
/// options have lower numbers than the positions that they come from.
///
/// ```
/// use cgt_core::verify::Survey;
/// use cgt_core::{Budget, Family, Game};
///
/// /// The integers from 0, each of which has the one before as its only option.
/// struct Naturals(usize);
///
/// impl Family for Naturals {
///     type Position = Game;
///
///     fn count(&self) -> usize {
///         self.0
///     }
///
///     fn position(&self, index: usize) -> Game {
///         index.into()
///     }
///
///     fn index(&self, game: &Game) -> usize {
///         let integer = game.as_number().filter(|number| number.is_integer());
///         integer.and_then(|integer| integer.numerator().try_into().ok()).unwrap_or(usize::MAX)
///     }
/// }
///
/// let report = Survey::new(Naturals(100), &Budget::unlimited())?.report()?;
/// assert_eq!((report.positions(), report.pairs()), (100, 0));
/// # Ok::<(), cgt_core::Error>(())
/// ```
pub trait Family: Send + Sync + 'static {
    /// The type of the members.
    type Position: Position;

    /// How many members there are.
    fn count(&self) -> usize;

    /// The member with this number, which is below [`count`](Self::count).
    fn position(&self, index: usize) -> Self::Position;

    /// The number of a member. Any other position should get [`count`](Self::count) or more.
    fn index(&self, position: &Self::Position) -> usize;

    /// Whether a position to which [`index`](Self::index) gave this member's number is that member.
    /// It is asked at each lookup, so a slip in the numbering is an error and never a wrong value.
    ///
    /// Override it to accept a position with the member's game tree, such as its mirror image, or
    /// to save the comparison where tests show that the numbering is exact.
    #[inline]
    fn is_member_at(&self, index: usize, position: &Self::Position) -> bool {
        self.position(index) == *position
    }

    /// Folds a member's [options](Position::options). Override it where one position can be changed
    /// into each option in turn for less than it costs to make them all.
    #[inline]
    fn fold_options<T>(
        &self,
        member: &Self::Position,
        player: Player,
        start: T,
        mut step: impl FnMut(T, &Self::Position) -> T,
    ) -> T {
        member.options(player).fold(start, |so_far, option| step(so_far, &option))
    }

    /// The member in this row of a table.
    fn listed(&self, row: usize) -> Self::Position {
        self.position(row)
    }

    /// Appends a member as it prints, in UTF-8. Formatting costs more than the search of a row does,
    /// so a family of rows has its own way.
    fn spell(&self, member: &Self::Position, text: &mut Vec<u8>) {
        write!(text, "{member}").expect("a position can be printed");
    }

    /// The starting positions that are sums of several members, and so are no members themselves.
    fn sums(&self) -> &[Self::Position] {
        &[]
    }
}

/// The components of some roots and of all their followers: the roots' first, in the order given.
///
/// Mirror images count as distinct, since [`Position::representative`] is not used.
pub struct Followers<P> {
    members: IndexSet<P, ahash::RandomState>,
    sums: Vec<P>,
}

impl<P: Position> Followers<P> {
    /// Finds every position that can be reached, by any player's moves in any order.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn of(roots: impl IntoIterator<Item = P>, budget: &Budget) -> Result<Self> {
        budget.begin("found", None);
        let mut followers = Self { members: IndexSet::default(), sums: Vec::new() };
        for root in roots {
            if root.components().is_some_and(|mut parts| parts.nth(1).is_some()) {
                budget.push(&mut followers.sums, root.clone())?;
            }
            followers.insert(root, budget)?;
        }
        let mut next = 0;
        while let Some(position) = followers.members.get_index(next).cloned() {
            for player in Player::BOTH {
                let mut options = position.options_within(player, budget);
                options.try_for_each(|option| followers.insert(option?, budget))?;
            }
            next += 1;
        }
        Ok(followers)
    }

    fn insert(&mut self, position: P, budget: &Budget) -> Result<()> {
        for_each_component(position, |component| {
            if self.members.len() == self.members.capacity() {
                // The entries grow in place, but the table of their places is built anew.
                budget.check_room(self.members.len() * 3 * size_of::<usize>())?;
                self.members.try_reserve(1).map_err(|_| budget.allocation_failed())?;
            }
            if self.members.insert(component) {
                budget.advance(1);
            }
            budget.check()
        })
    }
}

impl<P: Position> Family for Followers<P> {
    type Position = P;

    fn count(&self) -> usize {
        self.members.len()
    }

    fn position(&self, index: usize) -> P {
        self.members[index].clone()
    }

    #[inline]
    fn index(&self, position: &P) -> usize {
        self.members.get_index_of(position).unwrap_or(usize::MAX)
    }

    #[inline]
    fn is_member_at(&self, _: usize, _: &P) -> bool {
        true
    }

    fn sums(&self) -> &[P] {
        &self.sums
    }
}

impl<P> fmt::Debug for Followers<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Followers").field("count", &self.members.len()).finish_non_exhaustive()
    }
}
