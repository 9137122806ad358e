//! Seeded random games, on which each part is held against something that shares no code with it.

mod lemmas;
mod mona;
mod moves;
mod naive;
mod random;
mod verdicts;

use cgt_core::Budget;
use cgt_rules::Rules;
use cgt_rules::rows::RowGame;

use self::naive::Game;
use crate::check::rows::relation::{END, Relation, START};
use crate::check::rows::{Checker, View};
use crate::meter::Meter;
use crate::rows::{RowGrounds, by_identical_rows};
use crate::{Grounds, Proof};

fn on_rows(rules: Rules) -> RowGame {
    let Rules::Rows(game) = rules else { panic!("{rules:?}") };
    game
}

fn metered<T>(work: impl FnOnce(&mut Meter<'_>) -> cgt_core::Result<T>) -> T {
    work(&mut Meter::new(usize::MAX, &Budget::unlimited())).unwrap()
}

fn checker(view: &View) -> Checker {
    metered(|meter| Checker::new(view, meter))
}

fn grounds(proof: &Proof) -> &RowGrounds {
    let Grounds::Rows(Some(grounds)) = proof.grounds() else { panic!("{proof}") };
    grounds
}

impl Game {
    fn views(&self) -> Vec<View> {
        View::all(&on_rows(self.rules()))
    }

    /// Its cells by their numbers, where `+` comes last.
    fn numbered(&self, row: &str) -> Vec<u8> {
        let number =
            |cell| (1..).zip(self.cells.chars().chain(['+'])).find(|it| it.1 == cell).unwrap().0;
        row.chars().map(number).collect()
    }
}

/// What the automata alone make of a game that they can follow.
fn by_automata(game: &Game) -> Option<Proof> {
    let (mut proof, view) = (Proof::of_rules(&game.rules()), game.views().into_iter().next()?);
    by_identical_rows(&mut proof, &view, &[], usize::MAX, &Budget::unlimited()).unwrap();
    Some(proof)
}

/// Each row of at most so many cells that a relation has second, where this one is first.
fn partners(relation: &Relation, row: &[u8], most: usize) -> Vec<Vec<u8>> {
    let (mut open, mut found) = (vec![(START, row, Vec::new())], Vec::new());
    while let Some((state, row, partner)) = open.pop() {
        if state == END {
            found.push(partner);
            continue;
        }
        let (&cell, rest) = row.split_first().unwrap_or((&0, &[]));
        for step in relation.steps(state).iter().filter(|step| step.first == cell) {
            let longer: Vec<u8> =
                partner.iter().copied().chain((step.second != 0).then_some(step.second)).collect();
            open.extend((longer.len() <= most).then_some((step.next, rest, longer)));
        }
    }
    found.sort();
    found.dedup();
    found
}
