//! Warnings for a file that is a sound game, but perhaps not the one that was meant.

use std::collections::BTreeMap;

use cgt_core::expression::Warning;
use cgt_core::{Budget, Result};

use super::names::Names;
use super::sides::splitting_comma;
use crate::read::Text;
use crate::rows::{Move, Piece, reach_without_runs};

/// Two letters side by side are common where a move is written with no spaces.
const SHORTEST_WORD: usize = 3;

/// At most one warning of each kind. `written` has the text of each move.
pub(super) fn about(
    moves: &[Move],
    written: &[Text<'_>],
    names: &Names,
    budget: &Budget,
) -> Result<Vec<Warning>> {
    let in_time = || written.iter().take_while(|_| budget.check().is_ok());
    let sides = || in_time().filter_map(|text| text.split_at_arrow());
    let lefts = || sides().map(|(left, _)| left);
    let letters = lower_case_cells(moves, lefts(), names);
    let word = lefts().find_map(|left| word_that_is_no_run(left, names));
    let comma =
        sides().find_map(|(left, right)| splitting_comma(left, right, names)).map(|comma| {
            comma.warning("this comma is read as a space", "to split the row into a sum, write `+`")
        });
    let no_run = whole_rows_only(moves, written, names);
    budget.check()?;
    Ok([word.or(letters), comma, no_run].into_iter().flatten().collect())
}

/// In a regular expression, a `.` outside brackets is any character.
pub(super) fn bare_dot(definition: Text<'_>) -> Option<Warning> {
    let (_, pattern) = definition.split_once("=").filter(|(_, it)| it.as_str().starts_with('.'))?;
    Some(pattern.warning(
        "`.` is the cell of that name, and not any cell",
        "write `[.]` for that cell, or list every kind in the brackets for any cell",
    ))
}

/// A file with no run at all; or one move with none, which rewrites some cells as the others do
/// anywhere in a row.
fn whole_rows_only(moves: &[Move], written: &[Text<'_>], names: &Names) -> Option<Warning> {
    let is_anywhere = |it: &Move| matches!(&it.sides.before[..], [a, .., b] if names.is_free(a) && names.is_free(b));
    let is_rewrite = |it: &Move| {
        it.sides.before.len() > 1
            && it.sides.before.len() == it.sides.after.len()
            && it.sides.before.iter().all(|item| item.variable.is_none())
    };
    let (place, reading) = match reach_without_runs(moves) {
        Some(reach) => (0, reach),
        None if moves.iter().any(is_anywhere) => {
            (moves.iter().position(is_rewrite)?, "this one can be made in one row only".to_owned())
        }
        None => return None,
    };
    let (left, right) = moves[place].text.split_once("->")?;
    let mut unused = ('a'..='z').filter(|&letter| !left.contains(letter));
    let (start, end) = (unused.next()?, unused.next()?);
    let [left, right] = [left, right]
        .map(|side| Vec::from_iter(format!("{start} {side} {end}").split_whitespace()).join(" "));
    Some(written[place].warning(
        format!("a move matches the whole row, so {reading}"),
        format!("to make a move anywhere in a row, put a run at each end: `{left} -> {right}`"),
    ))
}

/// Variables with no `let` whose capitals are cells. That is usual with the cells `A` and `B`, so
/// it takes a second sign: the variable is next to another run, or no move has the cell.
fn lower_case_cells<'a>(
    moves: &[Move],
    lefts: impl Iterator<Item = Text<'a>>,
    names: &Names,
) -> Option<Warning> {
    let mut is_unused = [true; crate::limits::CELLS + 1];
    for written in moves {
        let matched = written.sides.before.iter().filter(|item| !names.is_free(item));
        let made = written.sides.after.iter().filter_map(|piece| match *piece {
            Piece::Cell(cell) => Some(cell),
            _ => None,
        });
        for cell in matched.flat_map(|item| item.cells.iter()).chain(made) {
            is_unused[usize::from(cell)] = false;
        }
    }
    let mut suspects = BTreeMap::new();
    for (left, written) in lefts.zip(moves) {
        let symbols = Vec::from_iter(left.symbols());
        let is_free = |at: usize| symbols.get(at).is_some_and(|&(c, _)| names.is_any_run(c));
        for (at, &(letter, place)) in symbols.iter().enumerate().filter(|&(at, _)| is_free(at)) {
            let Ok(cell) = names.cell(letter.to_ascii_uppercase(), place) else { continue };
            let is_beside_a_run = is_free(at.wrapping_sub(1)) || is_free(at + 1);
            if (is_beside_a_run || is_unused[usize::from(cell)]) && !is_name(place, left, written) {
                suspects.entry(letter).or_insert(place);
            }
        }
    }
    let first = suspects.values().min_by_key(|place| place.span().start)?;
    let letters = Vec::from_iter(suspects.keys().map(|letter| format!("`{letter}`")));
    let capitals = Vec::from_iter(letters.iter().map(|letter| letter.to_uppercase())).join(" and ");
    let (is, cells) = match suspects.len() {
        1 => ("is a variable, which matches", "cell"),
        _ => ("are variables, which each match", "cells"),
    };
    Some(first.warning(
        format!("{} {is} any run of cells", letters.join(" and ")),
        format!("for the {cells} write {capitals}; for a run choose another letter"),
    ))
}

fn words(side: Text<'_>) -> impl Iterator<Item = Text<'_>> {
    let mut rest = side;
    let words = std::iter::from_fn(move || {
        rest.take_while(|c| !c.is_ascii_lowercase());
        Some(rest.take_while(|c| c.is_ascii_lowercase())).filter(|word| !word.is_empty())
    });
    words.filter(|word| word.as_str().len() >= SHORTEST_WORD)
}

/// Whether the letter is in a word, such as `rest`, that acts as one run.
fn is_name(letter: Text<'_>, left: Text<'_>, written: &Move) -> bool {
    words(left).filter(|word| word.span().contains(&letter.span().start)).any(|word| {
        let mut variables = written.sides.before.iter().filter_map(|item| item.variable);
        !variables.any(|variable| word.as_str()[1..].contains(variable))
    })
}

/// A word beside another run, as in `a empty L b`, was hardly meant as a run itself. Nor is one a
/// plain run if a letter of it has a `let`.
fn word_that_is_no_run(left: Text<'_>, names: &Names) -> Option<Warning> {
    let is_run =
        |symbol: Option<(char, Text<'_>)>| symbol.is_some_and(|(c, _)| names.is_any_run(c));
    let word = words(left).find(|word| {
        let (start, end) = (word.span().start, word.span().end);
        let before = left.symbols().take_while(|(_, place)| place.span().start < start).last();
        let after = left.symbols().find(|(_, place)| place.span().start >= end);
        match word.as_str().chars().all(|c| names.is_any_run(c)) {
            true => is_run(before) || is_run(after),
            false => left.as_str().contains(' '),
        }
    })?;
    Some(word.warning(
        format!("{} is a variable for each letter", word.quoted()),
        "a cell is one capital, digit or mark, and a variable is one lower-case letter",
    ))
}
