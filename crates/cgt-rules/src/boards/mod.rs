//! Games on a board, where a player takes a cell of their own colour and others go with it.

mod family;
mod notation;
mod position;

use std::fmt;
use std::sync::Arc;

use cgt_core::ruleset::Ruleset;
use cgt_core::{Player, Result};

pub use self::position::{BoardPosition, Stone};
use crate::read::{Lines, Parser};
use crate::rules::Heading;
use crate::terms::{Guard, Term};

const TAKE_HELP: &str =
    "say what goes with a cell, as `take: (x, y) removes (i, j) if i >= x and j >= y`";

/// The rules of a file with a line `board:`.
#[derive(Clone)]
pub struct BoardGame(Arc<Compiled>);

struct Compiled {
    heading: Heading,
    file: File,
}

/// What a file says.
#[derive(Clone, Debug)]
pub struct File {
    /// The names of a cell's one or two coordinates.
    pub coordinates: Vec<String>,
    /// What the line `board:` asks of them.
    pub guard: Guard,
    /// The number of the line `take:`.
    pub line: usize,
    /// That line, with its key.
    pub text: String,
    /// What it asks of the coordinates of the cell that is taken, and then those of another.
    pub removes: Guard,
}

impl File {
    /// The condition that these coordinates are a cell of the board.
    pub fn is_cell(&self, coordinates: &[Term]) -> Guard {
        Guard::whole(coordinates) & self.guard.at(coordinates)
    }

    /// The line `board:` without its key.
    pub fn shown_cell(&self) -> String {
        format!("({}){}", self.coordinates.join(", "), self.guard.shown_after_if(&self.coordinates))
    }
}

impl BoardGame {
    pub(crate) fn read(lines: &Lines<'_>, stem: &str) -> Result<Self> {
        let mut board = Parser::new(lines.first().rest)?;
        let guard = board.definition(2, "a cell")?;
        let (coordinates, count) = (board.spelled_names(), board.names.len());
        let no_line = || lines.first().whole.fault("the rules have no line `take:`", TAKE_HELP);
        let line = lines.only("take")?.ok_or_else(no_line)?;
        let mut take = Parser::new(line.rest)?;
        take.tuple(Some(count))?;
        (take.next, take.names) = Default::default();
        take.name_entries(0, count);
        take.name_entries(take.closing(0) + 2, count);
        take.no_new_names = Some("this line has only the names of its two cells");
        let taken = take.pattern(0, count)?;
        if taken != Guard::TRUE {
            return Err(take
                .text_from(0)
                .fault("any cell may be taken, so write names", TAKE_HELP));
        }
        take.expect("removes", TAKE_HELP)?;
        let removes = take.pattern(count, count)? & take.condition()?;
        let warnings = [board.warnings, take.warnings].concat();
        let heading =
            lines.heading(stem, warnings, lines.stated(|line| Err(line.impossible_claim()))?)?;
        let file = File { coordinates, guard, line: line.number, text: line.text(), removes };
        Ok(Self(Arc::new(Compiled { heading, file })))
    }

    pub(crate) fn heading(&self) -> &Heading {
        &self.0.heading
    }

    /// What the file says, as data.
    pub fn syntax(&self) -> &File {
        &self.0.file
    }

    pub(crate) fn ruleset(&self) -> Ruleset {
        let (file, game) = (self.syntax(), self.clone());
        let colours = Player::BOTH.into_iter().cycle();
        let stones = self.cells_within(3).take(3).zip(colours);
        let example = self.with_stones(stones.map(|(place, owner)| Stone::new(place, owner)));
        let layout = match file.coordinates.len() {
            1 => "A row",
            _ => "The rows from the top, joined by /",
        };
        Ruleset::from_parser(&self.heading().name, move |text| game.position(text))
            .with_rules(&format!("board: {}; {}", file.shown_cell(), file.text))
            .with_notation(&format!("{layout}: L, R, or . for no cell."), &example.to_string())
            .with_domain(family::domain(self))
    }
}

impl fmt::Debug for BoardGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.heading().fmt(f)
    }
}
