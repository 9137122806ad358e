//! The moves that no automaton can follow.

use cgt_rules::rows::{File, Move, Piece};

/// Why an automaton that reads two rows side by side cannot check some move, if that is so.
///
/// It can only where each run that is kept moves by a fixed number of cells.
pub(crate) fn obstacle(file: &File) -> Option<String> {
    file.moves.iter().find_map(|written| {
        let (line, text, cause) = (written.line, &written.text, cause(written)?);
        Some(format!("no automaton can follow line {line}, `{text}`: {cause}"))
    })
}

fn cause(written: &Move) -> Option<String> {
    let name = |item: usize| written.before[item].variable.unwrap_or('?');
    let runs = (0..written.before.len()).filter(|&item| written.before[item].is_run);
    let kept = written.after.iter().filter_map(|&piece| match piece {
        Piece::Copy { item, .. } if written.is_run(piece) => Some(item),
        _ => None,
    });
    let (passed, moved) = runs.zip(kept).find(|(run, kept)| run != kept)?;
    let (passed_name, moved_name) = (name(passed), name(moved));
    let how = match written.map_of(passed) {
        Some(_) => format!("it puts the run `{moved_name}` before the run `{passed_name}`"),
        None => format!("it drops the run `{passed_name}` and keeps the later run `{moved_name}`"),
    };
    Some(format!("{how}, which moves cells by any distance"))
}
