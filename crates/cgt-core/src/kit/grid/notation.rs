//! Reading and printing a board.

use std::fmt;
use std::ops::Range;

use super::board::{Board, Square};
use super::rules::GridRules;
use super::squares::Squares;
use crate::error::{Error, Result};
use crate::kit::Reader;
use crate::kit::doubts::{ambiguous, check_letters, spaced_groups};
use crate::limits::GRID_SQUARES;

const ROW_BREAKS: &str = "/|";

/// How one game's boards are written.
#[derive(Clone, Copy)]
pub(in crate::kit) struct Letters {
    pub(in crate::kit) pieces: [&'static str; 2],
    pub(in crate::kit) starts_free: bool,
    pub(in crate::kit) has_lanes: bool,
}

/// The squares of a row, and where it stands in the text.
type Row = (Vec<Square>, Range<usize>);

impl Letters {
    pub(super) fn of<Rules: GridRules>() -> Self {
        Self { pieces: Rules::PIECES, starts_free: Rules::STARTS_FREE, has_lanes: Rules::HAS_LANES }
    }

    /// The characters that are read as each [`Square`].
    fn spellings(self) -> [&'static str; 4] {
        ["#", self.pieces[0], self.pieces[1], Reader::BLANKS]
    }

    pub(in crate::kit) fn read(self, text: &str, check: fn(&Board) -> Result<()>) -> Result<Board> {
        let mut reader = Reader::new(text);
        reader.unwrap('(', ')');
        let start = reader.offset();
        let board = match reader.peek() {
            Some('0'..='9' | '-' | '−') => read_sides(&mut reader)?,
            _ => rectangle(&self.read_rows(&mut reader)?)?,
        };
        check(&board).map_err(|error| error.or_at(reader.span_from(start)))?;
        Ok(board)
    }

    fn read_rows(self, reader: &mut Reader<'_>) -> Result<Vec<Row>> {
        let unread = reader.clone();
        let is_blank = |c| Reader::BLANKS.contains(c);
        let is_lane = |group: &str| group.contains(is_blank) && !group.chars().all(is_blank);
        let could_be_rows = |above: &str, below: &str| match self.has_lanes {
            true => is_lane(above) && is_lane(below),
            // With no pieces, one row is hardly a game, so even ragged groups were meant as rows.
            false => self.pieces[0].is_empty() || above.chars().count() == below.chars().count(),
        };
        let rows = read_rows(reader, &self.spellings(), could_be_rows)?;
        check_letters(&unread, "XOB", ", `#` for a blocked square, or `.` for a free one")?;
        Ok(rows)
    }

    pub(in crate::kit) fn write(self, board: &Board, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rows, columns) = board.size();
        if self.starts_free && rows > 0 && board.free().count() == rows * columns {
            return f.pad(&format!("{rows}x{columns}"));
        }
        let symbols = self.spellings().map(|spelling| spelling.chars().next().unwrap_or('?'));
        let mut text = String::new();
        for row in 0..rows {
            text.extend((0..columns).map(|column| symbols[board.get(row, column) as usize]));
            text.push('/');
        }
        text.pop();
        f.pad(&text)
    }
}

impl Board {
    /// The usual [`GridRules::PIECES`]: `L` and `R`, which are also read from other tools' `x` and
    /// `o`, and Left's from `B`.
    pub const PIECES: [&str; 2] = ["LXB", "RO"];
}

fn too_many_squares() -> Error {
    Error::limit("the number of squares", GRID_SQUARES)
}

fn read_sides(reader: &mut Reader<'_>) -> Result<Board> {
    let start = reader.offset();
    let rows = reader.positive("the number of rows")?;
    reader.expect("x×*,", "`x` and the number of columns")?;
    let columns = reader.positive("the number of columns")?;
    reader.finish()?;
    let fits = rows.saturating_mul(columns) <= GRID_SQUARES as u64;
    let (true, Ok(rows), Ok(columns)) = (fits, rows.try_into(), columns.try_into()) else {
        return Err(too_many_squares().at(reader.span_from(start)));
    };
    let row = move |row| (0..columns).map(move |column| (row, column, Square::Free));
    Ok(Board::of_squares((rows, columns), (0..rows).flat_map(row)))
}

/// Reads all that is left as rows, of which none is empty. One row is refused if its spaces part it
/// into groups that `could_be_rows`, which is given each two neighbours.
pub(in crate::kit) fn read_rows(
    reader: &mut Reader<'_>,
    spellings: &[&str; 4],
    could_be_rows: impl Fn(&str, &str) -> bool,
) -> Result<Vec<Row>> {
    let (text, mut rows, mut count) = (reader.rest(), Vec::new(), 0);
    let mut has_more = reader.peek().is_some();
    while has_more {
        let (start, mut squares) = (reader.offset(), Vec::new());
        while reader.peek().is_some_and(|next| !ROW_BREAKS.contains(next)) {
            squares.push(Square::ALL[reader.symbol("square", spellings)?]);
            count += 1;
            if count > GRID_SQUARES {
                return Err(too_many_squares().at(reader.span_from(start)));
            }
            // A board that is pasted has a line for each row.
            if reader.gap().contains(['\n', '\r']) {
                break;
            }
        }
        if squares.is_empty() {
            return Err(reader.expected("a row of squares"));
        }
        rows.push((squares, reader.span_from(start)));
        has_more = reader.eat(ROW_BREAKS) || reader.peek().is_some();
    }
    if let [(_, span)] = &rows[..] {
        let groups = spaced_groups(text);
        if groups.iter().any(|group| group.chars().count() > 1)
            && groups.windows(2).all(|pair| could_be_rows(&pair[0], &pair[1]))
        {
            let readings = [("several rows", &*groups.join("/")), ("one row", &*groups.concat())];
            return Err(ambiguous(
                "it is unclear whether a space ends a row",
                &readings,
                span.clone(),
            ));
        }
    }
    Ok(rows)
}

fn rectangle(rows: &[Row]) -> Result<Board> {
    let width = rows.first().map_or(0, |(squares, _)| squares.len());
    if let Some((squares, span)) = rows.iter().find(|(squares, _)| squares.len() != width) {
        let length = squares.len();
        let message =
            format!("the rows differ in length: the first has {width}, and this {length}");
        let error = Error::input(message).at(span.clone());
        return Err(error.with_help("fill a short row with `#`, which is a blocked square"));
    }
    let side = |length: usize| u32::try_from(length).map_err(|_| too_many_squares());
    let squares = rows.iter().zip(0..).flat_map(|((squares, _), row)| {
        squares.iter().zip(0..).map(move |(&square, column)| (row, column, square))
    });
    Ok(Board::of_squares((side(rows.len())?, side(width)?), squares))
}
