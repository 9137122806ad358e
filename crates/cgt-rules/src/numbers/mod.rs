//! Games on tuples of whole numbers.

mod choices;
mod doubts;
mod family;
mod notation;
mod plan;
mod position;
mod read;
mod repeats;
mod syntax;

use std::fmt;
use std::sync::Arc;

use cgt_core::ruleset::Ruleset;
use cgt_core::{Budget, ByPlayer, Player, Result};

pub use self::family::tuples_by_size;
use self::plan::Plan;
pub use self::position::NumberPosition;
pub use self::syntax::{File, Formula, Lemma, Move, Part, shown_sum};
use crate::read::Lines;
use crate::rules::Heading;

/// How many tuples are tried for an example.
const TRIED_EXAMPLES: usize = 1000;

/// The rules of a file with a line `position:`.
#[derive(Clone)]
pub struct NumberGame(Arc<Compiled>);

struct Compiled {
    heading: Heading,
    file: File,
    /// One for each of the file's moves.
    plans: Vec<Plan>,
    /// The places of each player's plans.
    moves: ByPlayer<Vec<usize>>,
    /// Whether two of the player's moves might give one option.
    may_repeat: ByPlayer<bool>,
}

impl NumberGame {
    pub(crate) fn read(lines: &Lines<'_>, stem: &str, budget: &Budget) -> Result<Self> {
        let read::Read { file, plans, stated, warnings } = read::file(lines, budget)?;
        let moves = ByPlayer::from_fn(|player| file.moves_of(player).collect::<Vec<_>>());
        let may_repeat = ByPlayer::from_fn(|player: Player| match moves[player][..] {
            [] => false,
            [only] => plans[only].may_repeat,
            _ => true,
        });
        let heading = lines.heading(stem, warnings, stated)?;
        Ok(Self(Arc::new(Compiled { heading, file, plans, moves, may_repeat })))
    }

    pub(crate) fn heading(&self) -> &Heading {
        &self.0.heading
    }

    /// What the file says, as data.
    pub fn syntax(&self) -> &File {
        &self.0.file
    }

    pub(crate) fn ruleset(&self) -> Ruleset {
        let (file, game) = (self.syntax(), self.clone());
        let moves: Vec<_> = file.moves.iter().map(|written| &*written.text).collect();
        let tuples = tuples_by_size(file.arity()).take(TRIED_EXAMPLES);
        let example = tuples.filter_map(|entries| self.single(&entries)).take(6).last();
        Ruleset::from_parser(&self.heading().name, move |text| game.position(text))
            .with_rules(&moves.join("; "))
            .with_notation(
                &format!("Whole numbers {}. + joins positions.", file.shown_position()),
                &example.map_or(String::new(), |position| position.to_string()),
            )
            .with_domain(family::domain(self))
    }
}

impl fmt::Debug for NumberGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.heading().fmt(f)
    }
}
