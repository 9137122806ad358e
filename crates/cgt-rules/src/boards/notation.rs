//! Reading, printing and drawing a board: its rows from the top, as `LR/.L`.

use std::fmt;

use cgt_core::kit::Reader;
use cgt_core::kit::{Digits, with_powers};
use cgt_core::picture::{Cell, Draw, Gesture, Picture, Place};
use cgt_core::{Error, Player, Result};

use super::{BoardGame, BoardPosition, Stone};
use crate::limits;

const ROW_BREAKS: &str = "/|";

impl BoardGame {
    /// Reads a position. A row may leave out the `.` at its end.
    ///
    /// # Errors
    /// If it is none. The error's span is within `text`.
    pub fn position(&self, text: &str) -> Result<BoardPosition> {
        with_powers(text, Digits::Numbers, |text| {
            let mut reader = Reader::new(text);
            let too_long = || Error::limit("the side of a board", limits::SIDE);
            let breaks = u32::try_from(text.matches(|c| ROW_BREAKS.contains(c)).count());
            let mut row =
                breaks.ok().filter(|_| text.len() <= limits::SIDE).ok_or_else(too_long)?;
            let (mut stones, mut column) = (Vec::new(), 0);
            while reader.peek().is_some() {
                let start = reader.offset();
                if reader.eat(ROW_BREAKS) {
                    (row, column) = (row - 1, 0);
                    continue;
                }
                let owner = [None, Some(Player::Left), Some(Player::Right)]
                    [reader.symbol("cell", &[Reader::BLANKS, "L", "R"])?];
                if owner.is_some() && !self.0.is_cell((column, row)) {
                    return Err(self.no_cell(column, row).at(reader.span_from(start)));
                }
                stones.extend(owner.map(|owner| Stone::new((column, row), owner)));
                column += 1;
            }
            reader.check_room_for(&stones)?;
            Ok(self.with_stones(stones))
        })
    }

    fn no_cell(&self, column: u32, row: u32) -> Error {
        let cells = self.syntax().shown_cell();
        let place = match self.syntax().coordinates.len() {
            1 if row > 0 => {
                return Error::input("this board has only one row").with_help("leave out the `/`");
            }
            1 => format!("({column})"),
            _ => format!("({column}, {row})"),
        };
        Error::input(format_args!("the board has no cell {place}")).with_help(format_args!(
            "write `.` there; the cells are {cells}, counted from 0 at the lower left"
        ))
    }
}

impl BoardPosition {
    /// The rows from the top, each as wide as the widest.
    fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Option<Player>>> {
        let height = self.stones.last().map_or(0, |stone| stone.row + 1);
        let width = self.stones.iter().map(|stone| stone.column + 1).max().unwrap_or(0);
        let owner = |place| {
            let found = self.stones.binary_search_by_key(&place, |it| (it.row, it.column));
            found.ok().map(|found| self.stones[found].owner)
        };
        (0..height).rev().map(move |row| (0..width).map(move |column| owner((row, column))))
    }
}

impl fmt::Display for BoardPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |owner: Option<Player>| owner.map_or('.', |owner| owner.pick('L', 'R'));
        let rows: Vec<String> = self.rows().map(|row| row.map(letter).collect()).collect();
        f.pad(&rows.join("/"))
    }
}

impl fmt::Debug for BoardPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({self})", self.rules.heading.name)
    }
}

impl Draw for BoardPosition {
    fn picture(&self) -> Result<Picture> {
        Picture::board(self.rows().map(|row| row.map(|it| it.map_or(Cell::Empty, Cell::Square))))
    }

    fn gestures(&self, player: Player, options: &[Self]) -> Vec<Gesture> {
        let top = self.stones.last().map_or(0, |stone| stone.row);
        let gesture = |&taken: &Stone| {
            let left: Vec<_> = self.after(taken).collect();
            let option = options.iter().position(|option| option.stones[..] == left)?;
            Some(Gesture::new(
                option,
                [Place::Cell((top - taken.row) as usize, taken.column as usize)],
            ))
        };
        self.stones.iter().filter(|stone| stone.owner == player).filter_map(gesture).collect()
    }
}
