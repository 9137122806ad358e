//! Search among small positions, and at those where a proof is stuck.

use cgt_core::verify::Working;
use cgt_core::{Budget, ByPlayer, Dyadic, Game, Player, Position, Result};
use cgt_rules::numbers::{Lemma, NumberGame, NumberPosition, tuples_by_size};
use cgt_rules::terms::Term;
use cgt_rules::{PairTest, Statement};

use super::weights::{HEAVIEST, Weights};
use crate::claim::{Counterexample, Fault};
use crate::search::{SEARCHED_POSITIONS, Search, Witness};

/// The most positions that a search visits, and the most steps that it takes.
pub(super) type Extent = (usize, usize);

/// The search before any proof is tried.
pub(super) const GLANCE: Extent = (500, 50_000);

/// A search whose values serve some other end.
pub(super) const MODEST: Extent = (2000, 400_000);

/// The search at the positions where proofs are stuck.
pub(super) const DEEP: Extent = (SEARCHED_POSITIONS, 6_000_000);

/// The last search, by size.
pub(super) const BROAD: Extent = (SEARCHED_POSITIONS / 2, 2_000_000);

/// What a sum costs to work out, in steps of a search.
const STEPS_PER_WEIGHT: usize = 5;

/// A lemma is tried at this many tuples for each position that is known.
const TUPLES_PER_POSITION: usize = 20;

/// And at no more than this many in all.
const MOST_TUPLES: usize = 200_000;

pub(super) struct Explorer<'a> {
    game: &'a NumberGame,
    search: Search<NumberPosition>,
    /// The positions whose values have been found, small ones first.
    known: Vec<NumberPosition>,
    weights: Weights,
    steps: usize,
    pub(super) no_number: Option<Witness>,
    pub(super) no_integer: Option<Witness>,
}

impl<'a> Explorer<'a> {
    pub(super) fn new(game: &'a NumberGame, (positions, steps): Extent, budget: &Budget) -> Self {
        let (known, weights, no_number, no_integer) = Default::default();
        Self {
            game,
            search: Search::new(positions, steps, budget),
            known,
            steps,
            weights,
            no_number,
            no_integer,
        }
    }

    /// Finds values by size, while the search lasts and, unless it `goes_on`, all are numbers. Gives
    /// the greatest size up to which all are.
    pub(super) fn sweep(&mut self, goes_on: bool) -> Result<Option<usize>> {
        let mut first_doubt = None;
        for entries in tuples_by_size(self.game.syntax().arity()) {
            let is_done = self.search.spend(10)
                && self.game.single(&entries).map_or(Ok(true), |position| self.reach(&position))?;
            if !is_done || self.no_number.is_some() {
                first_doubt = first_doubt.or(entries.iter().max().copied());
            }
            if !is_done || self.no_number.is_some() && !goes_on {
                break;
            }
        }
        Ok(first_doubt.and_then(|size| usize::try_from(size.checked_sub(1)?).ok()))
    }

    /// Finds the values of a position's followers, and says whether that was within reach.
    pub(super) fn reach(&mut self, root: &NumberPosition) -> Result<bool> {
        let Some(mut fresh) = self.search.followers(root, |_| true)? else { return Ok(false) };
        fresh.sort_by_cached_key(|it| {
            it.entries()
                .map(|all| (all.iter().map(|&it| u128::from(it)).sum::<u128>(), all.to_vec()))
        });
        for position in &fresh {
            if !self.weights.is_empty() && !self.can_add_up(position, 1)? {
                return Ok(false);
            }
            let value = self.search.solver.value(position)?;
            self.known.push(position.clone());
            if value.is_integer() {
                continue;
            }
            let witness = || (position.to_string(), value.clone());
            self.no_integer.get_or_insert_with(witness);
            if !value.is_number() {
                self.no_number.get_or_insert_with(witness);
                let weight = self.weights.note(position, &value);
                self.search.spend(weight);
            }
        }
        self.search.settle(fresh);
        Ok(true)
    }

    /// Whether the sums that so many moves lead to, by each player in turn, are light enough.
    fn can_add_up(&mut self, position: &NumberPosition, moves: usize) -> Result<bool> {
        let budget = self.search.solver.budget().clone();
        let mut waiting = Vec::from(Player::BOTH.map(|player| (position.clone(), player, moves)));
        while let Some((from, player, moves)) = waiting.pop() {
            for option in from.options_within(player, &budget) {
                let option = option?;
                let weight = self.weights.of(&option);
                if weight > HEAVIEST || !self.search.spend(STEPS_PER_WEIGHT * weight) {
                    return Ok(false);
                }
                waiting.extend((moves > 1).then_some((option, player.opponent(), moves - 1)));
            }
        }
        Ok(true)
    }

    /// The entries and the value of each position that is known.
    pub(super) fn into_values(mut self) -> Result<Vec<(Vec<u64>, Game)>> {
        let mut valued = |it: &NumberPosition| {
            Ok((it.entries().unwrap_or_default().to_vec(), self.search.solver.value(it)?))
        };
        self.known.iter().map(&mut valued).collect()
    }

    /// The position with these entries, as a counterexample, if no line of the formula covers it.
    pub(super) fn uncovered(&self, point: &[i128]) -> Option<Counterexample> {
        let (file, entries) = (self.game.syntax(), point.get(..self.game.syntax().arity())?);
        file.formula.as_ref().filter(|formula| !formula.covers.holds(entries))?;
        let position = single(self.game, entries)?.to_string();
        Some(Counterexample { position, value: None, fault: Fault::Formula(None) })
    }

    /// The position that some terms give at a point, if there is one and its value is within reach.
    pub(super) fn valued(
        &mut self,
        entries: &[Term],
        point: &[i128],
    ) -> Result<Option<(NumberPosition, Game)>> {
        let entries: Option<Vec<_>> = entries.iter().map(|it| it.value(point)).collect();
        match entries.and_then(|entries| single(self.game, &entries)) {
            Some(position) if self.reach(&position)? => {
                self.search.solver.value(&position).map(|value| Some((position, value)))
            }
            _ => Ok(None),
        }
    }

    /// The first counterexample among the positions that are known. It has some steps of its own.
    pub(super) fn refute(&mut self, statement: &Statement) -> Result<Option<Counterexample>> {
        self.search.renew(self.steps / 4);
        let of_kind = |witness: &Option<Witness>, fault| {
            Ok(witness.clone().map(|it| Counterexample::new(it, fault)))
        };
        match statement {
            Statement::RowLemma(_) => return Ok(None),
            Statement::Numbers => return of_kind(&self.no_number, Fault::NoNumber),
            Statement::Integers => return of_kind(&self.no_integer, Fault::NoInteger),
            Statement::Lemmas(lemmas) => {
                let count = MOST_TUPLES.min(TUPLES_PER_POSITION * self.known.len());
                let points = |lemma: &Lemma| {
                    tuples_by_size(lemma.names.len()).take(count).map(|it| wide(&it))
                };
                let mut found = lemmas.iter().map(|lemma| self.refute_lemma(lemma, points(lemma)));
                return found.find_map(Result::transpose).transpose();
            }
            Statement::Formula | Statement::Pairs(..) => {}
        }
        for position in self.known.clone() {
            if let Some(found) = self.refute_at(statement, &position)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// A counterexample to the formula, or to a claim on pairs, at a position whose value is known.
    pub(super) fn refute_at(
        &mut self,
        statement: &Statement,
        position: &NumberPosition,
    ) -> Result<Option<Counterexample>> {
        let (point, value) =
            (wide(position.entries().unwrap_or_default()), self.search.solver.value(position)?);
        let fault = match (statement, &self.game.syntax().formula) {
            (Statement::Formula, Some(formula)) => {
                let number =
                    || Dyadic::new(formula.numerator.exact(&point), formula.halvings.into());
                let stated = formula.covers.holds(&point).then(number);
                (stated.is_none() || stated.as_ref() != value.as_number())
                    .then_some(Fault::Formula(stated))
            }
            (Statement::Pairs(test, guard), _) if guard.holds(&point) => {
                let fails = |pair: &cgt_core::verify::Pair| match test {
                    PairTest::F1 => pair.f1().is_none(),
                    PairTest::F2 => pair.f2().is_none(),
                };
                self.first_pair(position, fails)?.flatten().map(Fault::Pair)
            }
            _ => None,
        };
        Ok(fault.map(|fault| Counterexample::new((position.to_string(), value), fault)))
    }

    /// The options of the first pair that is wanted, unless the pairs are too many to judge.
    pub(super) fn first_pair(
        &mut self,
        position: &NumberPosition,
        is_wanted: impl Fn(&cgt_core::verify::Pair) -> bool,
    ) -> Result<Option<Option<ByPlayer<Witness>>>> {
        if !self.can_add_up(position, 2)? {
            return Ok(None);
        }
        for pair in Working::of(position, &mut self.search.solver)?.pairs() {
            let pair = pair?;
            if is_wanted(&pair) {
                let option = |player| {
                    (pair.option(player).text().to_owned(), pair.option(player).value().clone())
                };
                return Ok(Some(Some(ByPlayer::from_fn(option))));
            }
        }
        Ok(Some(None))
    }

    pub(super) fn refute_lemma(
        &mut self,
        lemma: &Lemma,
        points: impl Iterator<Item = Vec<i128>>,
    ) -> Result<Option<Counterexample>> {
        let applies = lemma.applies(self.game.syntax());
        for point in points.filter(|point| applies.holds(point)) {
            let mut side = |entries: &Option<Vec<Term>>| match entries {
                None => Ok(Some((String::new(), Game::ZERO))),
                Some(entries) => self
                    .valued(entries, &point)
                    .map(|it| it.map(|(at, value)| (at.to_string(), value))),
            };
            let Some((low, high)) = side(&lemma.low)?.zip(side(&lemma.high)?) else { continue };
            if low
                .1
                .try_cmp(&high.1, self.search.solver.budget())?
                .is_none_or(|order| order.is_gt())
            {
                return Ok(Some(match lemma.low {
                    Some(_) => Counterexample::new(low, Fault::NotAtMost(high.0, high.1)),
                    None => Counterexample::new(high, Fault::NotAtLeastZero),
                }));
            }
        }
        Ok(None)
    }
}

pub(super) fn wide(entries: &[u64]) -> Vec<i128> {
    entries.iter().map(|&entry| entry.into()).collect()
}

pub(super) fn single(game: &NumberGame, entries: &[i128]) -> Option<NumberPosition> {
    game.single(&entries.iter().map(|&it| it.try_into().ok()).collect::<Option<Vec<_>>>()?)
}
