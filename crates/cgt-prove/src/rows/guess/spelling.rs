//! Edits: which pairs they spell, and how they are written.

use std::collections::BTreeMap;

use cgt_rules::rows::{Cells, Edits, File};

use crate::check::rows::View;
use crate::check::rows::relation::Pair;

pub(super) fn spells(edits: &Edits, [high, low]: &Pair) -> bool {
    let (mut open, mut seen) = (vec![(0, 0, 0)], Vec::new());
    while let Some((state, in_high, in_low)) = open.pop() {
        if edits.states[state].can_end && (in_high, in_low) == (high.len(), low.len()) {
            return true;
        }
        let after = |row: &[u8], place: usize, cell: u8| match cell {
            0 => Some(place),
            _ => (row.get(place) == Some(&cell)).then_some(place + 1),
        };
        for edit in &edits.states[state].steps {
            let places = after(high, in_high, edit.high).zip(after(low, in_low, edit.low));
            let next = places.map(|(in_high, in_low)| (edit.next, in_high, in_low));
            if let Some(next) = next.filter(|next| !seen.contains(next)) {
                seen.push(next);
                open.push(next);
            }
        }
    }
    false
}

/// `[LR]`.
pub(super) fn set(cells: Cells, file: &File) -> String {
    format!("[{}]", file.spell(cells.iter()))
}

/// `a` to `z`, and then `aa`.
fn state_name(state: usize) -> String {
    let letter = char::from(b'a' + (state % 26).to_le_bytes()[0]);
    (state / 26).checked_sub(1).map_or(String::new(), state_name) + &letter.to_string()
}

/// The edits as they would follow `lemma:`.
pub(super) fn written(edits: &Edits, view: &View) -> String {
    let file = view.game().syntax();
    let side = |cells: Cells| match cells.iter().filter(|&cell| cell != 0).count() {
        0 => String::new(),
        1 => file.spell(cells.iter()),
        _ => set(cells, file),
    };
    let states = edits.states.iter().enumerate().map(|(place, state)| {
        // Copies with one next state share a choice. So do edits that differ only in the lesser row, or
        // that add only to the greater.
        let mut groups = BTreeMap::<_, [Cells; 2]>::new();
        for edit in &state.steps {
            let (is_copy, is_change) = (edit.high == edit.low, edit.high != 0 && edit.low != 0);
            let key = (
                edit.next,
                !is_copy,
                edit.high == 0,
                if is_change && !is_copy { edit.high } else { 0 },
            );
            let [high, low] = groups.entry(key).or_default();
            (*high, *low) = (high.with(edit.high), low.with(edit.low));
        }
        let choices = groups.into_iter().map(|((next, differs, ..), [high, low])| match differs {
            true => format!("{}/{} {}", side(high), side(low), state_name(next)),
            false => format!("{} {}", side(high), state_name(next)),
        });
        let choices: Vec<_> = choices.chain(state.can_end.then(|| "end".into())).collect();
        format!("{} = {}", state_name(place), choices.join(" | "))
    });
    format!("edits from the {}: {}", view.from().side(), states.collect::<Vec<_>>().join(", "))
}
