//! The matcher and the automata of moves, against the naive matcher.

use std::collections::{BTreeMap, BTreeSet};

use cgt_core::{Budget, Player, Position};
use cgt_rules::rows::File;

use super::random::games;
use crate::meter::Meter;
use crate::rows::automata::{END, Moves};
use crate::rows::obstacle::obstacle;

#[test]
fn each_option_is_listed_once_with_the_first_line_that_makes_it() {
    for game in games(400) {
        let rules = game.rules();
        for (row, player) in
            game.rows(game.reach()).iter().flat_map(|it| Player::BOTH.map(|p| (it, p)))
        {
            let mut expected = BTreeMap::new();
            for line in game.lines(player) {
                for option in game.by_line(line, row) {
                    expected.entry(option).or_insert(line);
                }
            }
            let position = rules.position(row).unwrap();
            let lines = position.lines_of_options(player, &cgt_core::Budget::unlimited()).unwrap();
            let options = position.options(player).map(|option| option.to_string());
            let mut found: Vec<_> = options.zip(lines).collect();
            found.sort();
            assert_eq!(found, Vec::from_iter(expected), "{row} in\n{}", game.text());
        }
    }
}

#[test]
fn a_packed_row_has_the_options_of_a_long_one_at_every_length_that_fits() {
    let (mut rng, mut compared) = (fastrand::Rng::with_seed(1), 0);
    for game in games(600) {
        let (rules, cells) = (game.on_rows(), Vec::from_iter(game.cells.chars()));
        let mut random = |len| (0..len).map(|_| cells[rng.usize(..cells.len())]).collect();
        let long: Vec<String> = [8, 15, 29, 30, 31, 31].map(&mut random).into();
        for row in game.rows(4).iter().chain(&long) {
            let position = rules.position(row).unwrap();
            let Some(packed) = position.packed() else { continue };
            for player in Player::BOTH {
                let expected = position.options(player).map(|option| option.to_string());
                let found = packed.options(player).map(|option| option.to_string());
                assert!(found.eq(expected), "{row} in\n{}", game.text());
            }
            compared += 1;
        }
    }
    assert!(compared > 10_000, "{compared}");
}

/// Every row that the automaton accepts beside this one.
fn accepted(moves: &Moves, state: usize, row: &[u8], file: &File) -> BTreeSet<String> {
    if state == END {
        return BTreeSet::from([String::new()]);
    }
    let (&cell, rest) = row.split_first().unwrap_or((&0, &[]));
    let steps = moves.steps(state).iter().filter(|step| step.before == cell);
    let rows = steps.flat_map(|step| {
        let first = file.spell(Some(step.after).filter(|&cell| cell != 0));
        accepted(moves, step.next, rest, file).into_iter().map(move |rest| format!("{first}{rest}"))
    });
    rows.collect()
}

#[test]
fn an_automaton_accepts_just_what_its_move_does() {
    let (budget, mut followed) = (Budget::unlimited(), 0);
    for game in games(600) {
        let rules = game.on_rows();
        let file = rules.syntax();
        if obstacle(file).is_some() {
            continue;
        }
        followed += 1;
        let moves = Moves::new(file, &mut Meter::new(usize::MAX, &budget)).unwrap();
        for row in game.rows(game.reach()) {
            let number = |cell| (1..).zip(game.cells.chars()).find(|it| it.1 == cell).unwrap().0;
            let cells: Vec<u8> = row.chars().map(number).collect();
            for (written, &start) in file.moves.iter().zip(&moves.starts) {
                let expected = game.by_line(written.line, &row);
                assert_eq!(
                    accepted(&moves, start, &cells, file),
                    expected,
                    "{row} in\n{}",
                    game.text()
                );
            }
        }
    }
    assert!((400..600).contains(&followed), "{followed}");
}
