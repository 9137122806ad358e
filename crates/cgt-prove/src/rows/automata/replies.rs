//! A deterministic automaton that reads two options, `A` and `B`, and says which tests they meet.
//!
//! It is the subset construction, made only as far as it is asked.

use ahash::{AHashMap, RandomState};
use cgt_core::{ByPlayer, Player, Result};
use cgt_rules::rows::File;
use indexmap::IndexSet;

use super::Meter;
use super::moves::{END, Moves};
use crate::rows::case::{Test, Tests};

/// The state in which nothing has been read.
pub(super) const START: usize = 0;

/// The states that the automaton of moves can be in.
#[derive(PartialEq, Eq, Hash)]
struct Subsets {
    /// For a reply from the opponent's option to the player's own.
    f1: ByPlayer<Vec<usize>>,
    /// For a reply by each player, to one row that is guessed.
    f2: Vec<(usize, usize)>,
}

pub(super) struct Replies<'a> {
    moves: &'a Moves,
    states: IndexSet<Subsets, RandomState>,
    steps: AHashMap<(usize, ByPlayer<u8>), usize>,
}

impl<'a> Replies<'a> {
    pub(super) fn new(file: &File, moves: &'a Moves, meter: &mut Meter<'_>) -> Result<Self> {
        let f1: ByPlayer<Vec<_>> = ByPlayer::from_fn(|player| {
            file.moves_of(player).map(|(index, _)| moves.starts[index]).collect()
        });
        let mut f2 = Vec::new();
        for &left in &f1.left {
            meter.count_state(f1.right.len(), 0)?;
            f2.extend(f1.right.iter().map(|&right| (left, right)));
        }
        let states = IndexSet::from_iter([Subsets { f1, f2 }]);
        Ok(Self { moves, states, steps: AHashMap::new() })
    }

    /// The state after a column of Left's option and Right's.
    pub(super) fn step(
        &mut self,
        state: usize,
        column: ByPlayer<u8>,
        meter: &mut Meter<'_>,
    ) -> Result<usize> {
        if let Some(&next) = self.steps.get(&(state, column)) {
            return Ok(next);
        }
        let subsets = &self.states[state];
        let replies = |player: Player, state| self.moves.steps_on(state, column[player.opponent()]);
        let f1 = ByPlayer::from_fn(|player| {
            let steps = subsets.f1[player].iter().flat_map(|&state| replies(player, state));
            as_set(
                steps.filter(|step| step.after == column[player]).map(|step| step.next).collect(),
            )
        });
        let mut f2 = Vec::new();
        for &(left, right) in &subsets.f2 {
            meter.budget.check()?;
            for left in replies(Player::Left, left) {
                let alike =
                    replies(Player::Right, right).iter().filter(|it| it.after == left.after);
                f2.extend(alike.map(|right| (left.next, right.next)));
            }
        }
        meter.count_state(1 + f2.len() / 4, self.states.len())?;
        let (next, _) = self.states.insert_full(Subsets { f1, f2: as_set(f2) });
        meter.budget.make_room(&mut self.steps)?;
        self.steps.insert((state, column), next);
        Ok(next)
    }

    /// The tests that are met by two options that have ended.
    pub(super) fn tests_met(&mut self, mut state: usize, meter: &mut Meter<'_>) -> Result<Tests> {
        // The row that both reach may go on, but only for as long as a move can lengthen one.
        loop {
            let next = self.step(state, ByPlayer::default(), meter)?;
            if next == std::mem::replace(&mut state, next) {
                break;
            }
        }
        let Subsets { f1, f2 } = &self.states[state];
        let is_met = |test: &Test| match *test {
            Test::F1(player) => f1[player].contains(&END),
            Test::F2 => f2.contains(&(END, END)),
        };
        Ok(Test::ALL.into_iter().filter(is_met).collect())
    }
}

fn as_set<T: Ord>(mut states: Vec<T>) -> Vec<T> {
    states.sort_unstable();
    states.dedup();
    states
}
