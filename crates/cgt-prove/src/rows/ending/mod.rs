//! Why play ends: a measure of rows that every move lowers, and that cannot fall for ever.

mod counts;
mod dictionary;

use cgt_core::{Budget, Result};
use cgt_rules::rows::{Cells, File, named_lines};

pub use dictionary::{Dictionary, End};

use self::dictionary::Changes;
use crate::rows::automata::Moves;

/// What every move lowers. Rows are compared by each count in turn, then by length, and then in dictionary order.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Measure {
    /// A set of cells, and the lines that leave fewer of them. No later line leaves more.
    pub counts: Vec<(Cells, Vec<usize>)>,
    /// The other lines. Each shortens the row, or keeps its length and lowers it in the dictionary.
    pub others: Vec<usize>,
    /// There is none if all those lines shorten the row.
    pub dictionary: Option<Dictionary>,
}

/// A measure, or else why there is none.
pub(crate) fn measure(
    file: &File,
    moves: &Moves,
    budget: &Budget,
) -> Result<Result<Measure, String>> {
    let changes = Changes::of_each_move(moves, budget)?;
    for (written, changes) in file.moves.iter().zip(&changes) {
        if let Some(row) = &changes.fixed_row {
            let (line, row) = (written.line, file.spell(row.iter().copied()));
            return Ok(Err(format!(
                "play need not end: line {line} takes the row `{row}` to itself"
            )));
        }
    }
    let lines = |indices: &[usize]| indices.iter().map(|&index| file.moves[index].line).collect();
    let (mut counts, mut others): (_, Vec<usize>) = (Vec::new(), (0..file.moves.len()).collect());
    loop {
        if others.iter().all(|&index| !file.moves[index].can_lengthen()) {
            let changes: Vec<&Changes> = others.iter().map(|&index| &changes[index]).collect();
            let dictionary = Dictionary::lowered_by(&changes, file.cells());
            if dictionary.is_some() {
                let dictionary = dictionary.filter(|_| changes.iter().any(|it| it.keeps_length()));
                return Ok(Ok(Measure { counts, others: lines(&others), dictionary }));
            }
        }
        let Some((cells, lowering)) = counts::find(file, &others, budget)? else {
            let others: Vec<usize> = lines(&others);
            return Ok(Err(format!(
                "play was not shown to end: no count of cells, length or dictionary order falls \
                 with every move of {}",
                named_lines(&others)
            )));
        };
        others.retain(|index| lowering.binary_search(index).is_err());
        counts.push((cells, lines(&lowering)));
    }
}
