//! The machine's choice of move.

use std::time::Duration;

use cgt_core::notation::Notation;
use cgt_core::{Budget, Convention, ErrorKind, Form, Player, Position, Result, Solver};
use serde::Serialize;

use super::Match;

/// How long a move is sought that is only a good try.
const GLANCE: Duration = Duration::from_millis(500);

/// More moves than this are not told apart.
const MOST_COUNTED: usize = 5000;

/// A move, and what is known of it.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Advice {
    /// The option, as it prints.
    pub option: String,
    /// Whether it wins.
    pub certainty: Certainty,
}

/// What is known of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Certainty {
    /// It wins against any play.
    Wins,
    /// Every move loses against perfect play.
    Loses,
    /// The search could not finish.
    Guess,
}

impl Match {
    /// A move for the player whose turn it is, if they have any. It is a winning one if there is one, and
    /// the search ends within `patience`.
    ///
    /// # Errors
    /// If play can repeat a position, the moves are too many, or the solver's budget is cancelled.
    pub fn advice(&self, patience: Duration, solver: &mut Solver) -> Result<Option<Advice>> {
        let (position, mover, own) = (&self.position, self.mover, solver.budget().clone());
        let options = Vec::from_iter(self.options(&own)?.into_iter().map(|it| it.1));
        let Some(first) = options.first() else { return Ok(None) };
        let for_at_most = |time| own.clone().with_timeout(time);
        let found = solver.within(&for_at_most(patience), |it| {
            it.winning_move(position, mover, Convention::Normal)
        });
        let (chosen, certainty) = match found {
            Ok(Some(option)) => (Some(option), Certainty::Wins),
            Ok(None) => {
                let ranked = solver.within(&for_at_most(GLANCE), |it| it.moves(position, mover));
                (ranked.ok().and_then(|it| Some(it.first()?.position().clone())), Certainty::Loses)
            }
            Err(error) if matches!(error.kind(), ErrorKind::OutOfTime | ErrorKind::OutOfMemory) => {
                (None, Certainty::Guess)
            }
            Err(error) => return Err(error),
        };
        let chosen = chosen.as_ref().or_else(|| most_mobile(&options, mover)).unwrap_or(first);
        // Its text is known to be short, and the budget may be spent.
        Ok(Some(Advice {
            option: chosen.to_notation(Notation::Standard, &Budget::unlimited())?,
            certainty,
        }))
    }
}

/// The option that leaves the mover furthest ahead in moves, of those that a glance takes in.
fn most_mobile(options: &[Form], mover: Player) -> Option<&Form> {
    let budget = Budget::unlimited().with_timeout(GLANCE);
    let moves = |option: &Form, player| {
        option.options_within(player, &budget).take(MOST_COUNTED).map_while(Result::ok).count()
    };
    let weighed = options.iter().map_while(|option| {
        let (own, other) = (moves(option, mover), moves(option, mover.opponent()));
        budget.check().ok().map(|()| ((other == 0, own + MOST_COUNTED - other), option))
    });
    weighed.max_by_key(|it| it.0).map(|it| it.1)
}
