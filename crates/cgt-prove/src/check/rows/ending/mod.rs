//! Why play ends: a measure of rows that every move lowers, and that cannot fall for ever.

mod counts;
mod dictionary;

use cgt_core::{Budget, Result};
use cgt_rules::rows::{Cells, named_lines};

pub use dictionary::Dictionary;

use self::dictionary::Changes;
use super::View;
use super::relation::{Relation, as_set};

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
pub(super) fn measure(
    view: &View,
    moves: &[Relation],
    budget: &Budget,
) -> Result<Result<Measure, String>> {
    let file = view.game().syntax();
    let changes = moves
        .iter()
        .map(|it| budget.check().map(|()| Changes::of(it)))
        .collect::<Result<Vec<_>>>()?;
    for (written, changes) in file.moves.iter().zip(&changes) {
        if let Some(row) = &changes.fixed_row {
            let (line, row) = (written.line, view.spell(row));
            return Ok(Err(format!(
                "play need not end: line {line} takes the row `{row}` to itself"
            )));
        }
    }
    let lines =
        |indices: &[usize]| as_set(indices.iter().map(|&index| file.moves[index].line).collect());
    let (mut counts, mut others): (_, Vec<usize>) = (Vec::new(), (0..file.moves.len()).collect());
    loop {
        if others.iter().all(|&index| !file.moves[index].sides.can_lengthen()) {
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
