//! Dictionary orders in which the moves that keep a row's length lower it.

use std::collections::BTreeSet;

use ahash::RandomState;
use cgt_rules::rows::{Cells, End};
use indexmap::IndexMap;

use crate::check::rows::relation::{END, Relation, START, Step};

/// An order on rows of one length.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Dictionary {
    /// Where the comparison starts.
    pub from: End,
    /// The cells, least first.
    pub order: Vec<u8>,
}

/// What one move does to the rows whose length it keeps.
pub(super) struct Changes {
    /// A cell, and what it becomes, at the first place that differs.
    first: BTreeSet<(u8, u8)>,
    last: BTreeSet<(u8, u8)>,
    /// A row that is not changed at all.
    pub(super) fixed_row: Option<Vec<u8>>,
}

fn is_level(step: &Step) -> bool {
    (step.first == 0) == (step.second == 0)
}

fn is_unchanged(step: &Step) -> bool {
    step.first == step.second
}

impl Changes {
    pub(super) fn of(moves: &Relation) -> Self {
        let differences = |from: &Reached, can_end: &[bool]| {
            let steps = from.keys().flat_map(|&state| moves.steps(state));
            let steps = steps.filter(|it| is_level(it) && !is_unchanged(it) && can_end[it.next]);
            steps.map(|step| (step.first, step.second)).collect()
        };
        let unchanged = reach(moves, is_unchanged);
        Self {
            first: differences(&unchanged, &moves.can_end(is_level)),
            last: differences(&reach(moves, is_level), &moves.can_end(is_unchanged)),
            fixed_row: unchanged.get(&END).map(|&last| retrace(&unchanged, last)),
        }
    }

    pub(super) fn keeps_length(&self) -> bool {
        !self.first.is_empty()
    }
}

/// Some states, each with the place of the one before it and the cell that was read there.
type Reached = IndexMap<usize, Option<(usize, u8)>, RandomState>;

fn reach(moves: &Relation, allowed: fn(&Step) -> bool) -> Reached {
    let mut reached = Reached::from_iter([(START, None)]);
    let mut place = 0;
    while let Some((&state, _)) = reached.get_index(place) {
        for step in moves.steps(state).iter().filter(|step| allowed(step)) {
            reached.entry(step.next).or_insert(Some((place, step.first)));
        }
        place += 1;
    }
    reached
}

fn retrace(reached: &Reached, last: Option<(usize, u8)>) -> Vec<u8> {
    let backwards = std::iter::successors(last, |&(place, _)| reached[place]);
    let mut row: Vec<u8> = backwards.map(|(_, cell)| cell).filter(|&cell| cell != 0).collect();
    row.reverse();
    row
}

impl Dictionary {
    /// One in which all these changes lower the row, if there is one.
    pub(super) fn lowered_by(changes: &[&Changes], cells: Cells) -> Option<Self> {
        [End::First, End::Last].into_iter().find_map(|from| {
            let falls = changes.iter().flat_map(|changes| match from {
                End::First => &changes.first,
                End::Last => &changes.last,
            });
            Some(Self { from, order: sorted(cells, &falls.copied().collect())? })
        })
    }
}

/// The cells with each after all that it falls to, unless the falls go round a cycle.
fn sorted(cells: Cells, falls: &BTreeSet<(u8, u8)>) -> Option<Vec<u8>> {
    let mut order = Vec::new();
    for _ in cells.iter() {
        let is_next = |cell: &u8| {
            !order.contains(cell)
                && falls.iter().all(|(from, to)| from != cell || order.contains(to))
        };
        order.push(cells.iter().find(is_next)?);
    }
    Some(order)
}
