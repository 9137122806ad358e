//! A game on rows in words: its moves, how the automata read it, and why play ends.

use std::collections::BTreeMap;

use cgt_prove::{Measure, Rules, View};
use cgt_rulesets::cgt_rules::rows::{Cells, End, File, named_lines};

use super::prose::{label, listed_move};
use crate::error::Result;
use crate::page::{Page, code, formula};

fn quoted(cell: u8, file: &File) -> String {
    format!("`{}`", file.spell([cell]))
}

pub(super) fn listed(cells: Cells, file: &File) -> String {
    let cells: Vec<_> = cells.iter().map(|cell| quoted(cell, file)).collect();
    format!("{{{}}}", cells.join(", "))
}

pub(super) fn write_moves(file: &File, rules: &Rules, page: &mut Page<'_>) -> Result<()> {
    let mut meanings = BTreeMap::new();
    for written in &file.moves {
        for items in written.sides.before.chunk_by(|item, next| item.variable == next.variable) {
            let (item, cells) = (items[0], listed(items[0].cells, file));
            let meaning = match items {
                [_, _] => format!("a run of one or more cells in {cells}"),
                _ if !item.is_run => format!("one cell in {cells}"),
                _ if item.cells == file.cells() => continue,
                _ => format!("a run of cells in {cells}, perhaps empty"),
            };
            meanings.extend(item.variable.map(|variable| (variable, meaning)));
        }
    }
    let splits = file.moves.iter().any(|written| written.sides.splits());
    let mut text = format!(
        "Each turns a whole row into another{}.",
        if splits { ", or into a sum of rows" } else { "" }
    );
    text.extend(
        meanings.iter().map(|(variable, meaning)| format!(" Here `{variable}` is {meaning}.")),
    );
    text += if meanings.is_empty() { " A lower-case" } else { " Any other lower-case" };
    text += " letter is any run of cells, perhaps empty.";
    for (name, map) in &file.maps {
        let changed = file.cells().iter().filter(|&cell| map.of(cell) != cell);
        let changes: Vec<_> = changed
            .map(|cell| format!("{} to {}", quoted(cell, file), quoted(map.of(cell), file)))
            .collect();
        let changes = if changes.is_empty() { "nothing".into() } else { changes.join(", ") };
        text += &format!(" The map `{name}` changes {changes}.");
    }
    page.section("Moves", &text)?;
    let rows =
        file.moves.iter().map(|it| [listed_move(rules, it.line), it.key().into(), code(&it.text)]);
    Ok(page.table(None, &rows.collect::<Vec<_>>())?)
}

pub(super) fn write_view(view: &View, page: &mut Page<'_>) -> Result<()> {
    if view.gap().is_some() {
        page.section(
            "In place",
            "Write a sum of rows as one row, with one or more cells `+` between its parts. A move is made \
             within one part, and leaves `+` where cells went from the edge of a part. That changes no value. \
             A lemma may be used for any one part in the same way.",
        )?;
    }
    Ok(())
}

pub(super) fn why_play_ends(measure: &Measure, view: &View, rules: &Rules) -> String {
    let (file, mut text) = (view.game().syntax(), String::new());
    for (place, (cells, lines)) in measure.counts.iter().enumerate() {
        let moves = match lines.iter().any(|&line| rules.name_of_move(line).is_some()) {
            true => Vec::from_iter(lines.iter().map(|&line| label(rules, line))).join(" and "),
            false => named_lines(lines),
        };
        let which = if place == 0 { "No move" } else { "No remaining move" };
        text += &format!(
            " {which} raises the number of cells in {}, and every move of {moves} lowers it, so these can \
             be made only finitely often.",
            listed(*cells, file)
        );
    }
    let every = if measure.counts.is_empty() { "Every move" } else { "Every remaining move" };
    let text = match &measure.dictionary {
        _ if measure.others.is_empty() && !measure.counts.is_empty() => text,
        None => format!("{text} {every} shortens the row."),
        Some(dictionary) => {
            let order: Vec<_> = dictionary.order.iter().map(|&cell| quoted(cell, file)).collect();
            let end = if view.from() == End::First {
                dictionary.from
            } else {
                dictionary.from.opposite()
            };
            format!(
                "{text} Order the cells {} and read rows from the {} end. {every} shortens the \
                 row, or keeps its length and lowers it in dictionary order, which cannot go on for \
                 ever.",
                order.join(&format!(" {} ", formula("<"))),
                end.side()
            )
        }
    };
    text.trim_start().to_owned()
}
