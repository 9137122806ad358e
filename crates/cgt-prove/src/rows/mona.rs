//! The claim as a sentence of WS1S, for MONA to decide.
//!
//! It is translated from the rules alone and uses none of our automata, so MONA's answer is a
//! second opinion. A row is a few sets of places, which hold the bits of its cells' numbers.

use std::fmt;

use cgt_core::{Error, Player, Result};
use cgt_rules::Rules;
use cgt_rules::rows::{Cells, File, Map, Move, Piece};

use crate::rows::obstacle::obstacle;

/// A program for which `mona -q` says "Formula is valid" exactly when every pair of every row is F1
/// or F2, identical. It says nothing of whether play ends.
///
/// ```
/// let rules = "cells: L R\nleft: a L b -> a\nright: a R b -> a".parse()?;
/// assert!(cgt_prove::to_mona(&rules)?.contains("ws1s;"));
/// # Ok::<(), cgt_prove::Error>(())
/// ```
///
/// # Errors
/// If the game is not on rows, or no automaton can follow some move.
pub fn to_mona(rules: &Rules) -> Result<String> {
    let Rules::Rows(game) = rules else {
        let error = Error::input("MONA decides only games on rows");
        return Err(error.with_help("the proof of this one is exported by `--format smt2`"));
    };
    let file = game.syntax();
    if let Some(obstacle) = obstacle(file) {
        return Err(Error::input(obstacle).with_help("such a move cannot be stated for MONA"));
    }
    let writer = Writer { file, bits: file.cells().iter().count().ilog2() + 1 };
    let mut lines = vec![
        format!("# In {}, is every pair of every row F1 or F2, identical?", rules.name()),
        "ws1s;".to_owned(),
    ];
    lines.extend(writer.cells());
    lines.extend(file.moves.iter().map(|written| writer.line(written)));
    lines.extend(Player::BOTH.map(|player| writer.player(player)));
    lines.push(writer.claim());
    Ok(lines.join("\n") + "\n")
}

/// A place: so many cells after the end of a run, which are numbered from 1, or after the start.
#[derive(Clone, Copy, Default)]
struct Place {
    run: usize,
    offset: isize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.run {
            0 => write!(f, "{}", self.offset),
            run => f.write_str(&shifted(&format!("e{run}"), self.offset)),
        }
    }
}

fn shifted(place: &str, by: isize) -> String {
    match by {
        0 => place.to_owned(),
        1.. => format!("{place} + {by}"),
        _ => format!("{place} - {}", -by),
    }
}

fn any(cases: impl Iterator<Item = String>) -> String {
    let cases: Vec<_> = cases.collect();
    if cases.is_empty() { "false".into() } else { format!("({})", cases.join(" | ")) }
}

struct Writer<'a> {
    file: &'a File,
    bits: u32,
}

impl Writer<'_> {
    /// The sets that make up some rows, each row named by a letter.
    fn sets(&self, rows: &str) -> String {
        let sets =
            rows.chars().flat_map(|row| (0..self.bits).map(move |bit| format!("{row}{bit}")));
        sets.collect::<Vec<_>>().join(", ")
    }

    fn is(&self, cell: u8, row: &str, place: impl fmt::Display) -> String {
        format!("cell{cell}({place}, {})", self.sets(row))
    }

    fn is_among(&self, cells: Cells, row: &str, place: &str) -> String {
        any(cells.iter().map(|cell| self.is(cell, row, place)))
    }

    /// The row `Y` has at `to` the image of what the row `X` has at `from`.
    fn is_copied(&self, cells: Cells, map: Map, from: &str, to: &str) -> String {
        any(cells.iter().map(|cell| {
            format!("({} & {})", self.is(cell, "X", from), self.is(map.of(cell), "Y", to))
        }))
    }

    fn cells(&self) -> Vec<String> {
        let (sets, cells) = (self.sets("X"), self.file.cells());
        let define = |cell: u8| {
            let bits = (0..self.bits).map(|bit| match cell >> bit & 1 {
                1 => format!("i in X{bit}"),
                _ => format!("i notin X{bit}"),
            });
            let meaning = if cell == 0 { "past the end".into() } else { self.file.spell([cell]) };
            let bits = bits.collect::<Vec<_>>().join(" & ");
            format!("pred cell{cell}(var1 i, var2 {sets}) = {bits};  # {meaning}")
        };
        let (ended, ends) = (self.is(0, "X", "i"), self.is(0, "X", "i + 1"));
        let is_cell = self.is_among(cells, "X", "i");
        let row = format!("pred isRow(var2 {sets}) = all1 i: {is_cell} | ({ended} & {ends});");
        [0].into_iter().chain(cells.iter()).map(define).chain([row]).collect()
    }

    /// The move as a relation between the rows `X` and `Y`, given that they are rows.
    fn line(&self, written: &Move) -> String {
        let mut facts = Vec::new();
        let (mut starts, mut at) = (Vec::new(), Place::default());
        for item in &written.before {
            starts.push(at);
            if item.is_run {
                let (start, end) = (at, Place { run: at.run + 1, offset: 0 });
                facts.push(format!("{start} <= {end}"));
                facts.push(throughout(start, &self.is_among(item.cells, "X", "i")));
                at = end;
            } else {
                facts.push(self.is_among(item.cells, "X", &at.to_string()));
                at.offset += 1;
            }
        }
        facts.push(self.is(0, "X", at));
        let runs: Vec<_> = (1..=at.run).map(|run| format!("e{run}")).collect();

        let mut at = Place::default();
        for &piece in &written.after {
            match piece {
                Piece::Cell(cell) => facts.push(self.is(cell, "Y", at)),
                Piece::Copy { item, map } => {
                    let (start, cells) = (starts[item], written.before[item].cells);
                    if written.is_run(piece) {
                        // All the runs before it are kept, so the two places count from the same one.
                        let shift = at.offset - start.offset;
                        facts.push(throughout(
                            start,
                            &self.is_copied(cells, map, "i", &shifted("i", shift)),
                        ));
                        at = Place { run: start.run + 1, offset: shift };
                        continue;
                    }
                    facts.push(self.is_copied(cells, map, &start.to_string(), &at.to_string()));
                }
            }
            at.offset += 1;
        }
        facts.push(self.is(0, "Y", at));

        let ends =
            if runs.is_empty() { String::new() } else { format!(" ex1 {}:", runs.join(", ")) };
        let (line, sets, facts) = (written.line, self.sets("XY"), facts.join("\n  & "));
        let text = &written.text;
        format!("\n# {text}\npred line{line}(var2 {sets}) ={ends}\n    {facts};")
    }

    fn player(&self, player: Player) -> String {
        let (sets, [x, y]) = (self.sets("XY"), ["X", "Y"].map(|row| self.sets(row)));
        let lines =
            any(self.file.moves_of(player).map(|(_, it)| format!("line{}({sets})", it.line)));
        format!("\npred move{player}(var2 {sets}) = isRow({x}) & isRow({y}) & {lines};")
    }

    fn claim(&self) -> String {
        let moves = |player: Player, rows: &str| format!("move{player}({})", self.sets(rows));
        let (left, right) = (|rows| moves(Player::Left, rows), |rows| moves(Player::Right, rows));
        format!(
            "\nall2 {}: ({} & {}) =>\n    ({} | {}\n  | (ex2 {}: {} & {}));",
            self.sets("GAB"),
            left("GA"),
            right("GB"),
            left("BA"),
            right("AB"),
            self.sets("C"),
            left("BC"),
            right("AC"),
        )
    }
}

/// A fact holds at each place `i` of the run that starts here.
fn throughout(start: Place, fact: &str) -> String {
    format!("(all1 i: ({start} <= i & i < e{}) => {fact})", start.run + 1)
}
