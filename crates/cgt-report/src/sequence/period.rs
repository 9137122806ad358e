//! Where a sequence repeats.

use cgt_core::expression::Answer;
use cgt_core::theory::find_repeats;
use cgt_core::{Budget, Game, Player, Result};

/// A period must be seen whole this often.
const FEWEST_ROUNDS: usize = 3;
/// And it must foretell this many terms, since a short one is seen three times by chance.
const FEWEST_FORETOLD: usize = 4;
/// Larger games are not subtracted from each other, which could take longer than finding them did.
const MOST_MOVES: usize = 400;

/// A pattern in the terms that were computed: from [`start`](Self::start) on, each term plus the
/// [`saltus`](Self::saltus) is the term [`length`](Self::length) later. It proves nothing beyond them.
///
/// A pattern counts only if it covers the last half of the terms, is seen three times over, and
/// foretells four terms. One with no saltus is preferred, and then the shortest.
///
/// ```
/// use cgt_core::{Budget, Game};
/// use cgt_report::sequence::Period;
///
/// let terms = [5, 0, 1, 0, 1, 0, 1].map(Game::nimber);
/// let period = Period::of(&terms, &Budget::unlimited())?.unwrap();
/// assert_eq!((period.start(), period.length(), period.saltus()), (1, 2, &Game::ZERO));
/// assert_eq!(Period::of(&terms[..6], &Budget::unlimited())?, None);
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Period {
    start: usize,
    length: usize,
    saltus: Game,
}

impl Period {
    /// The pattern of these values, if they have one. A saltus that is no number is looked for only
    /// where the values are small, or are numbers plus ups plus nimbers.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn of(terms: &[Game], budget: &Budget) -> Result<Option<Self>> {
        if let Some(period) = Self::without_saltus(terms, budget)? {
            return Ok(Some(period));
        }
        // Terms rise by a constant just when the steps between them repeat. With a stop taken off
        // each, those that differ by a number need no subtraction.
        let split = budget.collect(terms.iter().map(|term| {
            let stop = term.stop(Player::Left);
            Ok((term.try_sub(&stop.clone().into(), budget)?, stop))
        }))?;
        let steps =
            split.windows(2).map(|pair| Ok((&pair[0].0, &pair[1].0, &pair[1].1 - &pair[0].1)));
        let steps = budget.collect(steps)?;
        let mut found = repeating_end(&steps, 1, terms.len(), budget)?;
        if found.is_none() {
            let mut steps = Vec::new();
            for step in
                terms.windows(2).rev().map_while(|it| quick_difference(&it[1], &it[0], budget))
            {
                budget.push(&mut steps, step)?;
            }
            steps.reverse();
            budget.check()?;
            found = repeating_end(&steps, 1, terms.len(), budget)?;
        }
        let Some((start, length)) = found else { return Ok(None) };
        let (early, late) = (&split[start], &split[start + length]);
        let saltus = match early.0 == late.0 {
            true => (&late.1 - &early.1).into(),
            false => terms[start + length].try_sub(&terms[start], budget)?,
        };
        Ok(Some(Self { start, length, saltus }))
    }

    /// As [`of`](Self::of), for answers that may be outcomes or comparisons.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn of_answers(answers: &[Answer], budget: &Budget) -> Result<Option<Self>> {
        let value = |answer: &Answer| match answer {
            Answer::Value(value) => Some(value.clone()),
            _ => None,
        };
        match answers.iter().map(value).collect::<Option<Vec<_>>>() {
            Some(values) => Self::of(&values, budget),
            None => Self::without_saltus(answers, budget),
        }
    }

    pub(crate) fn without_saltus<T: Eq>(terms: &[T], budget: &Budget) -> Result<Option<Self>> {
        let found = repeating_end(terms, 0, terms.len(), budget)?;
        Ok(found.map(|(start, length)| Self { start, length, saltus: Game::ZERO }))
    }

    /// The index of the first term that the pattern covers.
    pub fn start(&self) -> usize {
        self.start
    }

    /// How many terms one round has.
    pub fn length(&self) -> usize {
        self.length
    }

    /// What each round adds. It is 0 if the terms simply repeat.
    pub fn saltus(&self) -> &Game {
        &self.saltus
    }
}

/// There is none for large games, or past the limit on ups, or if the budget runs out.
fn quick_difference(late: &Game, early: &Game, budget: &Budget) -> Option<Game> {
    let is_quick = [late, early].iter().all(|game| game.as_number_up_star().is_some())
        || [late, early].iter().all(|game| game.has_few_moves(MOST_MOVES));
    is_quick.then(|| late.try_sub(early, budget).ok())?
}

/// The start and the length of the shortest pattern that counts, in a sequence of `total` terms.
/// The items describe its end, and a run of them covers `extra` more terms than it has items.
fn repeating_end<T: Eq>(
    items: &[T],
    extra: usize,
    total: usize,
    budget: &Budget,
) -> Result<Option<(usize, usize)>> {
    find_repeats(items, budget, |length, count| {
        let covered = length + count + extra;
        let counts =
            count >= FEWEST_FORETOLD && covered >= FEWEST_ROUNDS * length && 2 * covered >= total;
        counts.then(|| (total - covered, length))
    })
}
