//! Telling a comment from a `#` that was meant as a cell, which would cut its line short.

use cgt_core::expression::Warning;
use cgt_core::text::is_blank;
use cgt_core::{Budget, Result};

use super::names::can_be_cell;
use crate::read::Line;
use crate::read::Text;

const CAUSE: &str = "`#` starts a comment, and cannot be a cell";
const CURE: &str =
    "write the cell as a capital or as one of `! ? % &`; or give the comment a line of its own";

/// Refuses a comment that reads as the rest of its line. A `#` that is only listed with the cells,
/// or ends a move, may be an empty comment, and gets a warning.
pub(super) fn check(
    cells: &Line<'_>,
    lines: &[Line<'_>],
    budget: &Budget,
) -> Result<Option<Warning>> {
    let is_listed = lists_the_mark(cells);
    let is_used = |line: &Line<'_>| {
        let is_cell = |c| can_be_cell(c) && (is_listed || cells.rest.as_str().contains(c));
        match line.key {
            _ if line.comment.is_empty() => false,
            "name" | "cells" | "claim" | "lemma" => false,
            "let" | "map" => {
                is_listed && after_mark(line).all(|c| is_cell(c) || "]*+->→".contains(c))
            }
            _ => continues_the_move(line, is_listed, is_cell),
        }
    };
    for line in lines {
        budget.check()?;
        if is_used(line) {
            return Err(mark(line).fault(CAUSE, CURE));
        }
    }
    let has_cut_cell = |line: &Line<'_>| {
        line.is_move() && after_mark(cells).any(|cell| line.rest.as_str().contains(cell))
    };
    match is_listed {
        true if lines.iter().any(has_cut_cell) => Err(mark(cells).fault(CAUSE, CURE)),
        true => Ok(Some(mark(cells).warning(CAUSE, CURE))),
        false => {
            let ends_in_mark =
                |line: &&Line<'_>| line.is_move() && is_tight(line) && line.comment.as_str() == "#";
            Ok(lines.iter().find(ends_in_mark).map(|line| mark(line).warning(CAUSE, CURE)))
        }
    }
}

fn mark<'a>(line: &Line<'a>) -> Text<'a> {
    line.comment.part(0..1)
}

fn is_tight(line: &Line<'_>) -> bool {
    line.whole.span().end == line.comment.span().start
}

/// The comment up to a later `#`, which may start the real one.
fn opening<'a>(line: &Line<'a>) -> &'a str {
    line.comment.as_str().split('#').nth(1).unwrap_or("")
}

fn after_mark(line: &Line<'_>) -> impl Iterator<Item = char> {
    opening(line).chars().filter(|&c| c != ',' && !is_blank(c))
}

/// Whether the list of cells goes on, in its own manner, through the `#`.
fn lists_the_mark(cells: &Line<'_>) -> bool {
    let is_new_cell = |c| can_be_cell(c) && !cells.rest.as_str().contains(c);
    let mut words = opening(cells).split(|c| c == ',' || is_blank(c));
    !cells.comment.is_empty()
        && after_mark(cells).all(is_new_cell)
        && (is_tight(cells) || words.all(|word| word.len() <= 1))
}

fn continues_the_move(line: &Line<'_>, is_listed: bool, is_cell: impl Fn(char) -> bool) -> bool {
    let Some((left, right)) = line.rest.split_at_arrow() else {
        return line.comment.split_at_arrow().is_some();
    };
    let has = |side: Text<'_>, c: char| c.is_ascii_lowercase() && side.as_str().contains(c);
    let is_dropped = |c| has(left, c) && !has(right, c);
    // A remark may follow the rest of the move.
    let alone = opening(line).split_whitespace().map_while(|word| word.parse::<char>().ok());
    let mut leading = alone.take_while(|&c| is_cell(c) || is_dropped(c));
    if leading.clone().any(&is_cell) && leading.any(is_dropped) {
        return true;
    }
    // What comes just before a parenthesis is the name of a map.
    let pieces = opening(line).split_inclusive('(').map(|piece| match piece.strip_suffix('(') {
        Some(named) if named.ends_with(|c: char| c.is_ascii_lowercase()) => {
            named.trim_end_matches(|c: char| c.is_ascii_lowercase())
        }
        _ => piece,
    });
    let mut symbols = pieces.flat_map(str::chars).filter(|&c| !",)".contains(c) && !is_blank(c));
    symbols.clone().all(|c| is_cell(c) || is_dropped(c)) && (is_listed || symbols.any(is_dropped))
}
