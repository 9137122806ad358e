//! All the moves of a file, as one nondeterministic automaton with a start for each.

use ahash::RandomState;
use cgt_core::Result;
use cgt_rules::rows::{File, Move};
use indexmap::IndexSet;

use super::Meter;
use super::machine::{Machine, State};

/// The one accepting state. It goes on reading columns of zeros.
pub(crate) const END: usize = 0;

/// A column of the rows before and after a move, and the state that it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Step {
    pub(crate) before: u8,
    pub(crate) after: u8,
    pub(crate) next: usize,
}

pub(crate) struct Moves {
    /// The start of each move, in the file's order.
    pub(crate) starts: Vec<usize>,
    /// The steps from each state, sorted. Each leads on to [`END`].
    steps: Vec<Vec<Step>>,
}

impl Moves {
    /// No move may have an [obstacle](mod@crate::rows::obstacle).
    pub(crate) fn new(file: &File, meter: &mut Meter<'_>) -> Result<Self> {
        let at_end = vec![Step { before: 0, after: 0, next: END }];
        let mut moves = Self { starts: Vec::new(), steps: vec![at_end] };
        let cells: Vec<u8> = [0].into_iter().chain(file.cells().iter()).collect();
        file.moves.iter().try_for_each(|written| moves.add(written, &cells, meter))?;
        let is_live = moves.can_end(|_| true);
        moves.steps.iter_mut().for_each(|steps| steps.retain(|step| is_live[step.next]));
        Ok(moves)
    }

    fn add(&mut self, written: &Move, cells: &[u8], meter: &mut Meter<'_>) -> Result<()> {
        let (machine, start) = (Machine::new(written), self.steps.len());
        self.starts.push(start);
        let mut states = IndexSet::<State, RandomState>::from_iter([State::default()]);
        while let Some(state) = states.get_index(self.steps.len() - start).cloned() {
            let mut steps = Vec::new();
            for &before in cells {
                for halfway in machine.read_before(&state, before) {
                    for &after in cells {
                        for next in machine.read_after(&halfway, after) {
                            let next = match next.is_final() {
                                true => END,
                                false => start + states.insert_full(next).0,
                            };
                            steps.push(Step { before, after, next });
                        }
                    }
                }
            }
            meter.count_state(cells.len() + steps.len(), states.len())?;
            steps.sort_unstable();
            steps.dedup();
            self.steps.push(steps);
        }
        Ok(())
    }

    pub(crate) fn steps(&self, state: usize) -> &[Step] {
        &self.steps[state]
    }

    /// The steps in which the row before the move has this cell.
    pub(super) fn steps_on(&self, state: usize, before: u8) -> &[Step] {
        let steps = &self.steps[state];
        let steps = &steps[steps.partition_point(|step| step.before < before)..];
        &steps[..steps.partition_point(|step| step.before == before)]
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
