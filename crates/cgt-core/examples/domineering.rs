//! Domineering, the field's usual benchmark, written against the public API alone.
//!
//! Left places dominoes vertically, and Right horizontally. Each argument is `RxC`, or a grid such
//! as `..#/...` in which `#` is taken, of up to 64 squares. One value is printed a line.
//!
//!     cargo run --release --example domineering -- 4x6 ..#/...

use std::io::Write;
use std::process::ExitCode;
use std::str::FromStr;
use std::{fmt, iter};

use cgt_core::kit::Reader;
use cgt_core::{Error, Player, Position, Result, Solver};

/// The free squares, a row at a time from the lowest bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Board {
    free: u64,
    width: u32,
}

/// For each width, the squares of the first column.
const FIRST_COLUMN: [u64; 65] = {
    let mut columns = [0; 65];
    let mut cell = 64;
    while cell < 65 * 64 {
        let (width, square) = (cell / 64, cell % 64);
        columns[width] |= ((square % width == 0) as u64) << square;
        cell += 1;
    }
    columns
};

impl Board {
    fn with(self, free: u64) -> Self {
        Self { free, ..self }
    }

    fn first_column(self) -> u64 {
        FIRST_COLUMN[self.width as usize]
    }

    fn first_row(self) -> u64 {
        u64::MAX >> (64 - self.width)
    }

    /// The first square of each place for the player's domino, and the step to its second square.
    fn places(self, player: Player) -> (u64, u32) {
        match player {
            Player::Left => (self.free & self.free.unbounded_shr(self.width), self.width % 64),
            Player::Right => (self.free & (self.free & !self.first_column()) >> 1, 1),
        }
    }

    /// The same squares, moved to touch the top and the left.
    fn cornered(self) -> Self {
        let mut free = self.free >> (self.free.trailing_zeros() / self.width * self.width);
        while free & self.first_column() == 0 {
            free >>= 1;
        }
        self.with(free)
    }

    fn rows(self) -> impl Iterator<Item = u64> {
        iter::successors(Some(self.free), move |rest| Some(rest.unbounded_shr(self.width)))
            .take_while(|&rest| rest != 0)
            .map(move |rest| rest & self.first_row())
    }
}

impl Position for Board {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        let (mut places, step) = self.places(player);
        iter::from_fn(move || {
            let first = places & places.wrapping_neg();
            places ^= first;
            (first != 0).then(|| self.with(self.free ^ (first | first << step)))
        })
    }

    /// The connected regions that have room for a domino.
    fn components(&self) -> Option<impl Iterator<Item = Self>> {
        let [(vertical, down), (horizontal, _)] = Player::BOTH.map(|player| self.places(player));
        let mut seeds = vertical | horizontal;
        Some(iter::from_fn(move || {
            let (mut region, mut grown) = (0, seeds & seeds.wrapping_neg());
            while grown != region {
                region = grown;
                grown |= (grown & horizontal) << 1 | grown >> 1 & horizontal;
                grown |= (grown & vertical) << down | grown >> down & vertical;
            }
            seeds &= !region;
            (region != 0).then(|| self.with(region).cornered())
        }))
    }

    /// The least of a region's four reflections.
    fn representative(&self) -> Option<Self> {
        let (mut flipped, mut columns, mut bits) = (0_u64, 0, 0);
        for row in self.rows() {
            flipped = flipped.unbounded_shl(self.width) | row;
            columns |= row;
            bits += self.width;
        }
        let margin = self.width - 1 - columns.checked_ilog2()?;
        let half_turn = |free: u64| free.reverse_bits() >> (64 - bits + margin);
        Some(self.with(self.free.min(flipped).min(half_turn(self.free)).min(half_turn(flipped))))
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut reader = Reader::new(text);
        let too_large = || Error::limit("the number of squares", 64);
        if reader.peek().is_some_and(|first| first.is_ascii_digit()) {
            let rows = reader.positive("the number of rows")?;
            reader.expect("X×", "`x`")?;
            let columns = reader.positive("the number of columns")?;
            reader.finish()?;
            let squares =
                rows.checked_mul(columns).filter(|&squares| squares <= 64).ok_or_else(too_large)?;
            let width = columns.try_into().map_err(|_| too_large())?;
            return Ok(Self { free: u64::MAX >> (64 - squares), width });
        }
        let (mut free, mut squares, mut width) = (0, 0, None);
        loop {
            let start = squares;
            while squares == start || reader.peek().is_some_and(|next| !"/|".contains(next)) {
                let is_free = reader.symbol("square", &["#", "."])? as u64;
                free |= is_free.checked_shl(squares).ok_or_else(too_large)?;
                squares += 1;
            }
            if *width.get_or_insert(squares) != squares - start {
                return Err(Error::input("the rows differ in length"));
            }
            if !reader.eat("/|") {
                return Ok(Self { free, width: squares - start });
            }
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let square = |row: u64, column| if row >> column & 1 == 1 { '.' } else { '#' };
        let text = |row| (0..self.width).map(|column| square(row, column)).collect::<String>();
        f.write_str(&self.rows().map(text).collect::<Vec<_>>().join("/"))
    }
}

fn main() -> ExitCode {
    let mut solver = Solver::default();
    for argument in std::env::args_os().skip(1) {
        let text = argument.to_string_lossy();
        match text.parse().and_then(|board: Board| solver.value(&board)) {
            Ok(value) if writeln!(std::io::stdout(), "{value}").is_ok() => {}
            Ok(_) => break,
            Err(error) => {
                eprintln!("error: {text}: {error}");
                return ExitCode::from(2);
            }
        }
    }
    ExitCode::SUCCESS
}

#[cfg(test)]
mod tests {
    use cgt_core::Game;

    use super::*;

    fn value(board: &str) -> Game {
        board.parse::<Board>().unwrap().value().unwrap()
    }

    /// The same moves, with no components and no symmetry.
    #[derive(Clone, PartialEq, Eq, Hash)]
    struct Whole(Board);

    impl Position for Whole {
        fn options(&self, player: Player) -> impl Iterator<Item = Self> {
            self.0.options(player).map(Whole)
        }
    }

    impl fmt::Display for Whole {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            self.0.fmt(f)
        }
    }

    #[test]
    fn rectangles_have_their_published_values() {
        let published = [
            ("2x2", "+-1"),
            ("2x3", "{2|-1/2}"),
            ("2x4", "Miny(2)"),
            ("2x5", "1/2"),
            ("3x4", "-3/2"),
            ("5x5", "0"),
        ];
        for (board, expected) in published {
            assert_eq!(value(board), expected.parse().unwrap(), "{board}");
        }
        assert_eq!((value("64x1"), value("1x64")), (Game::from(32), Game::from(-32)));
    }

    #[test]
    fn components_and_symmetry_keep_the_value_of_every_small_board() {
        let mut solver = Solver::default();
        for (width, shift) in [(2, 52), (3, 0), (4, 52), (6, 0)] {
            for free in 0..1 << 12 {
                let board = Board { free: free << shift, width };
                assert_eq!(solver.value(&board), solver.value(&Whole(board)), "{board}");
            }
        }
    }

    #[test]
    fn bad_boards_are_refused() {
        for text in ["", "9x8", "0x3", "../.", "..//..", ".o.", &".".repeat(65)] {
            assert!(text.parse::<Board>().is_err(), "{text}");
        }
    }
}
