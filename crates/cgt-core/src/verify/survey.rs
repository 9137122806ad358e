//! A solved family, ready to have its pairs checked.

use std::fmt;
use std::ops::Range;

use super::best_options::{self, BestOptions};
use super::by_best_reply::{Options, Scored};
use super::class::ValueClass;
use super::pair::Contested;
use super::pair_tests::PairTests;
use super::report::Report;
use super::switch_sums;
use super::tally::{Lowest, Tally, scan};
use super::witnesses::Members;
use super::working::{Valued, Working, bounded_text};
use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::player::{ByPlayer, Player};
use crate::position::{Family, Position, for_each_component};
use crate::solve::{Score, Solved};

/// The value of every member of a [`Family`], found by search alone.
pub struct Survey<F> {
    solved: Solved<F>,
    /// Each member's best option for each player, where all are small numbers.
    best: Vec<ByPlayer<Score>>,
    undominated: BestOptions,
    /// The longest run of moves from each member.
    heights: Vec<u64>,
    budget: Budget,
}

impl<F: Family> Survey<F> {
    /// Solves the family. All later work on the survey is within the same budget.
    ///
    /// # Errors
    /// If the budget runs out, play can repeat a position, or the family is not closed.
    pub fn new(family: F, budget: &Budget) -> Result<Self> {
        let (solved, order) = Solved::with_order(family, budget)?;
        let family = solved.family();
        let mut best = budget.filled(ByPlayer::from_fn(|_| Score::NO_MOVE), order.len())?;
        let mut heights = budget.filled(0_u64, order.len())?;
        for index in order {
            budget.check()?;
            let position = family.position(index);
            let mut height = 0;
            best[index] = ByPlayer::try_from_fn(|player| {
                let mut stopped = Ok(());
                let options = position.options_within(player, budget);
                let options = options.map_while(|it| it.map_err(|error| stopped = Err(error)).ok());
                let cells = options.map(|option| {
                    let of = |member: &F::Position| heights[family.index(member)];
                    let below = match option.components() {
                        Some(members) => {
                            members.fold(0_u64, |sum, member| sum.saturating_add(of(&member)))
                        }
                        None => of(&option),
                    };
                    height = height.max(below.saturating_add(1));
                    solved.small_value(&option)
                });
                let best = Score::best(cells, player);
                stopped.map(|()| best)
            })?;
            heights[index] = height;
        }
        let undominated = BestOptions::new(heights.len());
        Ok(Self { solved, best, undominated, heights, budget: budget.clone() })
    }

    /// The family that was solved.
    pub fn family(&self) -> &F {
        self.solved.family()
    }

    /// The value of a member, or of a sum of members.
    ///
    /// # Errors
    /// If the position is neither, or the budget runs out.
    pub fn value(&self, position: &F::Position) -> Result<Game> {
        self.solved.value(position, &self.budget)
    }

    /// The working for a member, or for a sum of members.
    ///
    /// # Errors
    /// As for [`value`](Self::value), or if a position is too long to print.
    pub fn working(&self, position: &F::Position) -> Result<Working> {
        Working::with_values(position, &mut |position| self.value(position), &self.budget)
    }

    /// Checks every pair of moves from every member.
    ///
    /// # Errors
    /// If the budget runs out, or a witness is too long to print.
    pub fn report(&self) -> Result<Report> {
        let tally = self.scan(|indices, tally| {
            let (mut tests, mut scratch) = (PairTests::default(), Options::default());
            for index in indices {
                let position = self.family().position(index);
                self.prepare(&mut tests, |player| position.options_within(player, &self.budget))?;
                let pairs = tests.count(&mut scratch, &self.budget)?;
                tally.pairs += pairs;
                let value = self.value_at(index)?;
                for (lowest, holds) in [
                    (&mut tally.not_f1, pairs.f1 == pairs.all),
                    (&mut tally.not_f2, pairs.f2 == pairs.all),
                    (&mut tally.not_integer, value.is_integer()),
                    (&mut tally.not_number, value.is_number()),
                ] {
                    if !holds {
                        self.offer(lowest, index);
                    }
                }
                for (lowest, class) in tally.not_in.iter_mut().zip(ValueClass::ALL) {
                    if lowest.is_open_to(self.heights[index]) && !class.admits(&value) {
                        self.offer(lowest, index);
                    }
                }
            }
            Ok(())
        })?;
        Report::new(&tally, self, &self.budget)
    }

    #[inline]
    fn value_at(&self, index: usize) -> Result<Game> {
        self.solved.value_at(index, &self.budget)
    }

    pub(crate) fn budget(&self) -> &Budget {
        &self.budget
    }

    /// Visits every member, a run of indices at a time, on all threads.
    pub(crate) fn scan(
        &self,
        visit: impl Fn(Range<usize>, &mut Tally) -> Result<()> + Sync,
    ) -> Result<Tally> {
        scan(self.family().count(), &self.budget, &visit)
    }

    /// Puts a member forward as a witness.
    #[inline]
    pub(crate) fn offer(&self, lowest: &mut Lowest, index: usize) {
        lowest.offer(index, self.heights[index]);
    }

    /// The smallest member that was put forward.
    pub(crate) fn smallest(&self, lowest: &Lowest) -> Result<Option<usize>> {
        lowest.index(&|index| bounded_text(&self.family().position(index), &self.budget))
    }

    /// Sets `tests` up for a position with these options, reusing its buffers.
    pub(crate) fn prepare<I>(
        &self,
        tests: &mut PairTests,
        options: impl Fn(Player) -> I,
    ) -> Result<()>
    where
        I: Iterator<Item = Result<F::Position>>,
    {
        self.budget.check()?;
        let mut scored = match std::mem::take(tests) {
            PairTests::Numbers(buffers) => buffers,
            PairTests::Games(_) => ByPlayer::default(),
        };
        let mut exact = true;
        for player in Player::BOTH {
            scored[player].clear();
            options(player).try_for_each(|option| {
                let option = self.score(option?, player);
                exact &= option.value.is_exact() & option.reply.is_exact();
                scored[player].push(option);
                Result::Ok(())
            })?;
        }
        // With no pairs there is nothing to compare.
        *tests = if exact || scored.left.is_empty() || scored.right.is_empty() {
            PairTests::Numbers(scored)
        } else {
            PairTests::Games(ByPlayer::try_from_fn(|player| {
                self.budget.collect(options(player).map(|option| self.contest(&option?, player)))
            })?)
        };
        Ok(())
    }

    /// The best reply in a sum is the best of those in its components.
    #[inline]
    fn score(&self, option: F::Position, mover: Player) -> Scored {
        let replier = mover.opponent();
        let cell = self.solved.small_value(&option);
        let whole = Score::of(cell, replier);
        let mut reply = Score::NO_MOVE;
        let mut exact = whole.is_exact();
        let _ = for_each_component(option, |member| {
            let index = self.family().index(&member);
            let best = self.best[index][replier];
            exact &= best.is_exact();
            if exact {
                reply = reply.max(best.within(Score::of(self.solved.cell(index), replier), whole));
            }
            Ok(())
        });
        Scored { value: Score::of(cell, mover), reply: if exact { reply } else { Score::INEXACT } }
    }

    fn contest(&self, option: &F::Position, mover: Player) -> Result<Contested> {
        let (replier, budget) = (mover.opponent(), &self.budget);
        let value = self.value(option)?;
        let of_member = |member: &F::Position| {
            let replies = || member.options_within(replier, budget);
            let all = || budget.collect(replies().map(|reply| self.value(&reply?)));
            self.undominated.of_member(self.family().index(member), replier, &all, budget)
        };
        let Some(members) = option.components().map(Vec::from_iter) else {
            return Ok(Contested { value, replies: of_member(option)? });
        };
        let indices = members.iter().map(|member| self.family().index(member));
        let parts = budget.collect(indices.map(|index| Ok((index, self.value_at(index)?))))?;
        let of_part = |place| of_member(&members[place]);
        let replies = best_options::of_sum(&value, &parts, &of_part, replier, budget)?;
        Ok(Contested { value, replies })
    }
}

impl<F: Family> Members for Survey<F> {
    fn count(&self) -> usize {
        self.heights.len()
    }

    fn smallest(&self, lowest: &Lowest) -> Result<Option<usize>> {
        self.smallest(lowest)
    }

    fn valued(&self, index: usize) -> Result<Valued> {
        Valued::new(&self.family().position(index), self.value_at(index)?, &self.budget)
    }

    fn working_of(&self, index: usize) -> Result<Working> {
        self.working(&self.family().position(index))
    }

    fn sum_that_is_no_switch(&self) -> Result<Option<Valued>> {
        let sum = switch_sums::find(&self.solved, &self.heights, &self.budget)?;
        sum.map(|sum| Valued::new(&sum, self.value(&sum)?, &self.budget)).transpose()
    }
}

impl<F> fmt::Debug for Survey<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Survey").field("positions", &self.heights.len()).finish_non_exhaustive()
    }
}
