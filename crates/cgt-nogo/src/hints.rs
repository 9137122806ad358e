//! What the search for who wins is told. A move that is illegal stays so, since no stone is removed.

use cgt_core::kit::{Board, Direction, Squares};
use cgt_core::{Bounds, ByPlayer, Player};

use crate::legal_squares;

/// How well the board stands for the player, who gains by moves and by liberties, and should not join
/// their own stones. Stones that meet the enemy's split the board. The weights are those that searched
/// the fewest positions, on rows and on boards of 16 to 27 squares.
#[inline]
pub(crate) fn standing<S: Squares>(board: &Board<S>, player: Player) -> i32 {
    let (legal, stones) = (legal_squares(board), ByPlayer::from_fn(|it| board.pieces(it)));
    let near = ByPlayer::from_fn(|it| board.around(&stones[it], &Direction::STRAIGHT));
    let worth = |it: Player| {
        4 * legal[it].tally() + 3 * near[it].and(&board.free()).tally()
            - near[it].and(&stones[it]).tally()
    };
    let (own, other) = (player, player.opponent());
    worth(own) - worth(other) + 2 * near[own].and(&stones[other]).tally()
}

#[inline]
pub(crate) fn bounds<S: Squares>(board: &Board<S>) -> Bounds {
    let legal = legal_squares(board).map(|squares| squares.tally());
    let sure = ByPlayer::from_fn(|player| sure_moves(board, player));
    Bounds::between(sure.left - legal.right, legal.left - sure.right)
}

/// An *eye* is a free square that touches only the player's stones, so the opponent can never play
/// there. Of the eyes that stones join to each other, the player can fill all but one.
#[inline]
fn sure_moves<S: Squares>(board: &Board<S>, player: Player) -> i32 {
    let own = board.pieces(player);
    let mut eyes =
        board.free().without(&board.around(&board.open().without(&own), &Direction::STRAIGHT));
    let (joined, mut moves) = (own.or(&eyes), 0);
    while let Some(first) = eyes.clone().singles().next().filter(|_| eyes.count() > 1) {
        let lines = [Direction::East, Direction::South];
        let together = board.links_from(first).joining(&joined, &joined, &lines).reached();
        moves += eyes.and(&together).tally() - 1;
        eyes = eyes.without(&together);
    }
    moves
}
