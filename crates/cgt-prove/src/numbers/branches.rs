//! Splitting a goal into cases, each with a reply.
//!
//! Take some points that no case covers yet, and the reply that is good at most of them. When no
//! such point is left, ask the arithmetic for one.

use ahash::AHashMap;
use cgt_core::{ByPlayer, Player, Result};
use cgt_rules::PairTest;
use cgt_rules::numbers::File;
use cgt_rules::terms::{Guard, Term};

use super::pairing::{Pairing, Points, Ties, uses_up};
use super::polish::trimmed;
use super::replies::{Outcome, Replies};
use super::sample::{MOST_POINTS, add_points};
use crate::check::arithmetic::{Answer, Arithmetic};
use crate::check::certificate::{Branch, Link, Usable};
use crate::check::goal::{Goal, Need, reaches};
use crate::meter::Meter;

/// More cases than this are a sign of replies that fit only a few points each.
const MOST_BRANCHES: usize = 24;

/// How many of the smallest points are tried, for a better example of a failure.
const SMALLER_TRIES: usize = 6;

/// The work that even an impossible goal takes. A long file has millions of them.
const STATING_A_GOAL: usize = 3_000;

/// A goal that was not met.
#[derive(Clone)]
pub(super) struct Stuck {
    pub(super) goal: Goal,
    /// A small point that no case covers, if one is known.
    pub(super) point: Option<Vec<i128>>,
}

/// A lemma that links may use.
pub(super) struct Offer {
    place: usize,
    /// Whether each side is a position, and not 0.
    shape: [bool; 2],
    /// What it asks of the entries of the two sides.
    guard: Guard,
}

impl Offer {
    pub(super) fn new(place: usize, usable: &Usable, arity: usize) -> Self {
        let shape = [usable.lemma.low.is_some(), usable.lemma.high.is_some()];
        let [x, y] = [0, 1].map(|it| shape[it].then(|| Term::names(it * arity..(it + 1) * arity)));
        Self { place, shape, guard: usable.gives(x.as_deref(), y.as_deref(), arity).simplified() }
    }
}

pub(super) struct Splitter<'a> {
    pub(super) file: &'a File,
    pub(super) lemmas: &'a [&'a Usable],
    /// The earlier are preferred.
    pub(super) offers: &'a [&'a Offer],
}

impl Splitter<'_> {
    pub(super) fn branches(
        &self,
        goal: &Goal,
        arithmetic: &mut Arithmetic<'_>,
    ) -> Result<Result<Vec<Branch>, Stuck>> {
        arithmetic.meter.spend(STATING_A_GOAL)?;
        let (given, names) = (goal.given.simplified(), goal.names.len());
        let (mut open, mut branches) = (given.clone(), Vec::new());
        let stuck = |point| Ok(Err(Stuck { goal: goal.clone(), point }));
        while let Answer::Perhaps(point) = arithmetic.solve(&open, names)? {
            let Some(centre) = point else { return stuck(None) };
            let mut points = Vec::from_iter(open.holds(&centre).then(|| centre.clone()));
            add_points(&mut points, &open, &centre, &mut arithmetic.meter)?;
            let Some(smallest) = points.iter().min_by_key(|it| size(it)).cloned() else {
                return stuck(None);
            };
            if branches.len() == MOST_BRANCHES {
                return stuck(Some(smallest));
            }
            // Where few values are equal by chance, few replies are good by chance.
            points.sort_by_cached_key(|point| (coincidences(point), size(point)));
            let Some(mut branch) = self.best(goal, &points, &mut arithmetic.meter)? else {
                let failed = points.swap_remove(0);
                points.sort_by_key(|point| size(point));
                for point in points.into_iter().take(SMALLER_TRIES) {
                    if self
                        .best(goal, std::slice::from_ref(&point), &mut arithmetic.meter)?
                        .is_none()
                    {
                        return stuck(Some(std::cmp::min_by_key(point, failed, |it| size(it))));
                    }
                }
                return stuck(Some(failed));
            };
            let condition = goal.is_met_by(&branch, self.file, self.lemmas);
            branch.when = trimmed(&condition, &given, names, arithmetic)?;
            open = open & !branch.when.clone();
            branches.push(branch);
        }
        Ok(Ok(branches))
    }

    /// The case that holds at the first point, and at most others.
    fn best(
        &self,
        goal: &Goal,
        points: &[Vec<i128>],
        meter: &mut Meter<'_>,
    ) -> Result<Option<Branch>> {
        let has_choice = self.file.moves.iter().any(|it| it.names.len() > self.file.arity());
        let mut best = Best { covered: 0, branch: None };
        for is_wide in [false, true] {
            let mut replies = Replies::new(self.file, goal, points, is_wide);
            let outcomes = ByPlayer::try_from_fn(|player| replies.outcomes(player, meter))?;
            match goal.need {
                Need::Test(test) => {
                    self.best_pairing(goal, test, &outcomes, &replies, &mut best, meter)?
                }
                Need::Reach(player, halvings) => {
                    self.best_reach(
                        goal,
                        (player, halvings),
                        &outcomes[player],
                        points,
                        &mut best,
                        meter,
                    )?;
                }
            }
            if best.covered as usize == points.len() || !has_choice {
                break;
            }
        }
        Ok(best.branch)
    }

    fn best_reach(
        &self,
        goal: &Goal,
        (player, halvings): (Player, u32),
        outcomes: &[Outcome],
        points: &[Vec<i128>],
        best: &mut Best,
        meter: &mut Meter<'_>,
    ) -> Result<()> {
        let Some(formula) = &self.file.formula else { return Ok(()) };
        for outcome in &outcomes[1..] {
            meter.spend(100 * MOST_POINTS)?;
            let (_, option) = goal.replied(self.file, player, outcome.reply.as_ref());
            let is_enough = reaches(player, halvings, formula, &option);
            let holds = |&it: &usize| outcome.points >> it & 1 == 1 && is_enough.holds(&points[it]);
            let covered = (0..points.len()).filter(holds).map(|_| 1).sum();
            if holds(&0) && covered > best.covered {
                let replies =
                    ByPlayer::from_fn(|it| outcome.reply.clone().filter(|_| it == player));
                *best = Best {
                    covered,
                    branch: Some(Branch { when: Guard::TRUE, replies, links: Vec::new() }),
                };
            }
        }
        Ok(())
    }

    fn best_pairing(
        &self,
        goal: &Goal,
        test: Option<PairTest>,
        outcomes: &ByPlayer<Vec<Outcome>>,
        replies: &Replies<'_>,
        best: &mut Best,
        meter: &mut Meter<'_>,
    ) -> Result<()> {
        let (highs, lows) = (&outcomes.left, &outcomes.right);
        let by_one = highs[1..]
            .iter()
            .map(|high| (&lows[0], high))
            .chain(lows[1..].iter().map(|low| (low, &highs[0])));
        let by_both =
            lows[1..].iter().flat_map(|low| highs[1..].iter().map(move |high| (low, high)));
        let pairs = by_one
            .filter(|_| test != Some(PairTest::F2))
            .chain(by_both.take_while(|_| test != Some(PairTest::F1)));
        let mut known = AHashMap::new();
        for (low, high) in pairs {
            let mut work = 2;
            let mut relation = |x: Option<usize>, y: Option<usize>| {
                let parts = [x.map(|it| low.parts[it]), y.map(|it| high.parts[it])];
                *known.entry(parts).or_insert_with(|| {
                    self.related(parts.map(|it| Some(&*replies.parts[it?])), &mut work)
                })
            };
            let mut order = |x, y| relation(x, y).0;
            let (counts, legal) =
                (|point| [low.counts(point), high.counts(point)], low.points & high.points);
            let fits = |ties: &Ties| {
                let each = (0..MOST_POINTS).filter(|&it| legal >> it & 1 == 1);
                each.filter(|&it| uses_up(ties, counts(it))).map(|it| 1 << it).sum()
            };
            let mut pairing = Pairing::new(counts(0), &mut order);
            pairing.fits = (low.varies || high.varies).then_some(&fits);
            let cost = if pairing.fits.is_some() { 200 } else { 15 };
            let (found, steps) = (pairing.best(legal, best.covered), pairing.steps);
            drop(pairing);
            if let Some((points, ties)) = found {
                let replies = ByPlayer { left: high.reply.clone(), right: low.reply.clone() };
                let mut branch = Branch { when: Guard::TRUE, replies, links: Vec::new() };
                branch.links = self.links(goal, &branch, &ties, &mut |x, y| relation(x, y).1);
                *best = Best { covered: points.count_ones(), branch: Some(branch) };
            }
            meter.spend(work + cost * steps)?;
        }
        Ok(())
    }

    /// The points at which identity or one lemma gives x ≤ y, for whichever does so at most.
    fn related(&self, sides: [Option<&[i128]>; 2], work: &mut usize) -> (Points, Option<usize>) {
        let arity = self.file.arity();
        let count = sides.into_iter().flatten().next().map_or(0, |entries| entries.len() / arity);
        let mut pair = vec![0; 2 * arity];
        let mut where_it_holds = |holds: &dyn Fn(&[i128]) -> bool| {
            let mut holds_at = |point: usize| {
                for (own, side) in pair.chunks_mut(arity).zip(sides) {
                    side.inspect(|entries| own.copy_from_slice(&entries[point * arity..][..arity]));
                }
                *work += 10;
                holds(&pair)
            };
            if holds_at(0) {
                (0..count).filter(|&it| holds_at(it)).map(|it| 1 << it).sum()
            } else {
                0
            }
        };
        let shape = sides.map(|side| side.is_some());
        let is_same = |pair: &[i128]| shape == [true; 2] && pair[..arity] == pair[arity..];
        let mut best: (Points, _) = (where_it_holds(&is_same), None);
        for offer in self.offers.iter().filter(|offer| offer.shape == shape) {
            if best.0.count_ones() as usize == count {
                break;
            }
            let points = where_it_holds(&|pair| offer.guard.holds(pair));
            if points.count_ones() > best.0.count_ones() {
                best = (points, Some(offer.place));
            }
        }
        best
    }

    /// Ties the parts as was done at one point, with terms for the numbers of copies.
    fn links(
        &self,
        goal: &Goal,
        branch: &Branch,
        ties: &Ties,
        lemma: &mut dyn FnMut(Option<usize>, Option<usize>) -> Option<usize>,
    ) -> Vec<Link> {
        let mut counts = [Player::Right, Player::Left].map(|player| {
            let (_, sum) = goal.replied(self.file, player, branch.replies[player].as_ref());
            sum.into_iter().map(|part| part.count).collect::<Vec<_>>()
        });
        let mut links = Vec::new();
        for tie in ties {
            let (ends, side) = ([tie.low, tie.high], usize::from(!tie.ends_low));
            let count = ends[side].map_or(Term::ZERO, |leaf| counts[side][leaf].simplified());
            for (counts, place) in counts.iter_mut().zip(ends) {
                place.inspect(|&it| counts[it] = (counts[it].clone() - count.clone()).simplified());
            }
            links.push(Link {
                count,
                low: tie.low,
                high: tie.high,
                lemma: lemma(tie.low, tie.high),
            });
        }
        links
    }
}

struct Best {
    covered: u32,
    branch: Option<Branch>,
}

pub(super) fn size(point: &[i128]) -> i128 {
    point.iter().fold(0, |sum, &value| sum.saturating_add(value))
}

/// How many of the values, and of their differences, are small or equal to another.
fn coincidences(point: &[i128]) -> usize {
    let differences =
        (0..point.len()).flat_map(|x| (0..x).map(move |y| point[x].abs_diff(point[y])));
    let mut all: Vec<_> =
        point.iter().map(|it| it.unsigned_abs()).chain(differences).chain(0..3).collect();
    let count = all.len();
    all.sort_unstable();
    all.dedup();
    count - all.len()
}
