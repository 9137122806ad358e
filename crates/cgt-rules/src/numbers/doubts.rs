//! Warnings for a move that can be read, but perhaps not as it was meant.

use cgt_core::expression::Warning;

use super::plan::Plan;
use super::{File, Move, Part};
use crate::read::Parser;
use crate::terms::{Guard, Term};

/// The parser has just read the move.
pub(super) fn about(
    written: &Move,
    plan: &Plan,
    file: &File,
    parser: &Parser<'_>,
) -> Option<Warning> {
    let mut chosen = (file.arity()..written.names.len()).map(|place| (place, parser.names[place]));
    let of_name = chosen.find_map(|(place, (name, text))| {
        let mut terms =
            written.parts.iter().flat_map(|part| part.entries.iter().chain([&part.count]));
        if file.entries.iter().any(|entry| entry == name) {
            let reading = format!("`{name}` is no entry in this line, so the player chooses it");
            Some(text.warning(reading, "name the entries before `->` as the line `position:` does"))
        } else if parser.denied.contains(&place) && !terms.any(|it| it.mentions(|it| it == place)) {
            let reading =
                format!("the player chooses `{name}`, so this needs to hold for just one `{name}`");
            Some(text.warning(reading, "a guard cannot say \"for all\" or \"for no\""))
        } else {
            None
        }
    });
    let never = || {
        let cure = "see that its guard can hold, with each part a position";
        plan.is_never_legal.then(|| parser.text_from(0).warning("this move is never legal", cure))
    };
    of_name.or_else(never).or_else(|| standing_still(written, file, parser))
}

/// As `(n) -> (n - k)` does, at k = 0.
fn standing_still(written: &Move, file: &File, parser: &Parser<'_>) -> Option<Warning> {
    let (entries, &(name, text)) = (Term::names(0..file.arity()), parser.names.get(file.arity())?);
    let (legal, parts) =
        file.play(written, &entries, &vec![Term::ZERO; written.names.len() - file.arity()]);
    let known = file.is_position(&entries).simplified();
    let is_legal = legal.simplified().conjuncts().iter().all(|it| known.conjuncts().contains(it));
    let is_same = |part: &Part| {
        part.count == Term::ONE && Guard::same(&part.entries, &entries).simplified() == Guard::TRUE
    };
    (is_legal && parts.iter().any(is_same)).then(|| {
        let reading = format!("with {name} = 0 this move leaves the position as it was");
        text.warning(reading, format!("add `if {name} > 0`"))
    })
}
