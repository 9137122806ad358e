//! What the search for who wins is told. The weights are those that searched the fewest positions, on
//! rows and on boards of 18 to 48 stones.

use cgt_core::Player;
use cgt_core::kit::{Board, Direction, Squares};

#[inline]
fn count(squares: &impl Squares) -> i32 {
    squares.count().cast_signed()
}

/// A stone with a friend beside it is a move in hand, and one with an enemy beside it can be taken.
#[inline]
pub(crate) fn standing<S: Squares>(board: &Board<S>, player: Player) -> i32 {
    let (own, other) = (board.pieces(player), board.pieces(player.opponent()));
    let [near_own, near_other] = [&own, &other].map(|it| board.around(it, &Direction::STRAIGHT));
    let befriended = count(&own.and(&near_own)) - count(&other.and(&near_other));
    16 * befriended - 32 * count(&own.and(&near_other))
}

/// How evenly the stones are split: small parts are soon solved.
#[inline]
pub(crate) fn balance<S: Squares>(board: &Board<S>) -> i32 {
    let stones = board.open().without(&board.free());
    let links = board.links_from(stones.clone().singles().next().unwrap_or_default());
    let first =
        count(&links.joining(&stones, &stones, &[Direction::East, Direction::South]).reached());
    first.min(count(&stones) - first)
}
