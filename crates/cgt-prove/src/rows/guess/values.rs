//! The values of short rows, against which guesses are tried.

use crate::check::rows::relation::Pair;
use ahash::AHashMap;
use cgt_core::{Game, Result};
use cgt_rules::rows::Edits;
use fastrand::Rng;

use super::spelling::spells;
use crate::check::rows::View;
use crate::meter::Meter;
use crate::rows::search::RowValues;

/// The rows that have a place in the table.
const TABULATED: usize = 1 << 15;

/// How many of its shortest pairs a guess is tried on, and how many random ones.
const SHORTEST_PAIRS: usize = 1500;
const RANDOM_PAIRS: usize = 60;

/// The values of one view's rows, or `None` for those that search cannot reach.
#[derive(Default)]
pub(crate) struct Table {
    /// By the number that has a row's cells as digits, with the first highest.
    short: Vec<Option<Option<Game>>>,
    long: AHashMap<Vec<u8>, Option<Game>>,
}

pub(crate) struct Values<'a> {
    pub(super) view: &'a View,
    search: &'a mut RowValues,
    table: &'a mut Table,
    /// Pairs that no guess may have: they are false, or were found too hard to prove.
    pub(super) banned: Vec<Pair>,
    pub(super) rng: Rng,
    kinds: usize,
}

/// A state of some edits, and the numbers of the two rows so far.
type Spelled = (usize, usize, usize);

impl<'a> Values<'a> {
    pub(crate) fn new(view: &'a View, search: &'a mut RowValues, table: &'a mut Table) -> Self {
        let kinds = view.kinds().into();
        // With one kind of cell, the number of a row is its length.
        table.short.resize(if kinds == 1 { 64 } else { TABULATED }, None);
        Self { view, search, table, banned: Vec::new(), rng: Rng::with_seed(0), kinds }
    }

    /// `None` if search cannot find out.
    pub(super) fn is_true(&mut self, pair: &Pair) -> Result<Option<bool>> {
        for row in pair {
            if !self.table.long.contains_key(row) {
                self.table.long.insert(row.clone(), self.search.of_sum(&self.view.oriented(row))?);
            }
        }
        let [high, low] = pair.each_ref().map(|row| self.table.long[row].as_ref());
        Ok(high.zip(low).map(|(high, low)| high >= low))
    }

    /// Unless a pair that the edits spell is found to be false or banned, how many of them are short.
    pub(super) fn breadth(
        &mut self,
        edits: &Edits,
        meter: &mut Meter<'_>,
    ) -> Result<Option<usize>> {
        let (mut reached, mut place, mut short) = (vec![(0, 0, 0)], 0, 0);
        while let Some(&spelled) = reached.get(place) {
            if !self.holds(edits, spelled)? {
                return meter.spend(40 + 3 * reached.len()).map(|()| None);
            }
            short += usize::from(edits.states[spelled.0].can_end && spelled.1.max(spelled.2) < 128);
            if reached.len() < SHORTEST_PAIRS {
                let steps = 0..edits.states[spelled.0].steps.len();
                reached.extend(steps.filter_map(|step| self.after(edits, spelled, step)));
            }
            place += 1;
        }
        meter.spend(3 * reached.len() + 40 * RANDOM_PAIRS + 40 * self.banned.len())?;
        for _ in 0..RANDOM_PAIRS {
            let mut spelled = reached[self.rng.usize(..reached.len())];
            while let Some(next) = self
                .rng
                .choice(0..edits.states[spelled.0].steps.len())
                .and_then(|step| self.after(edits, spelled, step))
            {
                if !self.holds(edits, next)? {
                    return Ok(None);
                }
                spelled = next;
            }
        }
        Ok((!self.is_banned(edits)).then_some(short))
    }

    pub(super) fn is_banned(&self, edits: &Edits) -> bool {
        self.banned.iter().rev().any(|pair| spells(edits, pair))
    }

    fn after(&self, edits: &Edits, (state, high, low): Spelled, step: usize) -> Option<Spelled> {
        let edit = edits.states[state].steps[step];
        let longer = |row: usize, cell: u8| {
            if cell == 0 { row } else { row * self.kinds + usize::from(cell) }
        };
        let (high, low) = (longer(high, edit.high), longer(low, edit.low));
        (high.max(low) < self.table.short.len()).then_some((edit.next, high, low))
    }

    fn holds(&mut self, edits: &Edits, (state, high, low): Spelled) -> Result<bool> {
        if !edits.states[state].can_end {
            return Ok(true);
        }
        for number in [high, low] {
            if self.table.short[number].is_none() {
                self.table.short[number] =
                    Some(self.search.of_sum(&self.view.oriented(&self.row(number)))?);
            }
        }
        Ok(match (&self.table.short[high], &self.table.short[low]) {
            (Some(Some(high)), Some(Some(low))) => high >= low,
            _ => true,
        })
    }

    fn row(&self, number: usize) -> Vec<u8> {
        let starts =
            std::iter::successors(number.checked_sub(1), |rest| (rest / self.kinds).checked_sub(1));
        let mut cells: Vec<u8> =
            starts.map(|rest| (rest % self.kinds + 1).to_le_bytes()[0]).collect();
        cells.reverse();
        cells
    }
}
