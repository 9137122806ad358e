//! Short pairs of rows that a stated lemma is about, among which a counterexample is sought.

use cgt_rules::rows::{Edits, End, Form, Item, Piece, Sides};

use crate::check::rows::relation::Pair;

/// The longest that the runs of an instance are together.
const LONGEST: usize = 40;

/// Some instances, those with shorter runs first.
pub(super) fn instances(form: &Form, most: usize) -> Vec<Pair> {
    match form {
        Form::Patterns { sides, is_reversed } => of_patterns(sides, *is_reversed, most),
        Form::Edits(edits) => of_edits(edits, most),
        Form::NoMoves => Vec::new(),
    }
}

fn of_edits(edits: &Edits, most: usize) -> Vec<Pair> {
    let (mut spelled, mut place) = (vec![(0, Pair::default())], 0);
    while let Some((state, pair)) = spelled.get(place).filter(|_| spelled.len() < most).cloned() {
        for edit in edits.states[state].steps.iter().filter(|_| pair.concat().len() < LONGEST) {
            let mut longer = pair.clone();
            for (row, cell) in longer.iter_mut().zip([edit.high, edit.low]).filter(|it| it.1 != 0) {
                row.insert(if edits.from == End::First { row.len() } else { 0 }, cell);
            }
            spelled.push((edit.next, longer));
        }
        place += 1;
    }
    spelled.into_iter().filter(|it| edits.states[it.0].can_end).map(|it| it.1).collect()
}

fn of_patterns(sides: &Sides, is_reversed: bool, most: usize) -> Vec<Pair> {
    let own = sides
        .after
        .iter()
        .filter_map(|piece| if let Piece::Any(item) = *piece { Some(item) } else { None });
    let items: Vec<Item> = sides.before.iter().copied().chain(own).collect();
    let mut found = Vec::new();
    for len in 0..=LONGEST {
        fill(&items, len, &mut vec![Vec::new()], &mut |matched| {
            let mut pair = rows(sides, matched);
            pair.rotate_left(is_reversed.into());
            found.push(pair);
            found.len() < most
        });
        if found.len() >= most {
            break;
        }
    }
    found
}

/// Shows each way to match the items with runs of so many more cells, until `visit` says to stop.
/// `matched` has what the earlier items match, and lastly the start of the first of these.
fn fill(
    items: &[Item],
    len: usize,
    matched: &mut Vec<Vec<u8>>,
    visit: &mut dyn FnMut(&[Vec<u8>]) -> bool,
) -> bool {
    let Some((item, later)) = items.split_first() else { return len > 0 || visit(matched) };
    let last = matched.len() - 1;
    let can_grow = if item.is_run { len > 0 } else { matched[last].is_empty() };
    // The last run takes all the cells that are left.
    let can_end =
        if item.is_run { len == 0 || later.iter().any(|it| it.is_run) } else { !can_grow };
    if len > 0 && !items.iter().any(|it| it.is_run) {
        return true;
    }
    let mut goes_on = true;
    if can_end {
        matched.push(Vec::new());
        goes_on = fill(later, len, matched, visit);
        matched.pop();
    }
    for cell in item.cells.iter().filter(|_| can_grow) {
        matched[last].push(cell);
        goes_on = goes_on && fill(items, len - usize::from(item.is_run), matched, visit);
        matched[last].pop();
    }
    goes_on
}

fn rows(sides: &Sides, matched: &[Vec<u8>]) -> Pair {
    let (before, mut own) = (&matched[..sides.before.len()], matched[sides.before.len()..].iter());
    let after = sides.after.iter().flat_map(|piece| match *piece {
        Piece::Cell(cell) => vec![cell],
        Piece::Copy { item, map } => before[item].iter().map(|&cell| map.of(cell)).collect(),
        Piece::Any(_) => own.next().cloned().unwrap_or_default(),
    });
    [before.concat(), after.collect()]
}
