//! A move, ready to be matched.

use crate::syntax::{Cells, Map, Move, Piece};

/// A left side is single cells, then runs that each have single
/// cells after them. So a match is decided by where each run ends.
#[derive(Clone, Debug)]
pub(crate) struct Pattern {
    pub(super) head: Vec<Cells>,
    pub(super) runs: Vec<Run>,
    pub(super) output: Vec<Output>,
}

#[derive(Clone, Debug)]
pub(super) struct Run {
    pub(super) cells: Cells,
    /// How many single cells come just before it.
    pub(super) lead: usize,
    pub(super) tail: Vec<Cells>,
}

/// A place in the row: so many cells after the end of so many runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Mark {
    pub(super) runs: usize,
    pub(super) offset: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Output {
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

    pub(crate) fn run_count(&self) -> usize {
        self.runs.len()
    }
}

impl Mark {
    /// `ends` has 0, and then where each run ends.
    #[inline]
    pub(super) fn place(self, ends: &[usize]) -> usize {
        ends[self.runs] + self.offset
    }
}
