//! Sets of pairs of rows, as automata that read both rows side by side, a column at a time.
//!
//! A row that has ended reads as the cell 0, and every word ends with a column of zeros.

use std::hash::Hash;

use ahash::RandomState;
use cgt_core::Result;
use indexmap::IndexSet;

use crate::meter::Meter;

/// The one accepting state. It goes on reading columns of zeros.
pub(crate) const END: usize = 0;
pub(crate) const START: usize = 1;

/// The cells of two rows.
pub(crate) type Pair = [Vec<u8>; 2];

/// A column, and the state that it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Step<S = usize> {
    pub(crate) first: u8,
    pub(crate) second: u8,
    /// A cell of some third row that shows how the pair came about. No test reads it.
    pub(crate) via: u8,
    pub(crate) next: S,
}

impl<S> Step<S> {
    pub(crate) fn to<T>(&self, next: T) -> Step<T> {
        Step { first: self.first, second: self.second, via: self.via, next }
    }
}

const AT_END: Step = Step { first: 0, second: 0, via: 0, next: END };

/// A nondeterministic automaton. Each step leads on to [`END`].
#[derive(Clone, Debug)]
pub(crate) struct Relation {
    /// The steps from each state, sorted.
    steps: Vec<Vec<Step>>,
}

impl Relation {
    /// All that can be reached from a start. `steps_from` lists a state's steps, with `None` for [`END`].
    pub(crate) fn explore<S: Clone + Eq + Hash>(
        start: S,
        meter: &mut Meter<'_>,
        mut steps_from: impl FnMut(&S, &mut Vec<Step<Option<S>>>) -> Result<()>,
    ) -> Result<Self> {
        let mut states = IndexSet::<S, RandomState>::from_iter([start]);
        let (mut all, mut found) = (vec![vec![AT_END]], Vec::new());
        while let Some(state) = states.get_index(all.len() - START) {
            steps_from(state, &mut found)?;
            meter.count_state(4 * found.len() + 2 * size_of::<S>(), states.len())?;
            let numbered = |mut step: Step<Option<S>>| {
                let next = step.next.take().map_or(END, |next| START + states.insert_full(next).0);
                step.to(next)
            };
            all.push(as_set(found.drain(..).map(numbered).collect()));
        }
        let mut relation = Self { steps: all };
        let is_live = relation.can_end(|_| true);
        relation.steps.iter_mut().for_each(|steps| steps.retain(|step| is_live[step.next]));
        Ok(relation)
    }

    /// Each row over so many kinds of cell, with itself.
    pub(crate) fn identity(kinds: u8) -> Self {
        let copies =
            (1..=kinds).map(|cell| Step { first: cell, second: cell, via: 0, next: START });
        Self { steps: vec![vec![AT_END], [AT_END].into_iter().chain(copies).collect()] }
    }

    pub(crate) fn union<'a>(parts: impl IntoIterator<Item = &'a Self>) -> Self {
        let (mut steps, mut starts) = (vec![vec![AT_END], Vec::new()], Vec::new());
        for part in parts {
            let offset = steps.len() - START;
            let moved =
                |step: &Step| step.to(if step.next == END { END } else { step.next + offset });
            starts.extend(part.steps[START].iter().map(moved));
            steps.extend(part.steps[START..].iter().map(|own| own.iter().map(moved).collect()));
        }
        steps[START] = as_set(starts);
        Self { steps }
    }

    /// The same pairs, each the other way round.
    pub(crate) fn inverse(&self) -> Self {
        let turned = |step: &Step| Step { first: step.second, second: step.first, ..*step };
        Self {
            steps: self.steps.iter().map(|own| as_set(own.iter().map(turned).collect())).collect(),
        }
    }

    /// The pairs (x, z) for which this has some (x, y), and `later` has (y, z). They go via y.
    pub(crate) fn then(&self, later: &Self, meter: &mut Meter<'_>) -> Result<Self> {
        let budget = meter.budget;
        Self::explore((START, START), meter, |&(own, other), found| {
            for early in self.steps(own) {
                budget.check()?;
                found.extend(later.steps_on(other, early.second).iter().map(|late| Step {
                    first: early.first,
                    second: late.second,
                    via: early.second,
                    next: Some((early.next, late.next)).filter(|&both| both != (END, END)),
                }));
            }
            Ok(())
        })
    }

    /// The same pairs with no third row. States that go on alike are merged, and the first column of
    /// zeros leads to [`END`].
    pub(crate) fn simplified(&self, meter: &mut Meter<'_>) -> Result<Self> {
        let mut classes: Vec<usize> = (0..self.steps.len()).map(|state| state.min(START)).collect();
        let in_classes = |state: usize, classes: &[usize]| {
            let plain = |step: &Step| match (step.first, step.second) {
                (0, 0) => AT_END,
                _ => Step { via: 0, ..step.to(classes[step.next]) },
            };
            as_set(self.steps[state].iter().map(plain).collect())
        };
        loop {
            meter.spend(self.steps.iter().map(|steps| 8 + 3 * steps.len()).sum())?;
            let mut kinds = IndexSet::<_, RandomState>::default();
            let class = |state| kinds.insert_full((classes[state], in_classes(state, &classes))).0;
            let finer: Vec<usize> = (0..self.steps.len()).map(class).collect();
            if finer == classes {
                return Self::explore(START, meter, |&class, found| {
                    found.extend(
                        kinds[class].1.iter().map(|it| it.to((it.next != END).then_some(it.next))),
                    );
                    Ok(())
                });
            }
            classes = finer;
        }
    }

    pub(crate) fn state_count(&self) -> usize {
        self.steps.len()
    }

    pub(crate) fn steps(&self, state: usize) -> &[Step] {
        &self.steps[state]
    }

    /// The steps in which the first row has this cell.
    pub(crate) fn steps_on(&self, state: usize, first: u8) -> &[Step] {
        let steps = &self.steps[state];
        let steps = &steps[steps.partition_point(|step| step.first < first)..];
        &steps[..steps.partition_point(|step| step.first == first)]
    }

    /// The states after a cell of the first row, from any of these, by steps that are `wanted`.
    pub(super) fn after(
        &self,
        states: &[usize],
        first: u8,
        wanted: impl Fn(&Step) -> bool,
    ) -> Vec<usize> {
        let steps = states.iter().flat_map(|&state| self.steps_on(state, first));
        as_set(steps.filter(|step| wanted(step)).map(|step| step.next).collect())
    }

    /// Whether a [simplified](Self::simplified) relation has this pair.
    pub(crate) fn has(&self, [first, second]: &Pair) -> bool {
        let cell = |row: &[u8], place| row.get(place).copied().unwrap_or(0);
        let step = |states: Vec<_>, place| {
            self.after(&states, cell(first, place), |it| it.second == cell(second, place))
        };
        (0..=first.len().max(second.len())).fold(vec![START], step).contains(&END)
    }

    /// For each state, whether `allowed` steps lead from it to [`END`].
    pub(crate) fn can_end(&self, allowed: impl Fn(&Step) -> bool) -> Vec<bool> {
        let mut sources = vec![Vec::new(); self.steps.len()];
        for (state, steps) in self.steps.iter().enumerate() {
            steps
                .iter()
                .filter(|step| allowed(step))
                .for_each(|step| sources[step.next].push(state));
        }
        let (mut can_end, mut waiting) = (vec![false; self.steps.len()], vec![END]);
        while let Some(state) = waiting.pop() {
            if !std::mem::replace(&mut can_end[state], true) {
                waiting.append(&mut sources[state]);
            }
        }
        can_end
    }
}

pub(crate) fn as_set<T: Ord>(mut members: Vec<T>) -> Vec<T> {
    members.sort_unstable();
    members.dedup();
    members
}
