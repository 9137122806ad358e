//! What is known of the value of a blue-red piece.

use cgt_core::{Dyadic, Player};
use smallvec::smallvec;

use super::piece::Piece;
use crate::edge::Colour;
use crate::graph::{Graph, List};

/// A number that a player is sure to get, counted so that more is better for that player.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Assured {
    amount: Dyadic,
    /// Whether the player is sure to get more than that.
    is_strict: bool,
}

/// An interval that holds a value.
#[derive(Clone)]
pub(super) struct Bounds([Assured; 2]);

impl Bounds {
    pub(super) fn exactly(value: &Dyadic) -> Self {
        Self(
            Player::BOTH
                .map(|player| Assured { amount: player.signed(value.clone()), is_strict: false }),
        )
    }

    /// The bounds that need no search, for a piece with these loads.
    pub(super) fn at_sight(graph: &Graph, piece: &Piece, loads: &[(usize, Dyadic)]) -> Self {
        Self(Player::BOTH.map(|player| assured(graph, piece, loads, player)))
    }

    /// Whether the value is strictly better than `mark` for the player, if the bounds tell.
    pub(super) fn beats(&self, player: Player, mark: &Dyadic) -> Option<bool> {
        let just =
            |player: Player| Assured { amount: player.signed(mark.clone()), is_strict: false };
        let opponent = player.opponent();
        if self.0[player as usize] > just(player) {
            Some(true)
        } else {
            (self.0[opponent as usize] >= just(opponent)).then_some(false)
        }
    }

    /// Takes in an answer that [`beats`](Self::beats) did not have.
    pub(super) fn learn(&mut self, player: Player, mark: &Dyadic, beats: bool) {
        let gainer = if beats { player } else { player.opponent() };
        let learnt = Assured { amount: gainer.signed(mark.clone()), is_strict: beats };
        if learnt > self.0[gainer as usize] {
            self.0[gainer as usize] = learnt;
        }
    }

    /// The least and the greatest that the value can be.
    pub(super) fn ends(&self) -> [Dyadic; 2] {
        Player::BOTH.map(|player| player.signed(self.0[player as usize].amount.clone()))
    }
}

/// Call an edge or a vertex safe if the player's own edges join it to the root. The player gets at
/// least `s`: the safe edges, less the opponent's edges, plus the loads that are safe or bad.
///
/// Proof for Left, by induction. Removing the good loads that are not safe cannot help her. Then
/// each move of Right's raises `s`, and it remains to beat the Left option of `s`. She has a move that
/// lowers `s` no further: in the load with the largest denominator if any is a fraction, or else in
/// a positive load, or else at a safe edge that no other safe edge depends on.
fn assured(graph: &Graph, piece: &Piece, loads: &[(usize, Dyadic)], player: Player) -> Assured {
    let is = |owner: Player, edge: usize| graph.edges()[edge].colour == Colour::Owned(owner);
    let mut is_safe: List<bool> = smallvec![false; graph.vertex_count()];
    let mut unexplored: List<usize> = smallvec![piece.root];
    is_safe[piece.root] = true;
    while let Some(vertex) = unexplored.pop() {
        for &edge in graph.edges_at(vertex) {
            if is(player, edge) && piece.edges.contains(edge) {
                let next = graph.edges()[edge].across(vertex);
                if !std::mem::replace(&mut is_safe[next], true) {
                    unexplored.push(next);
                }
            }
        }
    }
    let edge_worth = |edge| match is(player, edge) {
        true => i64::from(is_safe[graph.edges()[edge].ends[0]]),
        false => -1,
    };
    let mut amount = Dyadic::from(piece.edges.iter().map(edge_worth).sum::<i64>());
    for &(vertex, ref load) in loads {
        let load = player.signed(load.clone());
        if is_safe[vertex] || load.is_negative() {
            amount += load;
        }
    }
    let counted = Assured { amount, is_strict: false };
    // Whoever owns every edge at the root wins, since the opponent cannot move without one.
    let mut feet = graph.edges_at(piece.root).iter().filter(|&&edge| piece.edges.contains(edge));
    if feet.all(|&edge| is(player, edge)) {
        counted.max(Assured { amount: Dyadic::ZERO, is_strict: true })
    } else {
        counted
    }
}
