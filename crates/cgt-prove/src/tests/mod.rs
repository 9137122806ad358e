//! Seeded random games, on which each part is held against something that shares no code with it.

mod mona;
mod moves;
mod naive;
mod random;
mod verdicts;

use cgt_core::Budget;

use self::naive::Game;
use crate::Proof;

/// What the automata alone make of a game that they can follow.
fn by_automata(game: &Game) -> Option<Proof> {
    let mut proof = Proof::unknown(&game.rules());
    proof
        .gaps
        .is_empty()
        .then(|| proof.apply_automata(usize::MAX, &Budget::unlimited()).unwrap())?;
    Some(proof)
}
