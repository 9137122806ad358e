//! A proof on rows, in words.

use std::collections::BTreeMap;
use std::io::Write;

use cgt_core::Player;
use cgt_core::text::position;
use cgt_prove::{Case, End, Example, Measure, Test};
use cgt_rulesets::cgt_rules::rows::{Cells, File, named_lines};

use super::prose::{paragraph, table};
use crate::error::Result;

const PAIRS: &str = "Pairs. From one row, let Left move to A and Right to B. The pair is F1, \
    identical, if Left can move from B to A, or Right from A to B. It is F2, identical, if Left from \
    B and Right from A can reach one row. Finite automata have examined every pair of every row. \
    For each two lines, the table gives the tests that close their pairs, each with a shortest row \
    that needs it.";

fn listed(cells: Cells, file: &File) -> String {
    let cells: Vec<_> = cells.iter().map(|cell| file.spell([cell])).collect();
    format!("{{{}}}", cells.join(", "))
}

pub(super) fn write_moves(file: &File, out: &mut dyn Write) -> Result<()> {
    let mut meanings = BTreeMap::new();
    for written in &file.moves {
        for items in written.before.chunk_by(|item, next| item.variable == next.variable) {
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
    let mut text = String::from("Moves. Each turns a whole row into another.");
    text.extend(
        meanings.iter().map(|(variable, meaning)| format!(" Here {variable} is {meaning}.")),
    );
    text += if meanings.is_empty() { " A lower-case" } else { " Any other lower-case" };
    text += " letter is any run of cells, perhaps empty.";
    for (name, map) in &file.maps {
        let changed = file.cells().iter().filter(|&cell| map.of(cell) != cell);
        let changes: Vec<_> = changed
            .map(|cell| format!("{} to {}", file.spell([cell]), file.spell([map.of(cell)])))
            .collect();
        let changes = if changes.is_empty() { "nothing".into() } else { changes.join(", ") };
        text += &format!(" The map {name} changes {changes}.");
    }
    paragraph(out, &text)?;
    let rows = file.moves.iter().map(|written| {
        [format!("line {}", written.line), written.key().into(), written.text.clone()]
    });
    table(out, &rows.collect::<Vec<_>>())
}

pub(super) fn why_play_ends(measure: &Measure, file: &File) -> String {
    let mut text = String::new();
    for (place, (cells, lines)) in measure.counts.iter().enumerate() {
        let (cells, lines) = (listed(*cells, file), named_lines(lines));
        let which = if place == 0 { "No move" } else { "No remaining move" };
        text += &format!(
            " {which} raises the number of cells in {cells}, and every move of {lines} lowers \
             it, so these can be made only finitely often."
        );
    }
    let every = if measure.counts.is_empty() { "Every move" } else { "Every remaining move" };
    let text = match &measure.dictionary {
        _ if measure.others.is_empty() && !measure.counts.is_empty() => text,
        None => format!("{text} {every} shortens the row."),
        Some(dictionary) => {
            let order: Vec<_> = dictionary.order.iter().map(|&cell| file.spell([cell])).collect();
            let end = match dictionary.from {
                End::First => "left",
                End::Last => "right",
            };
            format!(
                "{text} Order the cells {} and read rows from the {end} end. {every} shortens the \
                 row, or keeps its length and lowers it in dictionary order, which cannot go on for \
                 ever.",
                order.join(" < ")
            )
        }
    };
    text.trim_start().to_owned()
}

pub(super) fn write_cases(cases: &[Case], out: &mut dyn Write) -> Result<()> {
    if cases.iter().all(|case| case.examples().is_empty()) {
        return paragraph(out, "Pairs. There are none: in no row can both players move.");
    }
    paragraph(out, PAIRS)?;
    let mut rows = vec![["Left", "Right", "test", "row", "A", "B", "reply"].map(String::from)];
    for case in cases {
        let [left, right] = Player::BOTH.map(|player| format!("line {}", case.line(player)));
        let row = |[test, row, a, b, reply]: [String; 5]| {
            [left.clone(), right.clone(), test, row, a, b, reply]
        };
        rows.extend(case.examples().iter().map(columns).map(row));
        if case.examples().is_empty() {
            rows.push(row(["-", "-", "-", "-", "no row allows both moves"].map(String::from)));
        }
    }
    table(out, &rows)
}

fn columns(example: &Example) -> [String; 5] {
    let [row, a, b] = [example.row(), example.option(Player::Left), example.option(Player::Right)]
        .map(|row| position(row).into_owned());
    let reply = match example.test().zip(example.reply()) {
        Some((Test::F1(player), _)) => {
            let (own, other) = player.orient("A", "B");
            format!("{player} moves from {other} to {own}")
        }
        Some((_, reply)) => format!("both reach {}", position(reply)),
        None => "neither test is met".to_owned(),
    };
    [example.test().map_or("open".into(), |test| test.to_string()), row, a, b, reply]
}
