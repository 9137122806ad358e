//! Ordinal sums.

use std::collections::BTreeSet;

use super::memo::Memo;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::{Game, keep_undominated};
use crate::number::Dyadic;
use crate::player::{ByPlayer, Player};

impl Game {
    /// The ordinal sum `{left|right} : branch`, in which a move in the base wipes out the branch.
    ///
    /// The result depends on the values of the base's options, and not just on its own value. So
    /// the base is given by its options.
    ///
    /// ```
    /// use cgt_core::{Budget, Game};
    ///
    /// let sum = Game::ordinal_sum(&[Game::ZERO], &[Game::ZERO], &Game::from(1), &Budget::unlimited())?;
    /// assert_eq!(sum, Game::UP + Game::STAR);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the budget runs out, or the result is past a [limit](crate::limits).
    pub fn ordinal_sum(
        left: &[Self],
        right: &[Self],
        branch: &Self,
        budget: &Budget,
    ) -> Result<Self> {
        if left.is_empty() && right.is_empty() {
            return Ok(branch.clone());
        }
        let mut options = ByPlayer { left: left.to_vec(), right: right.to_vec() };
        let heaps = common_heaps(&options);
        for player in Player::BOTH {
            // Numbers leave one bound. Any other list is pruned with each follower's options anyway.
            if heaps.is_none() && options[player].iter().all(Self::is_number) {
                keep_undominated(&mut options[player], player, budget)?;
            }
        }
        Base { options, heaps }.under(branch, &Memo::new(budget))
    }
}

struct Base {
    options: ByPlayer<Vec<Game>>,
    /// The options as Nim heaps, if the base is impartial.
    heaps: Option<BTreeSet<u32>>,
}

impl Base {
    fn under(&self, branch: &Game, memo: &Memo<'_, Game>) -> Result<Game> {
        if let Some((heaps, nim)) = self.heaps.as_ref().zip(branch.as_nimber()) {
            return excluded_heap(heaps, nim);
        }
        if let Some(number) = branch.as_number() {
            if let Some(ByPlayer { left, right }) = self.bounds() {
                return Dyadic::ordinal_sum(left, right, number).map(Game::from);
            }
            // Spare moves just add up for a player whose opponent cannot move in the base.
            let opponent = if number.is_negative() { Player::Left } else { Player::Right };
            if number.is_integer() && !number.is_zero() && self.options[opponent].is_empty() {
                return Ok(self.under(&Game::ZERO, memo)?.plus_number(number));
            }
        }
        memo.answer(branch, |branch| {
            let in_branch = memo.map_options(branch, |_, option| self.under(option, memo))?;
            let ByPlayer { left, right } = self.options.clone();
            let (left, right) =
                ([left, in_branch.left].concat(), [right, in_branch.right].concat());
            Game::try_from_options(left, right, memo.budget)
        })
    }

    /// The base's options, if they are numbers with Left's below Right's.
    fn bounds(&self) -> Option<ByPlayer<Option<&Dyadic>>> {
        let bounds = ByPlayer::try_from_fn(|player| match &self.options[player][..] {
            [] => Ok(None),
            [option] if option.is_number() => Ok(option.as_number()),
            _ => Err(()),
        });
        bounds.ok().filter(|bounds| bounds.left.zip(bounds.right).is_none_or(|(a, b)| a < b))
    }
}

fn common_heaps(options: &ByPlayer<Vec<Game>>) -> Option<BTreeSet<u32>> {
    let heaps = |player| options[player].iter().map(Game::as_nimber).collect::<Option<_>>();
    heaps(Player::Left).filter(|left| Some(left) == heaps(Player::Right).as_ref())
}

/// The mex rule, over and over: the heap that is left out after `rank` others have been.
fn excluded_heap(heaps: &BTreeSet<u32>, rank: u32) -> Result<Game> {
    let heap = heaps.iter().try_fold(rank, |heap, &taken| heap.checked_add((taken <= heap).into()));
    heap.map(Game::nimber).ok_or_else(|| Error::limit("the nimber", u32::MAX))
}
