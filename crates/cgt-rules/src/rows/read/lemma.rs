//! A line `lemma:`.

use cgt_core::{Error, Result};

use super::edits;
use super::names::Names;
use super::sides::{Unmatched, patterns};
use crate::limits;
use crate::read::Text;
use crate::rows::{File, Form, Lemma};

const HELP: &str = "write two rows with `>=`, `<=` or `=` between them, as in `a L >= a`";

/// Each sign, and whether its left side is the lesser in each inequality that it stands for.
const SIGNS: [(&str, &[bool]); 8] = [
    (">=", &[false]),
    ("≥", &[false]),
    ("⩾", &[false]),
    ("<=", &[true]),
    ("≤", &[true]),
    ("⩽", &[true]),
    ("==", &[false, true]),
    ("=", &[false, true]),
];

pub(in crate::rows) fn read(written: Text<'_>, file: &File, names: &Names) -> Result<Lemma> {
    let text = written.tidied();
    if text.chars().count() > limits::LINE_LENGTH {
        return Err(Error::limit("the length of a lemma", limits::LINE_LENGTH).at(written.span()));
    }
    let (body, definitions) = written.split_once("where").unwrap_or((written, written.part(0..0)));
    if let Some(at) = definitions.as_str().find(" and ") {
        let word = definitions.part(at..at + " and".len());
        return Err(word.fault("`and` joins no definitions", "write a comma between them"));
    }
    let definitions = parted(definitions);
    let names = names.for_lemma(file.gap(), &definitions)?;
    let mut variables = definitions.iter().filter_map(|it| it.symbols().next());
    if let Some((_, unused)) = variables.find(|it| !body.as_str().contains(it.0)) {
        let cause = format!("{} is defined, and is not in the lemma", unused.quoted());
        return Err(unused.fault(cause, "define the letters that the two rows have"));
    }
    if let (None, Some(plus)) = (file.gap(), body.symbols().find(|it| it.0 == '+')) {
        let cure = "that needs fewer than 16 kinds of cell, and no move from the empty row";
        return Err(plus.1.fault("a lemma of this game cannot be about sums", cure));
    }
    let forms = if text.replace(',', "").eq_ignore_ascii_case(&Form::NO_MOVES.replace(',', "")) {
        vec![Form::NoMoves]
    } else if let Some((heading, states)) = body.split_once(":") {
        vec![Form::Edits(edits::read(heading, states, &names)?)]
    } else {
        compared(body, &names)?
    };
    Ok(Lemma { text, forms })
}

/// The definitions after `where`. A set may hold commas too, so each starts at its variable.
fn parted(definitions: Text<'_>) -> Vec<Text<'_>> {
    let text = definitions.as_str();
    let later = text.match_indices(',').map(|it| it.0);
    let later = later.filter(|&at| text[at + 1..].trim_start().starts_with(char::is_lowercase));
    let (mut start, mut parts) = (0, Vec::new());
    for end in later.chain((!text.is_empty()).then_some(text.len())) {
        parts.push(definitions.part(start..end));
        start = end + 1;
    }
    parts
}

fn compared(body: Text<'_>, names: &Names) -> Result<Vec<Form>> {
    let found = SIGNS.iter().find_map(|&(sign, orders)| Some((body.split_once(sign)?, orders)));
    let Some(((first, second), orders)) = found else {
        let is_strict = body.split_at_arrow().is_none() && body.as_str().contains(['<', '>']);
        let cause = if is_strict { "a lemma cannot be strict" } else { "this compares nothing" };
        return Err(body.fault(cause, HELP));
    };
    if let Some(at) = body.as_str().find(" if ") {
        let cure = "say what a variable matches with `let`, or as in `a r >= a where r = [L]*`";
        return Err(body
            .part(at..at + " if".len())
            .fault("a lemma on rows has no condition", cure));
    }
    let is_sign = |&(symbol, _): &(char, _)| "<>=≥≤⩾⩽".contains(symbol);
    if let Some((_, sign)) = first.symbols().chain(second.symbols()).find(is_sign) {
        return Err(sign.fault("a lemma has one sign", HELP));
    }
    let [first, second] = [first, second].map(|side| match side.as_str() {
        // Reports print the empty row so.
        "empty" | "(empty)" => side.part(0..0),
        _ => side,
    });
    if let Some(zero) = [first, second].into_iter().find(|side| side.as_str() == "0") {
        let cure = "for the empty row, leave that side blank";
        names.cell('0', zero).map_err(|error| error.with_help(cure))?;
    }
    // Only the side that is read second can have a map.
    let [first_has_map, second_has_map] = [first, second].map(|side| side.as_str().contains('('));
    if first_has_map && second_has_map {
        return Err(body.fault(
            "both sides have parentheses",
            "a row stands without the game's name, and only one side may have maps",
        ));
    }
    let (left, right) = if first_has_map { (second, first) } else { (first, second) };
    let sides = patterns(left, right, names, Unmatched::Free)?;
    let form = |&is_lesser: &bool| Form::Patterns {
        sides: sides.clone(),
        is_reversed: is_lesser != first_has_map,
    };
    Ok(orders.iter().map(form).collect())
}
