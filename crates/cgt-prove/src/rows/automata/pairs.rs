//! Every pair that two moves make, at every length.

use std::collections::VecDeque;

use ahash::RandomState;
use cgt_core::{ByPlayer, Result};
use cgt_rules::rows::File;
use indexmap::IndexMap;

use super::Meter;
use super::moves::{END, Moves};
use super::replies::{Replies, START};
use crate::rows::case::Tests;

/// A row and an option for each player, which meet just these tests.
pub(crate) struct Found {
    pub(crate) tests: Tests,
    pub(crate) row: Vec<u8>,
    pub(crate) options: ByPlayer<Vec<u8>>,
}

/// The state of each player's move, and that of the replies.
type State = (ByPlayer<usize>, usize);

/// How a state was first reached: from which, and by what column of the row and the two options.
#[derive(Clone, Copy)]
struct Arrival {
    from: usize,
    cell: u8,
    column: ByPlayer<u8>,
}

type Reached = IndexMap<State, Option<Arrival>, RandomState>;

pub(crate) struct Pairs<'a> {
    moves: &'a Moves,
    replies: Replies<'a>,
}

impl<'a> Pairs<'a> {
    pub(crate) fn new(file: &File, moves: &'a Moves, meter: &mut Meter<'_>) -> Result<Self> {
        Ok(Self { moves, replies: Replies::new(file, moves, meter)? })
    }

    /// For each set of tests that some pair of these two moves meets, a shortest row with such a
    /// pair. Shorter rows come first. This walks the whole product of the three automata.
    pub(crate) fn of(
        &mut self,
        chosen: ByPlayer<usize>,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Found>> {
        let start = (chosen.map(|index| self.moves.starts[index]), START);
        let mut reached = Reached::from_iter([(start, None)]);
        let mut waiting = VecDeque::from([(0, start)]);
        let mut found: Vec<Found> = Vec::new();
        while let Some((from, (states, replies))) = waiting.pop_front() {
            meter.count_state(self.moves.steps(states.left).len(), from)?;
            if states == (ByPlayer { left: END, right: END }) {
                let tests = self.replies.tests_met(replies, meter)?;
                if found.iter().all(|earlier| earlier.tests != tests) {
                    found.push(retrace(&reached, from, tests));
                }
                continue;
            }
            for left in self.moves.steps(states.left) {
                for right in self.moves.steps_on(states.right, left.before) {
                    let column = ByPlayer { left: left.after, right: right.after };
                    let next = ByPlayer { left: left.next, right: right.next };
                    let next = (next, self.replies.step(replies, column, meter)?);
                    let index = reached.len();
                    reached.entry(next).or_insert_with(|| {
                        // A column past the row's end does not make the row longer.
                        match left.before {
                            0 => waiting.push_front((index, next)),
                            _ => waiting.push_back((index, next)),
                        }
                        Some(Arrival { from, cell: left.before, column })
                    });
                }
            }
        }
        Ok(found)
    }
}

fn retrace(reached: &Reached, last: usize, tests: Tests) -> Found {
    let path: Vec<_> = std::iter::successors(reached[last], |step| reached[step.from]).collect();
    let track = |cell: &dyn Fn(&Arrival) -> u8| {
        path.iter().rev().map(cell).take_while(|&cell| cell != 0).collect()
    };
    let options = ByPlayer::from_fn(|player| track(&|step| step.column[player]));
    Found { tests, row: track(&|step| step.cell), options }
}
