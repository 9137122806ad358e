//! Every way in which one move matches a row, and the row that each gives.

use ahash::AHashSet;
use cgt_core::kit::Row;
use smallvec::{SmallVec, smallvec};

use crate::syntax::{Cells, Map, Move, Piece};

/// With more runs than this, very many matches can give one row, so repeats are cut short.
const FEW_RUNS: usize = 3;

const NOWHERE: u32 = u32::MAX;

/// A move, ready to be matched. Its left side is single cells, then runs that each have single
/// cells after them. So a match is decided by where each run ends.
#[derive(Clone, Debug)]
pub(crate) struct Pattern {
    head: Vec<Cells>,
    runs: Vec<Run>,
    output: Vec<Output>,
}

#[derive(Clone, Debug)]
struct Run {
    cells: Cells,
    /// How many single cells come just before it.
    lead: usize,
    tail: Vec<Cells>,
}

/// A place in the row: so many cells after the end of so many runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Mark {
    runs: usize,
    offset: usize,
}

#[derive(Clone, Debug)]
enum Output {
    Cell(u8),
    Span { from: Mark, to: Mark, map: Option<Map> },
}

impl Pattern {
    pub(crate) fn new(written: &Move) -> Self {
        let (mut head, mut runs) = (Vec::new(), Vec::<Run>::new());
        let (mut mark, mut marks) = (Mark::default(), vec![Mark::default()]);
        for item in &written.before {
            if item.is_run {
                runs.push(Run { cells: item.cells, lead: mark.offset, tail: Vec::new() });
                mark = Mark { runs: runs.len(), offset: 0 };
            } else {
                runs.last_mut().map_or(&mut head, |run| &mut run.tail).push(item.cells);
                mark.offset += 1;
            }
            marks.push(mark);
        }
        let output = written.after.iter().map(|piece| match *piece {
            Piece::Cell(cell) => Output::Cell(cell),
            Piece::Copy { item, map } => {
                let map = Some(map).filter(|map| *map != Map::IDENTITY);
                Output::Span { from: marks[item], to: marks[item + 1], map }
            }
        });
        Self { head, runs, output: output.collect() }
    }

    /// The memory that matching takes for each cell of a row.
    pub(crate) fn bytes_a_cell(&self) -> usize {
        self.runs.len() * size_of::<u32>()
    }
}

/// The rows that a move gives, some perhaps more than once. Matches further left come first.
pub(crate) struct Matches<'a, R> {
    pattern: &'a Pattern,
    row: &'a R,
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
    /// The partial matches so far, by what decides the rows that they lead to.
    tried: Option<AHashSet<(usize, usize, Vec<u8>)>>,
}

impl<'a, R: Row> Matches<'a, R> {
    #[inline]
    pub(crate) fn new(pattern: &'a Pattern, row: &'a R) -> Self {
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
                let kept = if run.cells.has(row.get(place)) { end } else { NOWHERE };
                let here = u32::try_from(place).expect("a row has fewer than 2^32 cells");
                end = if rest_matches & fits(&run.tail, row, place) { here } else { kept };
                own[place] = end;
            }
        }
    }

    #[inline]
    fn first_end(&self, run: usize, from: usize) -> Option<usize> {
        let end = self.next_end[run * self.places + from];
        (end != NOWHERE).then_some(end as usize)
    }

    /// Moves on to the next match, if there is one.
    #[inline]
    fn advance(&mut self) -> Option<()> {
        let runs = &self.pattern.runs;
        loop {
            let end = if self.must_backtrack {
                self.chosen = self.chosen.checked_sub(1)?;
                let end = self.ends[self.chosen + 1];
                let can_grow = runs[self.chosen].cells.has(self.row.get(end));
                can_grow.then(|| self.first_end(self.chosen, end + 1)).flatten()
            } else if let Some(run) = runs.get(self.chosen) {
                self.first_end(self.chosen, self.ends[self.chosen] + run.lead)
            } else {
                self.must_backtrack = true;
                return Some(());
            };
            self.must_backtrack = end.is_none_or(|end| {
                self.chosen += 1;
                self.ends[self.chosen] = end;
                self.tried.is_some() && self.is_repeat()
            });
        }
    }

    /// Whether an earlier partial match had got as far, and had fixed the same cells of its row.
    #[cold]
    fn is_repeat(&mut self) -> bool {
        let mut fixed = Vec::new();
        for output in &self.pattern.output {
            match *output {
                Output::Cell(cell) => fixed.push(cell),
                Output::Span { to, .. } if to.runs > self.chosen => fixed.push(0),
                Output::Span { from, to, map } => {
                    let cells = (self.place(from)..self.place(to)).map(|at| self.row.get(at));
                    fixed.extend(cells.map(|cell| map.map_or(cell, |map| map.of(cell))));
                }
            }
        }
        let partial = (self.chosen, self.ends[self.chosen], fixed);
        self.tried.as_mut().is_some_and(|tried| !tried.insert(partial))
    }

    #[inline]
    fn place(&self, mark: Mark) -> usize {
        self.ends[mark.runs] + mark.offset
    }
}

impl<R: Row> Iterator for Matches<'_, R> {
    type Item = R;

    #[inline]
    fn next(&mut self) -> Option<R> {
        self.advance()?;
        let (mut after, mut len) = (R::default(), 0);
        for output in &self.pattern.output {
            match output {
                &Output::Cell(cell) => (after, len) = (after.with(len, cell), len + 1),
                &Output::Span { from, to, map: None } => {
                    let span = self.place(from)..self.place(to);
                    (after, len) = (after.with_run(len, self.row, span.clone()), len + span.len());
                }
                Output::Span { from, to, map: Some(map) } => {
                    for place in self.place(*from)..self.place(*to) {
                        (after, len) = (after.with(len, map.of(self.row.get(place))), len + 1);
                    }
                }
            }
        }
        Some(after)
    }
}

/// Whether the row has these single cells from a place on. No set holds what lies past its end.
#[inline]
fn fits(singles: &[Cells], row: &impl Row, place: usize) -> bool {
    singles.iter().zip(place..).all(|(cells, place)| cells.has(row.get(place)))
}
