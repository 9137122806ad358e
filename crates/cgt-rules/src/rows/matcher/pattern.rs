//! A move, ready to be matched.

use cgt_core::kit::{Long, Packed, Row};

use crate::rows::{Cells, Map, Piece, Sides};

/// A left side is single cells, then runs that each have single
/// cells after them. So a match is decided by where each run ends.
#[derive(Clone, Debug)]
pub(crate) struct Pattern {
    pub(super) head: Vec<Cells>,
    pub(super) runs: Vec<Run>,
    pub(super) output: Vec<Output>,
    /// For a move that only writes fixed cells over fixed cells, the bits of a packed row that it flips:
    /// in the head, and then in each run's tail.
    pub(super) flips: Option<Vec<u64>>,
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

/// A part of a right side: a copy from the row, which may be empty, and then some fixed cells.
#[derive(Clone, Debug, Default)]
pub(super) struct Output {
    /// Whether it follows a `+`.
    pub(super) starts_part: bool,
    pub(super) from: Mark,
    pub(super) to: Mark,
    pub(super) map: Option<Map>,
    pub(super) cells: Long,
    /// The same cells, where they fit in a word.
    pub(super) packed: Packed<2>,
}

impl Pattern {
    pub(crate) fn new(written: &Sides) -> Self {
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
        let mut output: Vec<Output> = Vec::new();
        for &piece in &written.after {
            match piece {
                Piece::SPLIT => output.push(Output { starts_part: true, ..Output::default() }),
                Piece::Any(_) => unreachable!("only a lemma has a variable that matches nothing"),
                Piece::Cell(cell) => {
                    let mut last = output.pop().unwrap_or_default();
                    last.cells = last.cells.cells().chain([cell]).collect();
                    output.push(Output { packed: last.cells.pack().unwrap_or_default(), ..last });
                }
                Piece::Copy { item, map } => {
                    let map = Some(map).filter(|map| *map != Map::IDENTITY);
                    output.push(Output {
                        from: marks[item],
                        to: marks[item + 1],
                        map,
                        ..Output::default()
                    });
                }
            }
        }
        Self { head, runs, output, flips: flips(written) }
    }

    /// Whether each match gives another row, since it flips some bit wherever a run could end.
    pub(super) fn shows_where_it_matched(&self) -> bool {
        let chosen = 1..self.runs.len().max(1);
        self.flips.as_ref().is_some_and(|flips| !flips[chosen].contains(&0))
    }

    pub(crate) fn run_count(&self) -> usize {
        self.runs.len()
    }
}

fn flips(written: &Sides) -> Option<Vec<u64>> {
    if written.before.len() != written.after.len() {
        return None;
    }
    let (mut flips, mut flipped, mut offset) = (Vec::new(), 0, 0);
    for (place, (item, &piece)) in written.before.iter().zip(&written.after).enumerate() {
        let change = match (piece, &item.cells.iter().collect::<Vec<_>>()[..]) {
            _ if piece == (Piece::Copy { item: place, map: Map::IDENTITY }) => 0,
            (Piece::Cell(cell @ 1..), &[only]) if !item.is_run => cell ^ only,
            _ => return None,
        };
        flipped |= u64::from(change).checked_shl(2 * offset)?;
        offset += 1;
        if item.is_run {
            flips.push(std::mem::take(&mut flipped));
            offset = 0;
        }
    }
    flips.push(flipped);
    Some(flips)
}

impl Mark {
    /// `ends` has 0, and then where each run ends.
    #[inline]
    pub(super) fn place(self, ends: &[usize]) -> usize {
        ends[self.runs] + self.offset
    }
}
