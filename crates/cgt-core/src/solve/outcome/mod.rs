//! The search that finds who wins, and seldom needs the whole value.
//!
//! What is searched is a [sum](sum::Sum) of unsolved parts, canonical values and one number, with
//! Left to move. After a move the sum is split, its small parts are given their values, and it is
//! negated. Whole values are tried too, in [turns] with the search.

mod appraiser;
mod gather;
mod hints;
mod part;
mod root;
mod search;
mod shapes;
mod small;
mod sum;
mod table;
mod turns;

use std::cmp::{Ordering, Reverse};

pub(super) use self::gather::{Gather, gather_hidden};
use self::turns::{Contest, hash_of_parts};
use super::Solver;
use crate::error::{ErrorKind, Result};
use crate::player::{ByPlayer, Outcome, Player};
use crate::position::{Form, Position};

/// Who wins when a player cannot move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Convention {
    /// The opponent does.
    #[default]
    Normal,
    /// That player does. Values say nothing of such play, so a position is taken literally: a
    /// [`Game`](crate::Game) stands for its canonical form.
    Misere,
}

/// What a solver has found out about who wins.
#[derive(Default)]
pub(super) struct Outcomes {
    /// For each convention, once it has been asked about.
    contests: [Option<Box<Contest>>; 2],
    /// The most entries in a table, where the search is to work alone.
    alone_with: Option<usize>,
}

impl Outcomes {
    /// The same settings, with nothing found.
    pub(super) fn emptied(&self) -> Self {
        Self { alone_with: self.alone_with, ..Self::default() }
    }
}

impl Solver {
    /// Who wins. That is often found long before the value would be.
    ///
    /// ```
    /// use cgt_core::{Convention, Game, Outcome, Solver};
    ///
    /// let mut solver = Solver::default();
    /// assert_eq!(solver.outcome(&Game::STAR, Convention::Normal)?, Outcome::Next);
    /// assert_eq!(solver.outcome(&Game::STAR, Convention::Misere)?, Outcome::Previous);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the budget runs out, or play repeats a position where it is searched. A full table
    /// is no error: the search goes on with its costliest entries.
    pub fn outcome<P: Position>(
        &mut self,
        position: &P,
        convention: Convention,
    ) -> Result<Outcome> {
        let wins = self.in_contest(convention, |contest, solver| {
            let mut root = contest.root(&|gather| gather.whole(position), solver)?;
            ByPlayer::try_from_fn(|starter| contest.wins(&mut root, starter, solver))
        })?;
        Ok(match (wins.left, wins.right) {
            (true, true) => Outcome::Next,
            (true, false) => Outcome::Left,
            (false, true) => Outcome::Right,
            (false, false) => Outcome::Previous,
        })
    }

    /// The order of two games, from who wins their difference. `None` means that they are confused.
    ///
    /// # Errors
    /// Those of [`outcome`](Self::outcome).
    pub fn compare(&mut self, first: &Form, second: &Form) -> Result<Option<Ordering>> {
        // The difference of two values may be past a limit that neither is.
        if let Some((first, second)) = first.as_value().zip(second.as_value()) {
            return first.try_cmp(second, self.budget());
        }
        let difference = first + &second.try_neg(self.budget())?;
        Ok(match self.outcome(&difference, Convention::Normal)? {
            Outcome::Left => Some(Ordering::Greater),
            Outcome::Right => Some(Ordering::Less),
            Outcome::Previous => Some(Ordering::Equal),
            Outcome::Next => None,
        })
    }

    /// The position after a first move with which the player wins, if there is one. It is the same
    /// one on every run. In misère play a player with no move wins too, and gets `None`.
    ///
    /// ```
    /// use cgt_core::{Convention, Game, Player, Solver};
    ///
    /// let found = Solver::default().winning_move(&Game::nimber(3), Player::Left, Convention::Misere)?;
    /// assert_eq!(found, Some(Game::STAR));
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`outcome`](Self::outcome).
    pub fn winning_move<P: Position>(
        &mut self,
        position: &P,
        player: Player,
        convention: Convention,
    ) -> Result<Option<P>> {
        let budget = self.budget().clone();
        self.in_contest(convention, |contest, solver| {
            let mut root = contest.root(&|gather| gather.whole(position), solver)?;
            let promises = contest.promises(&root, player, solver)?;
            if !contest.wins(&mut root, player, solver)? {
                return Ok(None);
            }
            let root_of = |option: &P, contest: &Contest, solver: &Solver| {
                contest.root(&|gather| gather.whole(option), solver)
            };
            // With a hint, the search has tried them in this order, and so knows the first few.
            let (mut options, mut ranked) = (position.options_within(player, &budget), Vec::new());
            for option in options.by_ref().take(if promises.is_empty() { 0 } else { usize::MAX }) {
                let option = option?;
                let promise =
                    promises.get(&hash_of_parts(root_of(&option, contest, solver)?.parts()));
                budget.push(&mut ranked, (Reverse(promise), option))?;
            }
            ranked.sort_by_key(|it| it.0);
            for option in ranked.into_iter().map(|it| Ok(it.1)).chain(options) {
                let option = option?;
                let mut root = root_of(&option, contest, solver)?;
                if !contest.wins(&mut root, player.opponent(), solver)? {
                    return Ok(Some(option));
                }
            }
            Ok(None)
        })
    }

    /// The forms, less each that is plainly the same game tree as an earlier one: its parts have the
    /// same [representatives](Position::representative), as those of a mirror image do.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn without_images(&mut self, forms: Vec<Form>) -> Result<Vec<Form>> {
        // Misère play takes no part for its value, and cancels none.
        self.in_contest(Convention::Misere, |contest, solver| {
            let (mut seen, mut kept) = (ahash::AHashSet::new(), Vec::new());
            for form in forms {
                let root = contest.root(&|gather| gather.whole(&form), solver)?;
                kept.extend(seen.insert(contest.sum(&root, solver)?).then_some(form));
            }
            Ok(kept)
        })
    }

    /// A solver whose outcomes come from the search alone, on all its threads from the start, with
    /// a table of about so many entries. It is for holding that search against values.
    #[must_use]
    pub fn searching_alone(mut self, entries: usize) -> Self {
        *self.outcomes() = Outcomes { alone_with: Some(entries), ..Outcomes::default() };
        self
    }

    fn in_contest<T>(
        &mut self,
        convention: Convention,
        work: impl FnOnce(&mut Contest, &mut Self) -> Result<T>,
    ) -> Result<T> {
        self.budget().check()?;
        let Outcomes { contests, alone_with } = self.outcomes();
        let new = || Box::new(Contest::new(convention, *alone_with));
        let mut contest = contests[convention as usize].take().unwrap_or_else(new);
        let result = work(&mut contest, self);
        match &result {
            Err(error) if error.kind() == ErrorKind::OutOfMemory => self.forget(),
            _ => self.outcomes().contests[convention as usize] = Some(contest),
        }
        result
    }
}
