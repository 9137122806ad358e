//! A board, and the steps that rules take on it.

use super::squares::{Bits, Squares};
use super::wide::Wide;
use crate::player::Player;

/// What is on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    /// `#`: the square is out of play.
    Blocked,
    /// Left's piece, or the one kind of piece in a game where they belong to nobody.
    Left,
    /// Right's piece.
    Right,
    /// `.`: nothing.
    Free,
}

impl Square {
    /// A square's number has a bit for each player: their piece has theirs, and a free square both.
    pub(crate) const ALL: [Self; 4] = [Self::Blocked, Self::Left, Self::Right, Self::Free];

    /// The player's piece.
    #[inline]
    pub fn piece(player: Player) -> Self {
        player.pick(Self::Left, Self::Right)
    }

    /// The player whose piece this is.
    #[inline]
    pub fn owner(self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| Self::piece(player) == self)
    }

    #[inline]
    pub(crate) fn has_bit_of(self, player: Player) -> bool {
        self as usize >> player as usize & 1 == 1
    }
}

/// A step to one of the eight squares round another. North is up, as the board is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the points of the compass")]
pub enum Direction {
    East,
    South,
    SouthEast,
    SouthWest,
    West,
    North,
    NorthWest,
    NorthEast,
}

impl Direction {
    /// Along rows and columns.
    pub const STRAIGHT: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];

    /// Along rows, columns and diagonals.
    pub const ALL: [Self; 8] = {
        use Direction::*;
        [East, South, SouthEast, SouthWest, West, North, NorthWest, NorthEast]
    };

    /// The step back.
    #[must_use]
    #[inline]
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 4]
    }

    /// The number of its line, which it shares with its opposite.
    #[inline]
    pub(super) fn line(self) -> usize {
        self as usize % 4
    }

    /// Whether it goes on in reading order.
    #[inline]
    pub(super) fn is_forward(self) -> bool {
        (self as usize) < 4
    }
}

/// A rectangle of [`Square`]s. Rules read it as sets of [`Squares`], and so work on every square
/// at once. [`GridRules`](super::GridRules) has an example.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board<S = Wide> {
    /// For each player, the squares that have their bit.
    pub(in crate::kit) planes: [S; 2],
    pub(super) rows: u32,
    pub(super) columns: u32,
}

impl<S: Squares> Board<S> {
    /// The numbers of rows and of columns.
    #[inline]
    pub fn size(&self) -> (u32, u32) {
        (self.rows, self.columns)
    }

    /// The squares that hold nothing.
    #[inline]
    pub fn free(&self) -> S {
        self.planes[0].and(&self.planes[1])
    }

    /// The squares that hold the player's pieces.
    #[inline]
    pub fn pieces(&self, player: Player) -> S {
        self.planes[player as usize].without(&self.planes[player.opponent() as usize])
    }

    /// The squares that are not blocked.
    #[inline]
    pub fn open(&self) -> S {
        self.planes[0].or(&self.planes[1])
    }

    /// The board with something else on each of these squares, which must be its own.
    #[must_use]
    #[inline]
    pub fn with(&self, squares: &S, square: Square) -> Self {
        let plane = |player: Player| match &self.planes[player as usize] {
            plane if square.has_bit_of(player) => plane.or(squares),
            plane => plane.without(squares),
        };
        self.with_planes([plane(Player::Left), plane(Player::Right)])
    }

    /// The [open](Self::open) squares that are one step from these.
    #[inline]
    pub fn step(&self, squares: &S, direction: Direction) -> S {
        let places = self.steps()[direction.line()];
        let is_forward = direction.is_forward();
        if is_forward { squares.forward(places) } else { squares.backward(places) }
            .and(&self.open())
    }

    /// The [open](Self::open) squares that are one step from these, in any of the directions.
    #[inline]
    pub fn around(&self, squares: &S, directions: &[Direction]) -> S {
        directions.iter().fold(S::default(), |all, &next| all.or(&self.step(squares, next)))
    }

    /// The second, fourth and so on of each unbroken line of these squares: one square of each of the
    /// most dominoes that fit on them, lying in this direction.
    #[inline(always)]
    pub fn every_second(&self, squares: &S, direction: Direction) -> S {
        let step = self.steps()[direction.line()];
        let on = |set: &S, steps: u32| match direction.is_forward() {
            true => set.forward(steps * step),
            false => set.backward(steps * step),
        };
        let later = on(squares, 1).and(squares);
        let mut found = on(&squares.without(&later), 1).and(squares);
        // Those with `reach` more before them. Rounds depend on the board alone, and so are predicted.
        let (mut linked, mut reach) = (on(&later, 1).and(squares), 2);
        while reach + 2 <= if direction.line() == 0 { self.columns } else { self.rows } {
            found = found.or(&on(&found, reach).and(&linked));
            (linked, reach) = (linked.and(&on(&linked, reach)), 2 * reach);
        }
        found
    }

    #[inline]
    pub(super) fn with_planes<T>(&self, planes: [T; 2]) -> Board<T> {
        Board { planes, rows: self.rows, columns: self.columns }
    }

    #[inline]
    pub(super) fn stride(&self) -> u32 {
        self.columns + 1
    }

    /// How many places a step along each line is.
    #[inline]
    pub(super) fn steps(&self) -> [u32; 4] {
        [1, self.stride(), self.stride() + 1, self.stride() - 1]
    }

    /// The same board in another kind of set, if it fits in a word or two, and in that.
    #[inline]
    pub(super) fn converted<T: Squares>(&self) -> Option<Board<T>> {
        // The last row needs no spare column.
        let fits = self.rows * self.stride() <= T::CAPACITY.min(u128::CAPACITY) + 1;
        let plane = |index: usize| T::from_low_bits(self.planes[index].low_bits());
        fits.then(|| self.with_planes([plane(0), plane(1)]))
    }
}

impl Board {
    /// What is at a row and a column, counted from 0 at the top left. Off the board it is blocked.
    pub fn get(&self, row: u32, column: u32) -> Square {
        if row >= self.rows || column >= self.columns {
            return Square::Blocked;
        }
        let bit = |plane: usize| usize::from(self.planes[plane].has(row * self.stride() + column));
        Square::ALL[bit(0) | bit(1) << 1]
    }

    /// A board of this size with these squares, each after its row and column. The rest is blocked.
    pub(in crate::kit) fn of_squares(
        (rows, columns): (u32, u32),
        squares: impl IntoIterator<Item = (u32, u32, Square)>,
    ) -> Self {
        let mut board = Self { planes: Default::default(), rows, columns };
        for (row, column, square) in squares {
            for player in Player::BOTH.into_iter().filter(|&player| square.has_bit_of(player)) {
                board.planes[player as usize].insert(row * (columns + 1) + column);
            }
        }
        board
    }

    /// The open squares in reading order, each after its row and column.
    pub(in crate::kit) fn squares(&self) -> impl Iterator<Item = (u32, u32, Square)> {
        self.open().places().map(|place| self.square_at(place))
    }

    pub(super) fn square_at(&self, place: u32) -> (u32, u32, Square) {
        let (row, column) = (place / self.stride(), place % self.stride());
        (row, column, self.get(row, column))
    }

    /// The least board that holds these squares, each after its row and column.
    pub(in crate::kit) fn cropped_to(squares: &[(u32, u32, Square)]) -> Self {
        let span = |along: fn(&(u32, u32, Square)) -> u32| {
            let first = squares.iter().map(along).min().unwrap_or(0);
            (first, squares.iter().map(along).max().map_or(0, |last| last + 1 - first))
        };
        let ((top, rows), (left, columns)) = (span(|at| at.0), span(|at| at.1));
        let moved = squares.iter().map(|&(row, column, square)| (row - top, column - left, square));
        Self::of_squares((rows, columns), moved)
    }
}
