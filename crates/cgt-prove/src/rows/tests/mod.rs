//! Seeded random games, on which each part is held against something that shares no code with it.

mod mona;
mod moves;
mod naive;
mod random;
mod verdicts;

use cgt_core::Budget;

use cgt_rules::Rules;
use cgt_rules::rows::RowGame;

use self::naive::Game;
use super::{apply_automata, obstacle};
use crate::Proof;

impl Game {
    fn on_rows(&self) -> RowGame {
        let Rules::Rows(game) = self.rules() else { panic!("{}", self.text()) };
        game
    }
}

/// What the automata alone make of a game that they can follow.
fn by_automata(game: &Game) -> Option<Proof> {
    let (mut proof, game) = (Proof::of_rules(&game.rules()), game.on_rows());
    let apply =
        || apply_automata(&mut proof, &game, &[], usize::MAX, &Budget::unlimited()).unwrap();
    obstacle(game.syntax()).is_none().then(apply)?;
    Some(proof)
}
