//! A lemma that is given by edits, as a machine that reads its two rows side by side.
//!
//! The machine keeps the cells that it has read and the edits have not yet spelled. It makes each edit
//! as soon as its cells are there.

use ahash::AHashSet;
use cgt_core::{Error, Result};
use cgt_rules::rows::{Edit, Edits};

use super::relation::{Relation, Step};
use crate::meter::Meter;

/// For the greater row and the lesser, the cells that wait, with a last 0 if the row has ended.
type Waiting = [Vec<u8>; 2];

fn cells(edit: &Edit) -> [u8; 2] {
    [edit.high, edit.low]
}

/// The pairs that the edits spell from the left, over so many kinds of cell.
///
/// # Errors
/// A limit, if one row can get ahead of the other without bound.
pub(crate) fn relation(edits: &Edits, kinds: u8, meter: &mut Meter<'_>) -> Result<Relation> {
    let spellers = [0, 1].map(|side| can_spell(edits, side));
    let budget = meter.budget;
    Relation::explore((0, Waiting::default()), meter, |(state, waiting), found| {
        if waiting.iter().any(|cells| cells.len() > edits.states.len() + 1) {
            return Err(Error::limit("the lead of one row over the other", edits.states.len()));
        }
        for (first, second) in
            (0..=kinds).flat_map(|first| (0..=kinds).map(move |second| (first, second)))
        {
            budget.check()?;
            let Some((high, low)) = read(&waiting[0], first).zip(read(&waiting[1], second)) else {
                continue;
            };
            let (mut open, mut seen) = (vec![(*state, [&high[..], &low[..]])], AHashSet::new());
            while let Some((state, rest)) = open.pop() {
                let is_stuck = (0..2).any(|side| has_cell(rest[side]) && !spellers[side][state]);
                if is_stuck || !seen.insert((state, rest.map(<[u8]>::len))) {
                    continue;
                }
                let can_end = edits.states[state].can_end && !rest.into_iter().any(has_cell);
                let mut can_wait = can_end;
                for edit in &edits.states[state].steps {
                    let mut needed = cells(edit).into_iter().zip(rest).filter(|it| it.0 != 0);
                    if needed.clone().all(|(cell, rest)| rest.first() == Some(&cell)) {
                        let taken = cells(edit).map(|cell| usize::from(cell != 0));
                        open.push((edit.next, [&rest[0][taken[0]..], &rest[1][taken[1]..]]));
                    } else {
                        can_wait |=
                            needed.all(|(cell, rest)| rest.first().is_none_or(|&it| it == cell));
                    }
                }
                let step = |next| Step { first, second, via: 0, next };
                match (first, second) {
                    (0, 0) => found.extend(can_end.then(|| step(None))),
                    _ => found
                        .extend(can_wait.then(|| step(Some((state, rest.map(<[u8]>::to_vec)))))),
                }
            }
        }
        Ok(())
    })
}

/// What waits after one more cell, unless the row has ended and this is one.
fn read(waiting: &[u8], cell: u8) -> Option<Vec<u8>> {
    match waiting.last() {
        Some(0) => (cell == 0).then(|| waiting.to_vec()),
        _ => Some([waiting, &[cell]].concat()),
    }
}

fn has_cell(waiting: &[u8]) -> bool {
    waiting.first().is_some_and(|&cell| cell != 0)
}

/// For each state, whether some later edit adds a cell to one of the rows.
fn can_spell(edits: &Edits, side: usize) -> Vec<bool> {
    let mut can = vec![false; edits.states.len()];
    loop {
        let spells = |edit: &Edit| cells(edit)[side] != 0 || can[edit.next];
        let more: Vec<bool> =
            edits.states.iter().map(|state| state.steps.iter().any(spells)).collect();
        if more == can {
            return can;
        }
        can = more;
    }
}
