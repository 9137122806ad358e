//! Two patterns as a machine that reads the rows before and after a move, or those of a lemma.
//!
//! The machine guesses which part of each side a cell belongs to. It remembers a copied cell from
//! when one row shows it until the other does. A run moves by a fixed distance, so that is never
//! more than a few cells.

use std::collections::VecDeque;

use cgt_core::Result;
use cgt_rules::rows::{Map, Piece, Sides};

use super::relation::{Relation, Step};
use crate::meter::Meter;

/// The pairs of rows that match, over so many kinds of cell. The sides must have no
/// [obstacle](mod@super::obstacle). The third row has the cells that are matched singly, and 0 for a run's.
pub(crate) fn relation(sides: &Sides, kinds: u8, meter: &mut Meter<'_>) -> Result<Relation> {
    let machine = Machine::new(sides);
    Relation::explore(State::default(), meter, |state, found| {
        for first in 0..=kinds {
            for (halfway, is_single) in machine.read_before(state, first) {
                for second in 0..=kinds {
                    let via = if is_single { first } else { 0 };
                    let step = |next: State| Step {
                        first,
                        second,
                        via,
                        next: (!next.is_final()).then_some(next),
                    };
                    found.extend(machine.read_after(&halfway, second).into_iter().map(step));
                }
            }
        }
        Ok(())
    })
}

/// The place in a side whose row has ended.
const ENDED: usize = usize::MAX;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Side {
    Before,
    After,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct State {
    /// The first item of the left side that can take the next cell.
    item: usize,
    /// The same for the pieces of the right side.
    piece: usize,
    /// The cells of runs that one row has shown, oldest first, as the right side has them.
    waiting: VecDeque<(Side, usize, u8)>,
    /// The same for single cells, in the order of their items.
    held: Vec<(usize, u8)>,
}

impl State {
    /// Both rows have ended, and every copy has been checked.
    fn is_final(&self) -> bool {
        (self.item, self.piece) == (ENDED, ENDED) && self.waiting.is_empty() && self.held.is_empty()
    }
}

struct Machine<'a> {
    written: &'a Sides,
    /// For each item, how the right side changes it, if it is kept.
    maps: Vec<Option<Map>>,
    /// For each kept run, the row that shows its cells first, and by how many columns.
    leads: Vec<(Side, usize)>,
}

impl<'a> Machine<'a> {
    fn new(written: &'a Sides) -> Self {
        let items = written.before.len();
        let mut leads = vec![(Side::Before, 0); items];
        let mut singles_after = 0_usize;
        for &piece in &written.after {
            match piece {
                Piece::Copy { item, .. } if written.is_run(piece) => {
                    let singles_before =
                        written.before[..item].iter().filter(|it| !it.is_run).count();
                    let first =
                        if singles_before < singles_after { Side::Before } else { Side::After };
                    leads[item] = (first, singles_before.abs_diff(singles_after));
                }
                _ => singles_after += 1,
            }
        }
        Self { written, maps: (0..items).map(|item| written.map_of(item)).collect(), leads }
    }

    /// The states after a cell of the row before the move, each with whether it was matched singly.
    fn read_before(&self, state: &State, cell: u8) -> Vec<(State, bool)> {
        let items = &self.written.before;
        let places = takers(state.item, items.len(), |item| items[item].is_run, cell);
        let after = places.filter_map(|(item, next)| {
            let state = || State { item: next, ..state.clone() };
            match (cell, items.get(item)) {
                (0, _) => Some((state(), false)),
                (_, Some(taker)) if taker.cells.has(cell) => match self.maps[item] {
                    Some(map) => self.copy(state(), Side::Before, item, map.of(cell)),
                    None => Some(state()),
                }
                .map(|state| (state, self.written.is_single(item))),
                _ => None,
            }
        });
        after.collect()
    }

    /// The states after the cell in the same column of the row after the move.
    fn read_after(&self, state: &State, cell: u8) -> Vec<State> {
        let pieces = &self.written.after;
        let places = takers(state.piece, pieces.len(), |at| self.written.is_run(pieces[at]), cell);
        let after = places.filter_map(|(piece, next)| {
            let state = || State { piece: next, ..state.clone() };
            match (cell, pieces.get(piece)) {
                (0, _) => Some(state()),
                (_, Some(&Piece::Cell(wanted))) => (cell == wanted).then(state),
                (_, Some(&Piece::Copy { item, map })) => {
                    let mut images = self.written.before[item].cells.iter().map(|it| map.of(it));
                    images.find(|&image| image == cell)?;
                    self.copy(state(), Side::After, item, cell)
                }
                (_, Some(Piece::Any(item))) => item.cells.has(cell).then(state),
                (_, None) => None,
            }
        });
        after.filter(|state| self.is_in_step(state)).collect()
    }

    /// One row shows a copied cell: it is checked against the other row's, or kept until it can be.
    fn copy(&self, mut state: State, side: Side, item: usize, cell: u8) -> Option<State> {
        if !self.written.before[item].is_run {
            match state.held.binary_search_by_key(&item, |&(item, _)| item) {
                Ok(place) => return (state.held.remove(place).1 == cell).then_some(state),
                Err(place) => state.held.insert(place, (item, cell)),
            }
        } else if state.waiting.front().is_some_and(|&(first, ..)| first != side) {
            let (_, shown_item, shown) = state.waiting.pop_front()?;
            return ((shown_item, shown) == (item, cell)).then_some(state);
        } else {
            state.waiting.push_back((side, item, cell));
        }
        Some(state)
    }

    /// In a true match no run has more cells waiting than the distance that it moves.
    fn is_in_step(&self, state: &State) -> bool {
        state.waiting.iter().all(|&(side, item, _)| {
            let (first, distance) = self.leads[item];
            side == first && state.waiting.iter().filter(|it| it.1 == item).count() <= distance
        })
    }
}

/// The parts of a side that could take a cell, each with the place that follows. Runs can be passed
/// over. Only the end of the side takes the cell 0.
fn takers(
    place: usize,
    parts: usize,
    is_run: impl Fn(usize) -> bool,
    cell: u8,
) -> impl Iterator<Item = (usize, usize)> {
    let first = place.min(parts);
    let last = (first..parts).find(|&part| !is_run(part)).unwrap_or(parts);
    (first..=last).filter(move |&part| (part == parts) == (cell == 0)).map(move |part| match part {
        _ if part == parts => (part, ENDED),
        _ if part == last => (part, part + 1),
        _ => (part, part),
    })
}
