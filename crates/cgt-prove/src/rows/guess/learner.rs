//! Learning one automaton over edits. Each pair that is wanted adds a path, and its states are merged
//! with earlier ones for as long as all that is spelled seems true.

use cgt_core::Result;
use cgt_rules::rows::{Edit, EditState, Edits, End};
use fastrand::Rng;

use super::values::Values;
use super::{Guesser, spelling};
use crate::check::rows::View;
use crate::check::rows::relation::Pair;
use crate::check::rows::relation::as_set;
use crate::meter::Meter;

/// The furthest that one row may get ahead. The checker's work grows by a factor with each cell.
const MOST_LEAD: isize = 4;

/// How many of the pairs that are wanted are tried, before the one that adds fewest states is chosen.
const PATHS: usize = 3;

/// Only states of one kind are merged, so that the rows stay side by side.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// The greater row is so many cells ahead.
    Lead(isize),
    /// The rest of one row has nothing to do with the rest of the other.
    Unrelated,
    OnlyHigh,
    OnlyLow,
}

#[derive(Clone)]
pub(super) struct Automaton {
    edits: Edits,
    kinds: Vec<Kind>,
}

impl Default for Automaton {
    fn default() -> Self {
        Self {
            edits: Edits { from: End::First, states: vec![EditState::default()] },
            kinds: vec![Kind::Lead(0)],
        }
    }
}

impl Automaton {
    fn with_path(&self, path: &[(u8, u8, Kind)]) -> Self {
        let (mut longer, mut state) = (self.clone(), 0);
        for &(high, low, kind) in path {
            let next = longer.kinds.len();
            longer.edits.states[state].steps.push(Edit { next, high, low });
            longer.edits.states.push(EditState::default());
            longer.kinds.push(kind);
            state = next;
        }
        longer.edits.states[state].can_end = true;
        longer
    }

    /// The state `gone` is the later of the two.
    fn merged(&self, kept: usize, gone: usize) -> Self {
        let mut merged = self.clone();
        let removed = merged.edits.states.remove(gone);
        merged.kinds.remove(gone);
        merged.edits.states[kept].can_end |= removed.can_end;
        merged.edits.states[kept].steps.extend(removed.steps);
        for state in &mut merged.edits.states {
            for edit in &mut state.steps {
                edit.next = if edit.next == gone {
                    kept
                } else {
                    edit.next - usize::from(edit.next > gone)
                };
            }
            state.steps = as_set(std::mem::take(&mut state.steps));
        }
        merged
    }

    /// Without the states that no spelling passes through.
    fn trimmed(mut self) -> Self {
        loop {
            let states = &self.edits.states;
            let is_useless = |&place: &usize| {
                let is_entered = (0..states.len()).any(|from| {
                    from != place && states[from].steps.iter().any(|it| it.next == place)
                });
                !is_entered
                    || (!states[place].can_end
                        && states[place].steps.iter().all(|it| it.next == place))
            };
            let Some(useless) = (1..states.len()).find(is_useless) else { return self };
            self.edits.states[useless] = EditState::default();
            self.edits
                .states
                .iter_mut()
                .for_each(|state| state.steps.retain(|it| it.next != useless));
            self = self.merged(0, useless);
        }
    }
}

/// No one manner of learning is best for every game, so each try takes its own.
pub(super) struct Learner {
    most_states: usize,
    drops_both_rests: bool,
    widens_loops: bool,
    merges_at_random: bool,
}

/// Some cheapest edits that spell a pair, with their cost. Dropping all the rest of a row counts as one.
fn aligned(
    [high, low]: &Pair,
    drops_both_rests: bool,
    rng: &mut Rng,
) -> (u32, Vec<(u8, u8, Kind)>) {
    // These prices vary, so that each try is led to other edits.
    let [change, shift, tail] = [rng.u32(16..32), rng.u32(16..24), rng.u32(12..32)];
    let mut best = vec![vec![(0, Vec::new()); low.len() + 1]; high.len() + 1];
    for (i, j) in (0..=high.len()).rev().flat_map(|i| (0..=low.len()).rev().map(move |j| (i, j))) {
        let mut ways = Vec::new();
        for (in_high, in_low) in [(1, 1), (1, 0), (0, 1)] {
            let (next_i, next_j) = (i + in_high, j + in_low);
            let Some((cost, rest)) = best.get(next_i).and_then(|it| it.get(next_j)) else {
                continue;
            };
            let (x, y) =
                (if in_high == 1 { high[i] } else { 0 }, if in_low == 1 { low[j] } else { 0 });
            let lead = next_i.cast_signed() - next_j.cast_signed();
            let price = if x == y {
                0
            } else if in_high == in_low {
                change
            } else {
                shift
            };
            let price = if lead.abs() > MOST_LEAD { 1000 } else { price };
            ways.push((cost + price, [&[(x, y, Kind::Lead(lead))], &rest[..]].concat()));
        }
        let column = |place: usize| match (high.get(i + place), low.get(j + place)) {
            (Some(&x), Some(&y)) => Some((x, y, Kind::Unrelated)),
            (Some(&x), None) => Some((x, 0, Kind::OnlyHigh)),
            (None, Some(&y)) => Some((0, y, Kind::OnlyLow)),
            (None, None) => None,
        };
        let tails = u32::from(i < high.len()) + u32::from(j < low.len());
        if tails < 2 || drops_both_rests {
            ways.push((tail * tails, (0..).map_while(column).collect()));
        }
        rng.shuffle(&mut ways);
        best[i][j] = ways.into_iter().min_by_key(|way| way.0).unwrap_or_default();
    }
    std::mem::take(&mut best[0][0])
}

impl Learner {
    pub(super) fn new(attempt: u8) -> Self {
        let [drops_both_rests, widens_loops, merges_at_random] =
            [1, 2, 4].map(|bit| attempt & bit != 0);
        Self {
            most_states: 10 + usize::from(attempt / 2),
            drops_both_rests,
            widens_loops,
            merges_at_random,
        }
    }

    fn folded(
        &self,
        mut automaton: Automaton,
        first_new: usize,
        values: &mut Values<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Automaton> {
        let mut gone = first_new;
        'states: while gone < automaton.kinds.len() {
            let mut order: Vec<_> =
                (0..gone).filter(|&kept| automaton.kinds[kept] == automaton.kinds[gone]).collect();
            if self.merges_at_random {
                values.rng.shuffle(&mut order);
            }
            for kept in order {
                meter.spend(30 * automaton.kinds.len())?;
                let merged = automaton.merged(kept, gone);
                if values.breadth(&merged.edits, meter)?.is_some() {
                    automaton = merged;
                    continue 'states;
                }
            }
            gone += 1;
        }
        Ok(automaton)
    }
}

/// Lets the start, and each new state that has a loop, pass over more kinds of cell.
fn widened(
    mut automaton: Automaton,
    first_new: usize,
    values: &mut Values<'_>,
    meter: &mut Meter<'_>,
) -> Result<Automaton> {
    let has_loop =
        |&state: &usize| automaton.edits.states[state].steps.iter().any(|it| it.next == state);
    let states: Vec<_> =
        [0].into_iter().chain((first_new..automaton.kinds.len()).filter(has_loop)).collect();
    for next in states {
        for cell in 1..=values.view.kinds() {
            let edit = match automaton.kinds[next] {
                Kind::OnlyHigh => Edit { next, high: cell, low: 0 },
                Kind::OnlyLow => Edit { next, high: 0, low: cell },
                _ => Edit { next, high: cell, low: cell },
            };
            if automaton.edits.states[next].steps.contains(&edit) {
                continue;
            }
            automaton.edits.states[next].steps.push(edit);
            if values.breadth(&automaton.edits, meter)?.is_none() {
                automaton.edits.states[next].steps.pop();
            }
        }
    }
    Ok(automaton)
}

impl Guesser for Learner {
    type Guess = Automaton;

    fn edits(guess: &Automaton) -> Vec<Edits> {
        vec![guess.edits.clone()]
    }

    fn written(guess: &Automaton, view: &View) -> Vec<String> {
        let is_empty = guess.edits.states[0].steps.is_empty();
        Vec::from_iter((!is_empty).then(|| spelling::written(&guess.edits, view)))
    }

    fn narrower(guess: &Automaton, place: usize) -> Option<Automaton> {
        let states = guess.edits.states.iter().enumerate();
        let (state, step) = states
            .flat_map(|(state, it)| (0..it.steps.len()).map(move |step| (state, step)))
            .nth(place)?;
        let mut narrower = guess.clone();
        narrower.edits.states[state].steps.remove(step);
        Some(narrower.trimmed())
    }

    fn extended(
        &mut self,
        guess: &Automaton,
        wanted: &[Pair],
        values: &mut Values<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Automaton>> {
        meter.spend(
            wanted.iter().map(|[high, low]| 50 * (high.len() + 1) * (low.len() + 1)).sum(),
        )?;
        let mut paths: Vec<_> = wanted
            .iter()
            .map(|pair| aligned(pair, self.drops_both_rests, &mut values.rng))
            .collect();
        paths.sort_by_key(|it| it.0);
        let mut candidates = Vec::new();
        for (_, path) in paths.iter().take(PATHS) {
            let folded = self.folded(guess.with_path(path), guess.kinds.len(), values, meter)?;
            candidates.push(if self.widens_loops {
                widened(folded, guess.kinds.len(), values, meter)?
            } else {
                folded
            });
        }
        Ok(candidates
            .into_iter()
            .min_by_key(|it| it.kinds.len())
            .filter(|it| it.kinds.len() <= self.most_states))
    }
}
