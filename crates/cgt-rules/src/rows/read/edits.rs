//! A lemma that is given by edits, such as `edits from the left: a = [LR] a | L/R a | end`.

use cgt_core::Result;

use super::names::Names;
use crate::read::Text;
use crate::rows::{Edit, EditState, Edits, End};

const HELP: &str = "write edits as in `edits from the left: a = [LR] a | L/R b, b = L/ b | end`";

pub(super) fn read(heading: Text<'_>, written: Text<'_>, names: &Names) -> Result<Edits> {
    let is_named = |end: &End| {
        heading.tidied().eq_ignore_ascii_case(&format!("edits from the {}", end.side()))
    };
    let from = [End::First, End::Last].into_iter().find(is_named);
    let from = from.ok_or_else(|| {
        heading.fault("only `edits from the left` or `right` comes before a `:` in a lemma", HELP)
    })?;
    let mut defined: Vec<(Text<'_>, Text<'_>)> = Vec::new();
    for state in written.split(",") {
        let is_name = |name: &str| {
            !["", "end"].contains(&name) && name.bytes().all(|it| it.is_ascii_lowercase())
        };
        let sides = state.split_once("=").filter(|it| is_name(it.0.as_str()));
        let (name, choices) = sides.ok_or_else(|| state.fault("this defines no state", HELP))?;
        if defined.iter().any(|it| it.0.as_str() == name.as_str()) {
            return Err(name.fault(
                format!("{} is defined twice", name.quoted()),
                "join its choices with `|`",
            ));
        }
        defined.push((name, choices));
    }
    let mut states = vec![EditState::default(); defined.len()];
    for (state, (_, choices)) in states.iter_mut().zip(&defined) {
        for mut choice in choices.split("|") {
            if choice.as_str() == "end" {
                state.can_end = true;
                continue;
            }
            let cells = choice.take_while(|c| !c.is_ascii_lowercase());
            let next = defined.iter().position(|it| it.0.as_str() == choice.as_str());
            let next =
                next.ok_or_else(|| choice.fault("a step needs a state that is defined", HELP))?;
            state.steps.extend(columns(cells, names)?.into_iter().map(|(high, low)| Edit {
                next,
                high,
                low,
            }));
        }
    }
    if !can_end(&states) {
        let cure = "give a state that they reach the choice `| end`";
        return Err(written.fault("these edits never end, so they compare no rows", cure));
    }
    Ok(Edits { from, states })
}

fn can_end(states: &[EditState]) -> bool {
    let (mut is_reached, mut waiting) = (vec![false; states.len()], vec![0]);
    while let Some(state) = waiting.pop() {
        if !std::mem::replace(&mut is_reached[state], true) {
            waiting.extend(states[state].steps.iter().map(|edit| edit.next));
        }
    }
    states.iter().zip(is_reached).any(|(state, is_reached)| is_reached && state.can_end)
}

/// What one step may add to the greater row and to the lesser.
fn columns(written: Text<'_>, names: &Names) -> Result<Vec<(u8, u8)>> {
    let kinds = |side: Text<'_>| -> Result<Vec<u8>> {
        match &side.symbols().collect::<Vec<_>>()[..] {
            [] => Ok(vec![0]),
            [('[', _), listed @ .., (']', _)] | listed @ [_] => {
                Ok(names.set_of(listed)?.iter().collect())
            }
            _ => Err(side.fault("a step adds at most one cell to a row", HELP)),
        }
    };
    let columns: Vec<_> = match written.split_once("/") {
        None => kinds(written)?.into_iter().map(|cell| (cell, cell)).collect(),
        Some((high, low)) => {
            let lows = kinds(low)?;
            kinds(high)?
                .into_iter()
                .flat_map(|high| lows.iter().map(move |&low| (high, low)))
                .collect()
        }
    };
    match columns[..] {
        [] | [(0, 0)] => Err(written.fault("this step adds no cell", HELP)),
        _ => Ok(columns),
    }
}
