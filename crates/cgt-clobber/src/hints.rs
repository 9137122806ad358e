//! What the search for who wins is told. The weights are those that searched the fewest positions, on
//! rows and on boards of 18 to 48 stones.

use cgt_core::Player;
use cgt_core::kit::{Board, Direction, Squares};

/// A stone with a friend beside it is a move in hand, and one with an enemy beside it can be taken.
#[inline]
pub(crate) fn standing<S: Squares>(board: &Board<S>, player: Player) -> i32 {
    let (own, other) = (board.pieces(player), board.pieces(player.opponent()));
    let [near_own, near_other] = [&own, &other].map(|it| board.around(it, &Direction::STRAIGHT));
    let befriended = own.and(&near_own).tally() - other.and(&near_other).tally();
    16 * befriended - 32 * own.and(&near_other).tally()
}

/// How evenly the stones are split: small parts are soon solved.
#[inline]
pub(crate) fn balance<S: Squares>(board: &Board<S>) -> i32 {
    let stones = board.open().without(&board.free());
    let links = board.links_from(stones.clone().singles().next().unwrap_or_default());
    let first =
        links.joining(&stones, &stones, &[Direction::East, Direction::South]).reached().tally();
    first.min(stones.tally() - first)
}
