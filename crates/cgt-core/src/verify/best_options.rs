//! The undominated options of members and of their sums, which are the replies that matter.

use std::sync::OnceLock;

use crate::budget::Budget;
use crate::error::Result;
use crate::game::{Game, keep_undominated};
use crate::player::{ByPlayer, Player};

/// So few options are quicker to list again than to keep.
const FEW_OPTIONS: usize = 3;

type Kept = OnceLock<Box<[Game]>>;

/// Each member's undominated options, found when they are first needed. A family of small numbers
/// never needs them, and so spends no memory here.
pub(super) struct BestOptions {
    members: usize,
    kept: OnceLock<Vec<ByPlayer<Kept>>>,
}

impl BestOptions {
    pub(super) fn new(members: usize) -> Self {
        Self { members, kept: OnceLock::new() }
    }

    /// `all` gives the values of all the player's options in the member.
    pub(super) fn of_member(
        &self,
        index: usize,
        player: Player,
        all: &dyn Fn() -> Result<Vec<Game>>,
        budget: &Budget,
    ) -> Result<Vec<Game>> {
        if let Some(best) = self.kept.get().and_then(|kept| kept[index][player].get()) {
            return Ok(best.to_vec());
        }
        let mut options = all()?;
        let is_worth_keeping = options.len() > FEW_OPTIONS;
        keep_undominated(&mut options, player, budget)?;
        if is_worth_keeping {
            let kept = match self.kept.get() {
                Some(kept) => kept,
                None => {
                    let empty = budget.filled(ByPlayer::default(), self.members)?;
                    self.kept.get_or_init(|| empty)
                }
            };
            kept[index][player].get_or_init(|| options.as_slice().into());
        }
        Ok(options)
    }
}

/// The player's undominated options in a sum that is worth `whole`. Adding a game keeps the order,
/// so each comes from an undominated option of a part.
///
/// `parts` has each part's number and value, and `best` gives the options of the one at a place.
pub(super) fn of_sum(
    whole: &Game,
    parts: &[(usize, Game)],
    best: &dyn Fn(usize) -> Result<Vec<Game>>,
    player: Player,
    budget: &Budget,
) -> Result<Vec<Game>> {
    let mut distinct = Vec::from_iter(0..parts.len());
    distinct.sort_unstable_by_key(|&place| parts[place].0);
    distinct.dedup_by_key(|place| parts[*place].0);
    let mut options = Vec::new();
    for place in distinct {
        let (part, best) = (&parts[place].1, best(place)?);
        if best.is_empty() {
            continue;
        }
        // Taking a stored form away is far more work than adding up the other parts.
        let is_inline = |game: &Game| game.as_number_up_star().is_some();
        let rest = if part.is_number() || (is_inline(part) && is_inline(whole)) {
            whole.try_sub(part, budget)?
        } else {
            let others = parts[..place].iter().chain(&parts[place + 1..]);
            Game::try_sum(others.map(|(_, value)| Ok(value.clone())), budget)?
        };
        for option in best {
            budget.push(&mut options, rest.try_add(&option, budget)?)?;
        }
    }
    keep_undominated(&mut options, player, budget)?;
    Ok(options)
}
