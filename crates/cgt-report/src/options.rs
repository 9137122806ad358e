//! The options that a working or a tree shows.

use cgt_core::{Budget, Form, Player, Position, Result};
use indexmap::IndexSet;

/// The player's options with no repeats. `admit` is shown each new one, and can end the search.
pub(crate) fn distinct_options(
    form: &Form,
    player: Player,
    budget: &Budget,
    mut admit: impl FnMut(&Form) -> Result<()>,
) -> Result<Vec<Form>> {
    let mut distinct = IndexSet::<_, ahash::RandomState>::default();
    for option in form.options_within(player, budget) {
        let option = option?;
        if !distinct.contains(&option) {
            admit(&option)?;
            distinct.insert(option);
        }
    }
    Ok(Vec::from_iter(distinct))
}
