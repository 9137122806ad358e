//! Case splits on pairs of moves, checked in constant time a pair.

use std::array;

use crate::budget::Budget;
use crate::error::Result;
use crate::player::{ByPlayer, Player};
use crate::position::{Family, Play};
use crate::verify::{PairTests, Survey};

/// What a case split says of one pair of moves, of the type `M`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Case<M> {
    /// The claim is not about this pair.
    Uncovered,
    /// F1, identical: after the opponent's move, this player's reply reaches the very position that
    /// the player's own move did.
    F1(Player, M),
    /// F2, identical: Left's reply (the first) to Right's move, and Right's reply (the second) to
    /// Left's move, reach the very same position.
    F2(M, M),
    /// F1, by the value of some reply.
    F1ByValue,
    /// F2, by the values of some replies.
    F2ByValue,
}

/// A move, and the position after it.
type Played<P> = (<P as Play>::Move, P);

type Buffers<M, P> = (ByPlayer<Vec<(M, P)>>, PairTests);

/// How many of Right's moves are paired with each of Left's at a time. What depends on only one of
/// the two moves is then worked out for several pairs at once.
const ABREAST: usize = 4;

/// Says how the first pair that is not as `split` claims fails, and counts the pairs it covers.
#[inline]
pub(super) fn check_cases<F: Family, M: Copy>(
    survey: &Survey<F>,
    position: &F::Position,
    split: &impl Fn(&F::Position, M, M) -> Case<M>,
    (moves, tests): &mut Buffers<M, F::Position>,
    covered: &mut u64,
) -> Result<Option<String>>
where
    F::Position: Play<Move = M>,
{
    let budget = survey.budget();
    for player in Player::BOTH {
        moves[player].clear();
        let played = position
            .moves(player)
            .filter_map(|chosen| Some((chosen, position.play(player, chosen)?)));
        played.for_each(|option| moves[player].push(option));
    }
    *covered += moves.left.len() as u64 * moves.right.len() as u64;
    let settled = settled_rights(position, moves, split, budget)?;
    if settled == moves.right.len() {
        return Ok(None);
    }
    let (mut prepared, mut fault) = (false, None);
    for (i, left) in moves.left.iter().enumerate() {
        budget.check()?;
        let mut next = settled;
        while let Some(skipped) = first_unsettled(position, left, &moves.right[next..], split) {
            let j = next + skipped;
            next = j + 1;
            let right = &moves.right[j];
            let case = split(position, left.0, right.0);
            if matches!(case, Case::F1ByValue | Case::F2ByValue) && !prepared {
                prepared = true;
                survey
                    .prepare(tests, |player| moves[player].iter().map(|own| Ok(own.1.clone())))?;
            }
            let claimed = match case {
                Case::Uncovered => {
                    *covered -= 1;
                    continue;
                }
                Case::F1ByValue if tests.f1(i, j, budget)? => continue,
                Case::F2ByValue if tests.f2(i, j, budget)? => continue,
                Case::F1ByValue => "F1",
                Case::F2ByValue => "F2",
                Case::F1(..) => "F1 by the named reply",
                Case::F2(..) => "F2 by the named replies",
            };
            fault = fault.or(Some((&left.1, &right.1, claimed)));
        }
    }
    Ok(fault.map(|(left, right, claimed)| {
        format!("Left's move to `{left}` and Right's move to `{right}` are not {claimed}")
    }))
}

/// A number of Right's first moves, all of whose pairs are settled by named replies.
#[inline]
fn settled_rights<P: Play>(
    position: &P,
    moves: &ByPlayer<Vec<Played<P>>>,
    split: &impl Fn(&P, P::Move, P::Move) -> Case<P::Move>,
    budget: &Budget,
) -> Result<usize> {
    let (blocks, rest) = moves.right.as_chunks::<ABREAST>();
    for (place, block) in blocks.iter().enumerate() {
        budget.check()?;
        if !are_settled(position, &moves.left, block, split) {
            return Ok(place * ABREAST);
        }
    }
    let is_settled =
        |right: &&Played<P>| are_settled(position, &moves.left, array::from_ref(*right), split);
    Ok(blocks.len() * ABREAST + rest.iter().take_while(is_settled).count())
}

/// Most of a large verification is spent here. Kept apart, the loop stays in registers.
#[inline(never)]
fn are_settled<P: Play, const RIGHTS: usize>(
    position: &P,
    lefts: &[Played<P>],
    rights: &[Played<P>; RIGHTS],
    split: &impl Fn(&P, P::Move, P::Move) -> Case<P::Move>,
) -> bool {
    for left in lefts {
        for right in rights {
            if !is_settled(position, left, right, split) {
                return false;
            }
        }
    }
    true
}

/// The first of Right's moves whose pair with Left's is not settled by named replies.
#[inline(never)]
fn first_unsettled<P: Play>(
    position: &P,
    left: &Played<P>,
    rights: &[Played<P>],
    split: &impl Fn(&P, P::Move, P::Move) -> Case<P::Move>,
) -> Option<usize> {
    rights.iter().position(|right| !is_settled(position, left, right, split))
}

/// Whether the pair's case names replies, and they do what it says.
#[inline(always)]
fn is_settled<P: Play>(
    position: &P,
    (left_move, left): &Played<P>,
    (right_move, right): &Played<P>,
    split: &impl Fn(&P, P::Move, P::Move) -> Case<P::Move>,
) -> bool {
    match split(position, *left_move, *right_move) {
        Case::F2(left_reply, right_reply) => {
            let reached = right.play(Player::Left, left_reply);
            reached.is_some() && reached == left.play(Player::Right, right_reply)
        }
        Case::F1(player, reply) => {
            let (own, opponents) = player.orient(left, right);
            opponents.play(player, reply).as_ref() == Some(own)
        }
        _ => false,
    }
}
