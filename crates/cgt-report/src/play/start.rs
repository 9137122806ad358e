//! Where to begin with a game that nobody has chosen a start for.

use std::time::Duration;

use cgt_core::ruleset::{Ruleset, Table};
use cgt_core::{Budget, Error, Player, Position, Result};
use serde::Serialize;

/// A table that is read at a glance has no more entries than this.
const MOST_SHOWN: usize = 130;

/// Once both players have a choice, a better start is sought among no more positions than this.
const ENOUGH_TRIED: usize = 1500;

/// Until they have, among this many.
const MOST_TRIED: usize = 15_000;

/// More moves than this make no better start.
const ENOUGH_MOVES: usize = 4;

/// What to show first of a ruleset.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Suggestion {
    /// The size of a small table.
    pub size: usize,
    /// A position in which both players have a choice, if one was found, or else the ruleset's example.
    pub start: String,
}

/// Looks through the ruleset's smallest families, for no longer than `patience`.
pub fn suggest(ruleset: &Ruleset, patience: Duration, budget: &Budget) -> Suggestion {
    let budget = budget.clone().with_timeout(patience);
    let mut suggestion = Suggestion { size: 1, start: ruleset.example().into() };
    let Some(domain) = ruleset.domains().first() else { return suggestion };
    let mut most = MOST_TRIED;
    for size in 1..=domain.size_for(None).min(12) {
        let Some(table) = domain.table(size, &budget).ok().filter(|it| it.count() <= most) else {
            break;
        };
        if table.count() <= MOST_SHOWN {
            suggestion.size = size;
        }
        let Ok((start, moves)) = liveliest(&table, ruleset, &budget) else { break };
        suggestion.start = start;
        if moves > 1 {
            most = ENOUGH_TRIED;
        }
    }
    suggestion
}

/// Of those where the player with fewer moves has most, the last that Left wins by starting, if any.
/// It comes with that player's number of moves.
fn liveliest(table: &Table, ruleset: &Ruleset, budget: &Budget) -> Result<(String, usize)> {
    let mut best = ((0, false), String::new());
    table.for_each_row(|text, value| {
        let form = ruleset.parse(ruleset.name(), text, budget)?;
        let [left, right] = Player::BOTH
            .map(|player| form.options_within(player, budget).take(ENOUGH_MOVES).count());
        let merit =
            (left.min(right), value.try_outcome(budget)?.winner(Player::Left) == Player::Left);
        if merit >= best.0 {
            best = (merit, text.to_owned());
        }
        Ok::<_, Error>(())
    })?;
    let ((moves, _), start) = best;
    Ok((start, moves))
}
