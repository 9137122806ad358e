//! Moves that change a few squares in a line.

use super::board::{Board, Direction, Square};
use super::links::Links;
use super::squares::Squares;
use crate::player::Player;

const LONGEST: usize = 4;

/// Every round of [`Board::links_of`] but the last finds something new that a square may hold. So
/// this is more than a board in two words can need.
const MOST_ROUNDS: usize = 3 * 128 + 1;

/// A move that changes two to four squares in a line, written with `.`, `#`, `L` and `R`.
///
/// ```
/// use cgt_core::kit::Rewrite;
///
/// const JUMP_RIGHT: Rewrite = Rewrite::across("LR.", "..L");
/// const JUMP_UP: Rewrite = Rewrite::down(".RL", "L..");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rewrite {
    direction: Direction,
    len: u32,
    before: [Square; LONGEST],
    after: [Square; LONGEST],
}

impl Rewrite {
    /// A move in a row, whose squares are listed from the left.
    ///
    /// # Panics
    /// Unless both lists have the same two to four squares, and none is blocked before the move.
    pub const fn across(before: &str, after: &str) -> Self {
        Self::new(Direction::East, before.as_bytes(), after.as_bytes())
    }

    /// A move in a column, whose squares are listed from the top.
    ///
    /// # Panics
    /// As for [`across`](Self::across).
    pub const fn down(before: &str, after: &str) -> Self {
        Self::new(Direction::South, before.as_bytes(), after.as_bytes())
    }

    const fn new(direction: Direction, before: &[u8], after: &[u8]) -> Self {
        const fn square(symbol: u8) -> Square {
            match symbol {
                b'.' => Square::Free,
                b'#' => Square::Blocked,
                b'L' => Square::Left,
                b'R' => Square::Right,
                _ => panic!("a square is `.`, `#`, `L` or `R`"),
            }
        }
        let is_even = before.len() == after.len() && matches!(before.len(), 2..=LONGEST);
        assert!(is_even, "both lists have the same two to four squares");
        let blank = [Square::Blocked; LONGEST];
        let mut rewrite = Self { direction, len: 0, before: blank, after: blank };
        while (rewrite.len as usize) < before.len() {
            let place = rewrite.len as usize;
            assert!(before[place] != b'#', "a blocked square is out of play");
            rewrite.before[place] = square(before[place]);
            rewrite.after[place] = square(after[place]);
            rewrite.len += 1;
        }
        rewrite
    }

    /// Each square's distance from the first, and what it holds before and after.
    #[inline(always)]
    fn changes(&self, steps: [u32; 4]) -> impl Iterator<Item = (u32, Square, Square)> {
        let step = steps[self.direction.line()];
        (0..self.len).map(move |i| (i * step, self.before[i as usize], self.after[i as usize]))
    }

    /// The squares at which the move changes the player's bit, if it starts at the first place.
    #[inline(always)]
    fn flips<S: Squares>(&self, player: Player, steps: [u32; 4]) -> S {
        let mut flips = S::default();
        for (distance, before, after) in self.changes(steps) {
            if before.has_bit_of(player) != after.has_bit_of(player) {
                flips = flips.or(&S::single(distance));
            }
        }
        flips
    }

    /// The first square of each place where the move fits, given the squares that hold each thing.
    #[inline(always)]
    fn starts<S: Squares>(&self, holding: &[S; 4], steps: [u32; 4]) -> S {
        let mut starts = holding[self.before[0] as usize].clone();
        for place in 1..self.len {
            let held = &holding[self.before[place as usize] as usize];
            starts = starts.and(&held.backward(place * steps[self.direction.line()]));
        }
        starts
    }
}

impl<S: Squares> Board<S> {
    /// The board after each of these moves, at each place where it fits.
    #[inline]
    pub fn rewritten(&self, rewrites: &'static [Rewrite]) -> impl Iterator<Item = Self> {
        let (holding, steps) = (self.holding(), self.steps());
        rewrites.iter().flat_map(move |rewrite| {
            let flips =
                [rewrite.flips::<S>(Player::Left, steps), rewrite.flips(Player::Right, steps)];
            rewrite.starts(&holding, steps).places().map(move |start| {
                let plane = |index: usize| self.planes[index].xor(&flips[index].forward(start));
                self.with_planes([plane(0), plane(1)])
            })
        })
    }

    /// The links of a game whose every move is one of these, or a run of them.
    ///
    /// It finds all that each square could ever hold, as if a move took nothing away. Squares touch
    /// where a move could then cover both. So dead pieces are dropped, and the board splits at them.
    #[inline(always)]
    pub fn links_of(&self, rewrites: &[Rewrite]) -> Links<S> {
        let (mut possible, steps) = (self.holding(), self.steps());
        let mut links = self.links_from(S::default());
        for round in 0.. {
            let earlier = possible.clone();
            for rewrite in rewrites {
                let starts = rewrite.starts(&possible, steps);
                for (distance, _, after) in rewrite.changes(steps) {
                    possible[after as usize] =
                        possible[after as usize].or(&starts.forward(distance));
                }
            }
            // Compared as arrays, they would leave their registers.
            if (1..4).all(|held| possible[held] == earlier[held]) {
                break;
            }
            if round == MOST_ROUNDS {
                // No budget is at hand, so on a vast board suppose that anything can be anywhere.
                (possible, links.is_rough) = (std::array::from_fn(|_| self.open()), true);
                break;
            }
        }
        for rewrite in rewrites {
            let (starts, line) = (rewrite.starts(&possible, steps), rewrite.direction.line());
            for before_last in 0..rewrite.len - 1 {
                links.joins[line] =
                    links.joins[line].or(&starts.forward(before_last * steps[line]));
            }
            links.seeds = links.seeds.or(&starts);
        }
        links
    }

    /// The squares that hold each [`Square`], with none listed as blocked.
    #[inline]
    fn holding(&self) -> [S; 4] {
        [S::default(), self.pieces(Player::Left), self.pieces(Player::Right), self.free()]
    }
}
