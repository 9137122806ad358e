//! What it will cost to add up values that are no numbers.
//!
//! The solver's work has no bound but time, and sums of hot games grow very fast. So a search asks
//! here first, and stops at the same point on every machine.

use ahash::{AHashMap, AHashSet};
use cgt_core::{Game, Player};
use cgt_rules::numbers::NumberPosition;

/// A heavier sum is not worked out.
pub(super) const HEAVIEST: usize = 1000;

/// For each position that is no number, how many moves its canonical form has before numbers.
#[derive(Default)]
pub(super) struct Weights(AHashMap<Vec<u64>, usize>);

impl Weights {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Notes the value of one tuple, and gives its weight.
    pub(super) fn note(&mut self, position: &NumberPosition, value: &Game) -> usize {
        let (mut seen, mut waiting, mut weight) = (AHashSet::new(), vec![value.clone()], 1);
        while let Some(game) = waiting.pop().filter(|_| weight <= HEAVIEST) {
            for option in Player::BOTH.into_iter().flat_map(|it| game.options(it).take(HEAVIEST)) {
                weight += 1;
                waiting
                    .extend((!option.is_number() && seen.insert(option.clone())).then_some(option));
            }
        }
        self.0.extend(position.entries().map(|entries| (entries.to_vec(), weight)));
        weight
    }

    /// The product of the weights of its parts.
    pub(super) fn of(&self, sum: &NumberPosition) -> usize {
        sum.parts().fold(1, |product, (count, entries)| {
            let weight = self.0.get(entries).copied().unwrap_or(1);
            product.saturating_mul(weight.saturating_pow(count.try_into().unwrap_or(u32::MAX)))
        })
    }
}
