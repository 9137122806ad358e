//! Rows, patterns and automata as predicates. A row is a few sets of places, which hold the bits of its
//! cells' numbers.

use std::fmt;

use cgt_rules::rows::{Cells, File, Map, Piece, Sides};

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

pub(super) fn any(cases: impl Iterator<Item = String>) -> String {
    let cases: Vec<_> = cases.collect();
    if cases.is_empty() { "false".into() } else { format!("({})", cases.join(" | ")) }
}

/// For each state of an automaton, each condition on the place `i` with the state that follows.
pub(super) type Steps = Vec<Vec<(String, usize)>>;

pub(super) struct Writer<'a> {
    pub(super) file: &'a File,
    bits: u32,
}

impl<'a> Writer<'a> {
    pub(super) fn new(file: &'a File) -> Self {
        Self { file, bits: file.cells().iter().count().ilog2() + 1 }
    }

    /// Defines a predicate of the rows `X` and `Y`.
    pub(super) fn define(&self, comment: &str, name: &str, body: &str) -> String {
        format!(
            "\n# {}\npred {name}(var2 {}) =\n    {body};",
            cgt_core::text::printable(comment),
            self.sets("XY")
        )
    }

    /// A predicate, said of some rows.
    pub(super) fn call(&self, name: &str, rows: &str) -> String {
        format!("{name}({})", self.sets(rows))
    }

    /// The sets that make up some rows, each row named by a letter.
    pub(super) fn sets(&self, rows: &str) -> String {
        let sets =
            rows.chars().flat_map(|row| (0..self.bits).map(move |bit| format!("{row}{bit}")));
        sets.collect::<Vec<_>>().join(", ")
    }

    pub(super) fn is(&self, cell: u8, row: &str, place: impl fmt::Display) -> String {
        format!("cell{cell}({place}, {})", self.sets(row))
    }

    pub(super) fn is_among(&self, cells: Cells, row: &str, place: &str) -> String {
        any(cells.iter().map(|cell| self.is(cell, row, place)))
    }

    /// The row `Y` has at `to` the image of what the row `X` has at `from`.
    fn is_copied(&self, cells: Cells, map: Map, from: &str, to: &str) -> String {
        any(cells.iter().map(|cell| {
            format!("({} & {})", self.is(cell, "X", from), self.is(map.of(cell), "Y", to))
        }))
    }

    pub(super) fn cells(&self) -> Vec<String> {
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

    /// That `X` and `Y` match two patterns, given that they are rows.
    pub(super) fn patterns(&self, written: &Sides) -> String {
        let mut facts = Vec::new();
        let (mut starts, mut at) = (Vec::new(), Place::default());
        for item in &written.before {
            starts.push(at);
            if item.is_run {
                let (start, end) = (at, Place { run: at.run + 1, offset: 0 });
                facts.push(format!("{start} <= {end}"));
                facts.push(throughout(start, end, &self.is_among(item.cells, "X", "i")));
                at = end;
            } else {
                facts.push(self.is_among(item.cells, "X", &at.to_string()));
                at.offset += 1;
            }
        }
        facts.push(self.is(0, "X", at));
        let mut runs = at.run;

        let mut at = Place::default();
        for &piece in &written.after {
            match piece {
                Piece::Cell(cell) => facts.push(self.is(cell, "Y", at)),
                Piece::Any(item) if item.is_run => {
                    runs += 1;
                    let end = Place { run: runs, offset: 0 };
                    facts.push(format!("{at} <= {end}"));
                    facts.push(throughout(at, end, &self.is_among(item.cells, "Y", "i")));
                    at = end;
                    continue;
                }
                Piece::Any(item) => facts.push(self.is_among(item.cells, "Y", &at.to_string())),
                Piece::Copy { item, map } => {
                    let (start, cells) = (starts[item], written.before[item].cells);
                    if written.is_run(piece) {
                        // All the runs before it are kept, so the two places count from the same one.
                        let shift = at.offset - start.offset;
                        facts.push(throughout(
                            start,
                            Place { run: start.run + 1, offset: 0 },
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

        let ends: Vec<_> = (1..=runs).map(|run| format!("e{run}")).collect();
        let ends =
            if ends.is_empty() { String::new() } else { format!("ex1 {}: ", ends.join(", ")) };
        format!("({ends}{})", facts.join("\n  & "))
    }
}

/// That an automaton can go from the state 1 to the state 0, and stay there. Its state at each place is
/// a number whose bits are in some sets, and those are finite.
pub(super) fn accepts(steps: &Steps) -> String {
    let bits = 0..=(steps.len() - 1).max(1).ilog2();
    let is_in = |state: usize, place: &str| {
        let bit =
            |bit| format!("{place} {} Q{bit}", if state >> bit & 1 == 1 { "in" } else { "notin" });
        bits.clone().map(bit).collect::<Vec<_>>().join(" & ")
    };
    let goes_on = steps.iter().enumerate().map(|(state, own)| {
        let own = own
            .iter()
            .map(|(condition, next)| format!("({condition} & {})", is_in(*next, "i + 1")));
        format!("(all1 i: ({}) => {})", is_in(state, "i"), any(own))
    });
    let sets: Vec<_> = bits.clone().map(|bit| format!("Q{bit}")).collect();
    format!(
        "(ex2 {}: {}\n  & {})",
        sets.join(", "),
        is_in(1, "0"),
        goes_on.collect::<Vec<_>>().join("\n  & ")
    )
}

/// A fact holds at each place `i` of a run.
fn throughout(start: Place, end: Place, fact: &str) -> String {
    format!("(all1 i: ({start} <= i & i < {end}) => {fact})")
}
