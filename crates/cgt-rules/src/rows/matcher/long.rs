//! Matches in a row of any length, made one at a time.

use ahash::AHashSet;
use cgt_core::kit::Long;
use smallvec::{SmallVec, smallvec};

use super::pattern::{Output, Pattern};
use crate::rows::Cells;

/// With more runs than this, very many matches can give one row, so repeats are cut short.
const FEW_RUNS: usize = 3;

const NOWHERE: u32 = u32::MAX;

/// The rows that a move gives, some perhaps more than once. Matches further left come first. There
/// is a `None` for each repeat that is cut short, so that no step takes long.
pub(crate) struct Matches<'a> {
    pattern: &'a Pattern,
    row: &'a [u8],
    /// The length of the row, and one.
    places: usize,
    /// For each run and each place that it has reached, the first end from which the rest matches.
    /// So the search meets no dead end.
    next_end: SmallVec<[u32; 96]>,
    /// 0, and then where each run ends.
    ends: SmallVec<[usize; 8]>,
    /// How many of the runs have their ends chosen.
    chosen: usize,
    must_backtrack: bool,
    /// Room for a right side.
    cells: Vec<u8>,
    /// The partial matches so far, by what decides the rows that they lead to.
    tried: Option<AHashSet<(usize, usize, Vec<u8>)>>,
}

impl<'a> Matches<'a> {
    pub(crate) fn new(pattern: &'a Pattern, row: &'a [u8]) -> Self {
        let (places, runs) = (row.len() + 1, pattern.runs.len());
        let can_match =
            fits(&pattern.head, row, 0) && (runs > 0 || pattern.head.len() == row.len());
        let mut matches = Self {
            pattern,
            row,
            places,
            next_end: SmallVec::new(),
            ends: smallvec![0; runs + 1],
            chosen: 0,
            must_backtrack: !can_match,
            cells: Vec::new(),
            tried: (runs > FEW_RUNS).then(AHashSet::new),
        };
        if can_match {
            matches.find_ends();
        }
        matches
    }

    fn find_ends(&mut self) {
        let (row, places, runs) = (self.row, self.places, &self.pattern.runs);
        self.next_end.resize(runs.len() * places, NOWHERE);
        for (index, run) in runs.iter().enumerate().rev() {
            let (own, later) = self.next_end[index * places..].split_at_mut(places);
            let mut end = NOWHERE;
            for place in (0..places.saturating_sub(run.tail.len())).rev() {
                let rest = place + run.tail.len();
                let rest_matches =
                    later.get(rest).map_or(rest + 1 == places, |&end| end != NOWHERE);
                let kept = if run.cells.has(cell(row, place)) { end } else { NOWHERE };
                let here = u32::try_from(place).expect("a row has fewer than 2^32 cells");
                end = if rest_matches & fits(&run.tail, row, place) { here } else { kept };
                own[place] = end;
            }
        }
    }

    fn first_end(&self, run: usize, from: usize) -> Option<usize> {
        let end = self.next_end[run * self.places + from];
        (end != NOWHERE).then_some(end as usize)
    }

    /// Where each single cell of the left side lies in the latest match, with what it may be.
    pub(crate) fn singles(&self) -> impl Iterator<Item = (usize, Cells)> {
        let groups =
            [&self.pattern.head].into_iter().chain(self.pattern.runs.iter().map(|run| &run.tail));
        groups.zip(&self.ends).flat_map(|(singles, &start)| (start..).zip(singles.iter().copied()))
    }

    /// Moves on to the next match or repeat, if there is one, and says whether it is a match.
    fn advance(&mut self) -> Option<bool> {
        let runs = &self.pattern.runs;
        loop {
            let end = if self.must_backtrack {
                self.chosen = self.chosen.checked_sub(1)?;
                let end = self.ends[self.chosen + 1];
                let can_grow = runs[self.chosen].cells.has(cell(self.row, end));
                can_grow.then(|| self.first_end(self.chosen, end + 1)).flatten()
            } else if let Some(run) = runs.get(self.chosen) {
                self.first_end(self.chosen, self.ends[self.chosen] + run.lead)
            } else {
                self.must_backtrack = true;
                return Some(true);
            };
            self.must_backtrack = end.is_none();
            if let Some(end) = end {
                self.chosen += 1;
                self.ends[self.chosen] = end;
                if self.tried.is_some() && self.is_repeat() {
                    self.must_backtrack = true;
                    return Some(false);
                }
            }
        }
    }

    /// Whether an earlier partial match had got as far, and had fixed the same cells of its row.
    #[cold]
    fn is_repeat(&mut self) -> bool {
        let partial = (self.chosen, self.ends[self.chosen], self.output().to_vec());
        self.tried.as_mut().is_some_and(|tried| !tried.insert(partial))
    }

    /// The right side, with a stand-in for each variable that is not matched yet.
    fn output(&mut self) -> &[u8] {
        self.cells.clear();
        for Output { starts_part, from, to, map, cells, .. } in &self.pattern.output {
            if *starts_part && self.cells.last().is_some_and(|&last| last != 0) {
                self.cells.push(0);
            }
            if to.runs > self.chosen {
                self.cells.push(u8::MAX);
            } else {
                let span = &self.row[from.place(&self.ends)..to.place(&self.ends)];
                match map {
                    Some(map) => self.cells.extend(span.iter().map(|&cell| map.of(cell))),
                    None => self.cells.extend_from_slice(span),
                }
            }
            self.cells.extend_from_slice(cells.as_slice());
        }
        &self.cells
    }
}

impl Iterator for Matches<'_> {
    type Item = Option<Long>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance().map(|is_match| is_match.then(|| self.output().into()))
    }
}

/// Whether the row has these single cells from a place on. No set holds what lies past its end.
#[inline]
fn fits(singles: &[Cells], row: &[u8], place: usize) -> bool {
    singles.iter().zip(place..).all(|(cells, place)| cells.has(cell(row, place)))
}

#[inline]
fn cell(row: &[u8], place: usize) -> u8 {
    row.get(place).copied().unwrap_or(0)
}
