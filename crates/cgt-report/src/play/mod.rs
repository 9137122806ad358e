//! A game in progress.
//!
//! ```
//! use cgt_core::{Player, Solver};
//! use cgt_report::play::{Certainty, Match};
//!
//! let mut solver = Solver::default();
//! let mut game = Match::new("*2".parse()?, Player::Left);
//! let advice = game.advice(std::time::Duration::from_secs(60), &mut solver)?.unwrap();
//! assert_eq!((&*advice.option, advice.certainty), ("0", Certainty::Wins));
//! game.play(&advice.option, solver.budget())?;
//! assert!(game.board(solver.budget())?.choices.is_empty());
//! # Ok::<(), cgt_core::Error>(())
//! ```

mod machine;
mod start;

use ahash::AHashMap;
use cgt_core::notation::Notation;
use cgt_core::picture::{Draw, Picture};
use cgt_core::{Budget, Error, ErrorKind, Form, Player, Position, Result};
use indexmap::IndexMap;
pub use machine::{Advice, Certainty};
use serde::Serialize;
pub use start::{Suggestion, suggest};

/// Nobody can choose among more moves than this.
const MOST_MOVES: usize = 20_000;

/// Nor read more text than this, over all the moves.
const MOST_BYTES: usize = 16 << 20;

/// The positions of one game so far. The players move in turn.
#[derive(Clone, Debug)]
pub struct Match {
    earlier: Vec<Form>,
    position: Form,
    mover: Player,
}

/// What the player to move sees.
#[derive(Debug)]
#[non_exhaustive]
pub struct Board {
    /// There is none of a position that is too large to draw.
    pub picture: Option<Picture>,
    /// Each distinct option. With none, the player has lost.
    pub choices: Vec<Choice>,
}

/// One option, and the ways to move to it.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Choice {
    /// The option, as it prints.
    pub option: String,
    /// For each way, the places among the picture's [spots](Picture::spots) to point at in turn.
    pub gestures: Vec<Vec<usize>>,
}

impl Match {
    /// A game that has not begun.
    pub fn new(position: Form, starter: Player) -> Self {
        Self { earlier: Vec::new(), position, mover: starter }
    }

    /// The position now.
    pub fn position(&self) -> &Form {
        &self.position
    }

    /// Those before it, from the first.
    pub fn earlier(&self) -> &[Form] {
        &self.earlier
    }

    /// Makes the move to the option that prints so.
    ///
    /// # Errors
    /// If the player to move has no such option, or the budget runs out.
    pub fn play(&mut self, option: &str, budget: &Budget) -> Result<()> {
        let chosen = self.options(budget)?.into_iter().find(|it| it.0 == option);
        let (_, next) = chosen.ok_or_else(|| {
            let cause = format!(
                "{} has no such move as move {} of this game",
                self.mover,
                self.earlier.len() + 1
            );
            Error::input(cause).with_help("if the rules have changed, start again")
        })?;
        self.earlier.push(std::mem::replace(&mut self.position, next));
        self.mover = self.mover.opponent();
        Ok(())
    }

    /// The picture, unless the position is too large to draw.
    ///
    /// # Errors
    /// If the ruleset's own drawing fails.
    pub fn picture(&self) -> Result<Option<Picture>> {
        match self.position.picture_after(&Vec::from_iter(&self.earlier)) {
            Err(error) if error.kind() == ErrorKind::Limit => Ok(None),
            drawn => drawn.map(Some),
        }
    }

    /// The picture, and the moves on it.
    ///
    /// # Errors
    /// If there are more than 20,000 moves, or the budget runs out.
    pub fn board(&self, budget: &Budget) -> Result<Board> {
        let (options, picture) = (self.options(budget)?, self.picture()?);
        let mut choices = IndexMap::<&str, Vec<_>, ahash::RandomState>::from_iter(
            options.iter().map(|it| (&*it.0, Vec::new())),
        );
        if let Some(picture) = &picture {
            let numbers: AHashMap<_, _> = picture.spots().zip(0..).collect();
            for gesture in self.position.gestures_within(self.mover, budget)? {
                let spots: Option<Vec<usize>> =
                    gesture.spots.iter().map(|it| numbers.get(it).copied()).collect();
                let ways = options.get(gesture.option).and_then(|it| choices.get_mut(&*it.0));
                if let Some((spots, ways)) = spots.filter(|it| !it.is_empty()).zip(ways) {
                    ways.push(spots);
                }
            }
        }
        let choice = |(option, gestures): (&str, _)| Choice { option: option.into(), gestures };
        Ok(Board { picture, choices: choices.into_iter().map(choice).collect() })
    }

    /// One for each move, with its text.
    fn options(&self, budget: &Budget) -> Result<Vec<(String, Form)>> {
        let (mut options, mut bytes) = (Vec::new(), 0);
        for option in self.position.options_within(self.mover, budget) {
            let option = option?;
            let text = option.to_notation(Notation::Standard, budget)?;
            bytes += text.len();
            if options.len() == MOST_MOVES || bytes > MOST_BYTES {
                return Err(Error::limit("the list of moves", "20,000 moves or 16 MiB, for play"));
            }
            options.push((text, option));
        }
        Ok(options)
    }
}
