//! Sets of cells whose number falls.

use cgt_core::{Budget, Result};
use cgt_rules::rows::{Cells, File, Piece, Sides};

/// A smallest set of cells of which none of these moves leaves more, and some always leave fewer.
/// Those come with it.
pub(super) fn find(
    file: &File,
    moves: &[usize],
    budget: &Budget,
) -> Result<Option<(Cells, Vec<usize>)>> {
    let mut sets: Vec<Cells> = file.cells().subsets().collect();
    sets.sort_by_cached_key(|set| set.iter().count());
    'sets: for set in sets {
        let mut lowering = Vec::new();
        for &index in moves {
            budget.check()?;
            match greatest_rise(&file.moves[index].sides, set) {
                Some(..0) => lowering.push(index),
                Some(0) => {}
                _ => continue 'sets,
            }
        }
        if !lowering.is_empty() {
            return Ok(Some((set, lowering)));
        }
    }
    Ok(None)
}

/// The most by which a move raises the number of these cells, unless there is no bound.
fn greatest_rise(written: &Sides, set: Cells) -> Option<i64> {
    let count = |cell| i64::from(set.has(cell));
    let mut rise = 0;
    for piece in &written.after {
        if let &Piece::Cell(cell) = piece {
            rise += count(cell);
        }
    }
    for (index, item) in written.before.iter().enumerate() {
        let map = written.map_of(index);
        let each =
            item.cells.iter().map(|cell| map.map_or(0, |map| count(map.of(cell))) - count(cell));
        match (item.is_run, each.max()?) {
            (true, 1..) => return None,
            // The run may be empty.
            (true, _) => {}
            (false, most) => rise += most,
        }
    }
    Some(rise)
}
