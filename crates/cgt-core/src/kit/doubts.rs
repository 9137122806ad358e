//! Refusing a position that has two readings.

use std::fmt::Display;
use std::ops::Range;

use super::Reader;
use crate::error::{Error, Result};
use crate::text::clipped;

/// How much of a position is repeated in a message.
const SHOWN: usize = 40;

/// The error for text that could mean several things. Each is given with its own spelling.
pub(super) fn ambiguous(
    cause: impl Display,
    readings: &[(&str, &str)],
    span: Range<usize>,
) -> Error {
    let offer = |(meaning, spelling): &(&str, &str)| {
        format!("`{}` for {meaning}", clipped(spelling, SHOWN))
    };
    let offers = Vec::from_iter(readings.iter().map(offer)).join(", or ");
    Error::input(cause).at(span).with_help(format_args!("write {offers}"))
}

/// Refuses a letter of `doubted` beside the letters that it stands in for, since it then means
/// something else: CGSuite's `X` is a blocked square. `otherwise` says how to write that.
pub(super) fn check_letters(reader: &Reader<'_>, doubted: &str, otherwise: &str) -> Result<()> {
    let text = reader.rest();
    let find = |letters: &str| text.find(|c: char| letters.contains(c.to_ascii_uppercase()));
    for (letter, usual, rivals) in [("X", "L", "LRB"), ("O", "R", "LRB"), ("B", "L", "L")] {
        // `x` beside `X` is two things as well.
        let in_both_cases = || text.find(letter).zip(text.find(&letter.to_lowercase()));
        let clash = find(letter).zip(find(rivals)).or_else(in_both_cases);
        let Some((at, rival)) = clash.filter(|_| doubted.contains(letter)) else { continue };
        let (letter, rival) = (&text[at..=at], &text[rival..=rival]);
        let owner = if usual == "L" { "Left" } else { "Right" };
        let error =
            Error::input(format_args!("beside `{rival}`, it is unclear what `{letter}` is"));
        let help = format!("write `{usual}` for {owner}'s piece{otherwise}");
        let start = reader.offset() + at;
        return Err(error.at(start..start + 1).with_help(help));
    }
    Ok(())
}

/// The parts of a line between its widest spaces, without their own spaces. A tab is widest.
pub(super) fn spaced_groups(line: &str) -> Vec<String> {
    let gaps = line.split(|c: char| !c.is_whitespace());
    match gaps.max_by_key(|gap| (gap.contains('\t'), gap.chars().count())) {
        None | Some("") => Vec::new(),
        Some(widest) => line.split(widest).map(|part| part.split_whitespace().collect()).collect(),
    }
}
