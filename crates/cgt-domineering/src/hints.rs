//! What the search for who wins is told. The kinds of area are Nathan Bullock's, from "Domineering:
//! Solving Large Combinatorial Search Spaces" (2002).

use cgt_core::kit::{Board, Direction, Squares};
use cgt_core::{Bounds, Player};

/// A board as one player sees it.
struct View<'a, S> {
    board: &'a Board<S>,
    free: S,
    /// The way that the player's dominoes lie, and the way that the opponent's do.
    along: Direction,
    across: Direction,
}

impl<'a, S: Squares> View<'a, S> {
    #[inline(always)]
    fn new(board: &'a Board<S>, player: Player) -> Self {
        let (along, across) = player.orient(Direction::South, Direction::East);
        Self { board, free: board.free(), along, across }
    }

    /// The squares from which one of the opponent's dominoes would reach these.
    #[inline(always)]
    fn beside(&self, squares: &S) -> S {
        self.board.step(squares, self.across).or(&self.board.step(squares, self.across.opposite()))
    }

    /// The squares that the opponent can never cover.
    #[inline(always)]
    fn protected(&self) -> S {
        self.free.without(&self.beside(&self.free))
    }

    /// The second square of each of the most dominoes that the player could fit on these squares.
    #[inline(always)]
    fn packed(&self, squares: &S) -> S {
        self.board.every_second(squares, self.along)
    }

    /// Both squares of each domino, from its second.
    #[inline(always)]
    fn dominoes(&self, seconds: &S) -> S {
        self.board.step(seconds, self.along.opposite()).or(seconds)
    }

    /// The moves that the player could make alone, and those that the opponent cannot stop.
    #[inline(always)]
    fn prospects(&self) -> i32 {
        self.packed(&self.free).tally() + self.packed(&self.protected()).tally()
    }

    /// Two by two areas with a wall at one side: to play at the other side leaves a safe move. No
    /// one move of the opponent's touches two.
    #[inline(always)]
    fn sheltered(&self) -> S {
        let mut areas = S::default();
        for inwards in [self.across, self.across.opposite()] {
            let outwards = |squares: &S| self.board.step(squares, inwards.opposite());
            let inner = self.free.without(&areas).without(&outwards(&areas));
            let at_wall = outwards(&inner).without(&self.board.step(&self.free, inwards));
            let outer = self.dominoes(&self.packed(&at_wall.and(&self.free).without(&areas)));
            areas = areas.or(&outer).or(&self.board.step(&outer, inwards));
        }
        areas
    }

    /// How many more moves the player can make than the opponent: if the opponent starts, and if the
    /// player does. The player keeps to areas that do not overlap.
    #[inline(always)]
    fn leads(&self) -> [i32; 2] {
        let protected = self.protected();
        let (safe, sheltered) = (self.packed(&protected), self.sheltered());
        let taken = self.dominoes(&safe).or(&sheltered);
        let open = self.packed(&self.free.without(&taken));
        let touchable = self.dominoes(&open).or(&sheltered);
        let open_on =
            |squares: &S| open.and(&self.board.step(squares, self.along).or(squares)).tally();
        let (shelters, crowded) = (sheltered.tally() / 4, open_on(&self.beside(&touchable)));
        let areas = Areas { shelters, crowded, lone: open.tally() - crowded };

        // A line of the opponent's that meets no area wastes a square if its length is odd.
        let links = self.board.links_from(taken.or(&touchable));
        let rest =
            self.free.without(&links.joining(&self.free, &self.free, &[self.across]).reached());
        let theirs = |squares: &S| self.board.every_second(squares, self.across).tally();
        let usable = self.free.tally() - rest.tally() + 2 * theirs(&rest);
        let (safe, half_protected, most) = (safe.tally(), open_on(&protected), theirs(&self.free));
        let lead = |(pairs, singles): (i32, i32)| {
            let moves = safe + 2 * pairs + singles;
            // So does an open domino with a protected square, if the player does not get to it.
            let wasted = (half_protected - singles).max(0);
            moves - most.min((usable - 2 * moves - wasted) / 2)
        };
        [lead(areas.if_second()), lead(areas.if_first())]
    }
}

/// A player's areas that the opponent can spoil. One move of the opponent's spoils a sheltered area, or
/// a lone domino, or two crowded ones.
#[derive(Clone, Copy)]
struct Areas {
    shelters: i32,
    crowded: i32,
    lone: i32,
}

impl Areas {
    /// The sheltered areas and the dominoes that the player gets by answering each move in kind. An odd
    /// sheltered area counts as two crowded dominoes. What is left over of the two kinds gives one more.
    #[inline(always)]
    fn if_second(self) -> (i32, i32) {
        let crowded = self.crowded + 2 * (self.shelters % 2);
        (self.shelters / 2, (2 * crowded + 3 * self.lone + 1) / 6)
    }

    /// The same, for a player who first takes the best of them.
    #[inline(always)]
    fn if_first(self) -> (i32, i32) {
        let Self { shelters, crowded, lone } = self;
        let mut best = self.if_second();
        for (rest, taken) in [
            (Self { shelters: shelters - 1, ..self }, (1, 0)),
            (Self { crowded: crowded - 1, ..self }, (0, 1)),
            (Self { lone: lone - 1, ..self }, (0, 1)),
        ] {
            let (pairs, singles) = rest.if_second();
            let gets = (pairs + taken.0, singles + taken.1);
            if rest.shelters.min(rest.crowded).min(rest.lone) >= 0
                && 2 * gets.0 + gets.1 > 2 * best.0 + best.1
            {
                best = gets;
            }
        }
        best
    }
}

#[inline]
pub(crate) fn bounds<S: Squares>(board: &Board<S>) -> Bounds {
    let (left, right) =
        (View::new(board, Player::Left).leads(), View::new(board, Player::Right).leads());
    let bounds = Bounds::between(left[0], -right[0]);
    bounds.sparing(Player::Left, left[1] - 1).sparing(Player::Right, right[1] - 1)
}

/// How well the board stands for Left.
#[inline]
pub(crate) fn standing<S: Squares>(board: &Board<S>) -> i32 {
    View::new(board, Player::Left).prospects() - View::new(board, Player::Right).prospects()
}
