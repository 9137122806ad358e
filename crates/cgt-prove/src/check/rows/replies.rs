//! Which tests each pair of a relation meets, at every length.
//!
//! This is the subset construction on the automata of the tests, made only as far as it is asked.

use std::collections::VecDeque;
use std::fmt;

use ahash::{AHashMap, RandomState};
use cgt_core::{Player, Result};
use indexmap::{IndexMap, IndexSet};

use super::relation::{END, Relation, START, Step, as_set};
use crate::meter::Meter;

/// A way to show that a row `B` is greater than a row `A`. Here "at least" means that the two rows are
/// identical, or that one lemma says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Test {
    /// Left can move from `B` to at least `A`, or Right from `A` to at most `B`.
    F1(Player),
    /// Left can move from `B` to at least what Right can move to from `A`.
    F2,
}

impl Test {
    /// F2 is first, since it proves more.
    pub(crate) const ALL: [Self; 3] = [Self::F2, Self::F1(Player::Left), Self::F1(Player::Right)];

    /// Whether the player makes a reply.
    pub fn has_reply_by(self, player: Player) -> bool {
        self != Self::F1(player.opponent())
    }
}

/// Prints `F1` or `F2`.
impl fmt::Display for Test {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::F2 { "F2" } else { "F1" })
    }
}

/// A pair of rows, the third row that it goes via, and all the tests that it meets.
#[derive(Clone, Debug)]
pub(crate) struct Found {
    pub(crate) first: Vec<u8>,
    pub(crate) second: Vec<u8>,
    pub(crate) via: Vec<u8>,
    pub(crate) tests: Vec<Test>,
}

/// What a walk looks for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wanted {
    /// One pair that meets no test.
    Open,
    /// One pair for each set of tests that is met.
    EachKind,
}

/// Some states, each with the place of its test.
type Subset = Vec<(usize, usize)>;

/// A state of the relation and a subset, with the step that first led there and the place before it.
type Reached = IndexMap<(usize, usize), Option<Step>, RandomState>;

pub(crate) struct Replies<'a> {
    /// Each test with the pairs (B, A) that meet it, [simplified](Relation::simplified).
    tests: Vec<(Test, &'a Relation)>,
    subsets: IndexSet<Subset, RandomState>,
    steps: AHashMap<(usize, u8, u8), usize>,
}

impl<'a> Replies<'a> {
    pub(super) fn new(tests: Vec<(Test, &'a Relation)>) -> Self {
        let starts = (0..tests.len()).map(|test| (test, START)).collect();
        Self { tests, subsets: IndexSet::from_iter([starts]), steps: AHashMap::new() }
    }

    /// Pairs that go via shorter rows come first.
    pub(crate) fn walk(
        &mut self,
        pairs: &Relation,
        wanted: Wanted,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Found>> {
        let mut reached = Reached::from_iter([((START, 0), None)]);
        let mut followed = vec![Vec::new(); pairs.state_count()];
        let (mut waiting, mut found) = (VecDeque::from([0]), Vec::<Found>::new());
        while let Some((place, &(state, subset))) =
            waiting.pop_front().and_then(|it| Some((it, reached.get_index(it)?.0)))
        {
            meter.count_state(6 * pairs.steps(state).len() + 2 * followed[state].len(), place)?;
            if state == END {
                let met = self.subsets[subset].iter().filter(|it| it.1 == END);
                let tests: Vec<Test> = met.map(|it| self.tests[it.0].0).collect();
                match wanted {
                    Wanted::Open if tests.is_empty() => {
                        return Ok(vec![retrace(&reached, place, tests)]);
                    }
                    Wanted::EachKind if found.iter().all(|it| it.tests != tests) => {
                        found.push(retrace(&reached, place, tests));
                    }
                    _ => {}
                }
                continue;
            }
            if wanted == Wanted::Open {
                // Whatever is open from here is open from a smaller subset too.
                if followed[state]
                    .iter()
                    .any(|&other| is_within(&self.subsets[other], &self.subsets[subset]))
                {
                    continue;
                }
                followed[state].push(subset);
            }
            for step in pairs.steps(state) {
                let (next, new_place) = (self.step(subset, step, meter)?, reached.len());
                reached.entry((step.next, next)).or_insert_with(|| {
                    // A column past the end of the third row does not make it longer.
                    match step.via {
                        0 => waiting.push_front(new_place),
                        _ => waiting.push_back(new_place),
                    }
                    Some(step.to(place))
                });
            }
        }
        Ok(found)
    }

    fn step(&mut self, subset: usize, column: &Step, meter: &mut Meter<'_>) -> Result<usize> {
        let key = (subset, column.first, column.second);
        if let Some(&next) = self.steps.get(&key) {
            return Ok(next);
        }
        let mut states = Vec::new();
        for &(test, state) in &self.subsets[subset] {
            let steps = self.tests[test].1.steps_on(state, column.first).iter();
            states.extend(steps.filter(|it| it.second == column.second).map(|it| (test, it.next)));
        }
        meter.count_state(
            20 + 4 * (self.subsets[subset].len() + states.len()),
            self.subsets.len(),
        )?;
        let (next, _) = self.subsets.insert_full(as_set(states));
        meter.budget.make_room(&mut self.steps)?;
        self.steps.insert(key, next);
        Ok(next)
    }
}

fn is_within(small: &Subset, large: &Subset) -> bool {
    small.iter().all(|member| large.binary_search(member).is_ok())
}

fn retrace(reached: &Reached, last: usize, tests: Vec<Test>) -> Found {
    let path: Vec<_> = std::iter::successors(reached[last], |step| reached[step.next]).collect();
    let row =
        |cell: fn(&Step) -> u8| path.iter().rev().map(cell).take_while(|&cell| cell != 0).collect();
    Found { first: row(|it| it.first), second: row(|it| it.second), via: row(|it| it.via), tests }
}
