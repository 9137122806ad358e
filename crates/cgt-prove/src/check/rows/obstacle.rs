//! The moves and lemmas that no automaton can follow.

use cgt_rules::rows::{File, Piece, Sides};

/// Why an automaton that reads two rows side by side cannot check some move, if that is so.
pub(crate) fn obstacle(file: &File) -> Option<String> {
    file.moves.iter().find_map(|written| {
        let (line, text, cause) = (written.line, &written.text, cause(&written.sides)?);
        Some(format!("no automaton can follow line {line}, `{text}`: {cause}"))
    })
}

/// An automaton can follow two patterns only if each run that is kept moves by a fixed number of cells.
pub(super) fn cause(sides: &Sides) -> Option<String> {
    let name = |item: usize| sides.before[item].variable.unwrap_or('?');
    let mut runs = (0..sides.before.len()).filter(|&item| sides.before[item].is_run);
    let mut has_new_run = false;
    for &piece in sides.after.iter().filter(|&&piece| sides.is_run(piece)) {
        let Piece::Copy { item: moved, .. } = piece else {
            has_new_run = true;
            continue;
        };
        let (passed, moved_name) = (runs.next()?, name(moved));
        let how = match sides.map_of(passed) {
            _ if has_new_run => format!("it puts a new run before the run `{moved_name}`"),
            _ if passed == moved => continue,
            Some(_) => format!("it puts the run `{moved_name}` before the run `{}`", name(passed)),
            None => format!(
                "it drops the run `{}` and keeps the later run `{moved_name}`",
                name(passed)
            ),
        };
        return Some(format!("{how}, which moves cells by any distance"));
    }
    sides.splits().then(|| "it splits the row".into())
}
