//! Order by its definition alone. The core's order takes shortcuts that rest on these very theorems.

use ahash::AHashMap;
use cgt_core::{Budget, Form, Player, Position, Result};

pub(super) struct Referee {
    known: AHashMap<(Form, Form), bool>,
    budget: Budget,
}

impl Referee {
    pub(super) fn new(budget: &Budget) -> Self {
        Self { known: AHashMap::new(), budget: budget.clone() }
    }

    /// Whether `a >= b` for Left, or `a <= b` for Right.
    pub(super) fn as_good(&mut self, player: Player, a: &Form, b: &Form) -> Result<bool> {
        self.budget.check()?;
        let (high, low) = player.orient(a, b);
        let key = (high.clone(), low.clone());
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        let answer = !self.can_reach(Player::Right, high, low)?
            && !self.can_reach(Player::Left, low, high)?;
        self.known.insert(key, answer);
        Ok(answer)
    }

    pub(super) fn better(&mut self, player: Player, a: &Form, b: &Form) -> Result<bool> {
        Ok(self.as_good(player, a, b)? && !self.as_good(player, b, a)?)
    }

    pub(super) fn equal(&mut self, a: &Form, b: &Form) -> Result<bool> {
        all(Player::BOTH, |player| self.as_good(player, a, b))
    }

    /// Whether whoever starts wins `a - b`.
    pub(super) fn confused(&mut self, a: &Form, b: &Form) -> Result<bool> {
        all(Player::BOTH, |player| Ok(!self.as_good(player, a, b)?))
    }

    /// Whether the player has an option of `from` that is as good as `target`.
    pub(super) fn can_reach(&mut self, player: Player, from: &Form, target: &Form) -> Result<bool> {
        any(from.options(player), |option| self.as_good(player, &option, target))
    }
}

pub(super) fn any<T>(
    items: impl IntoIterator<Item = T>,
    test: impl FnMut(T) -> Result<bool>,
) -> Result<bool> {
    items.into_iter().map(test).find(|passed| *passed != Ok(false)).unwrap_or(Ok(false))
}

pub(super) fn all<T>(
    items: impl IntoIterator<Item = T>,
    mut test: impl FnMut(T) -> Result<bool>,
) -> Result<bool> {
    Ok(!any(items, |item| Ok(!test(item)?))?)
}
