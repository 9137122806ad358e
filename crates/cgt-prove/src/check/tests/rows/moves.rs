//! The matcher and the automata of moves, against the naive matcher.

use std::collections::{BTreeMap, BTreeSet};

use cgt_core::{Player, Position};

use super::naive::tidied;
use super::random::{games, splitting_games};
use super::{checker, on_rows, partners};

#[test]
fn each_option_is_listed_once_with_the_first_line_that_makes_it() {
    for game in games(300).chain(splitting_games(100)) {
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
    for game in games(600).chain(splitting_games(300)) {
        let (rules, cells) = (on_rows(game.rules()), Vec::from_iter(game.cells.chars()));
        let mut random = |len| (0..len).map(|_| cells[rng.usize(..cells.len())]).collect();
        let long: Vec<String> = [8, 15, 29, 30, 31, 31].map(&mut random).into();
        for row in game.rows(4).iter().chain(&long) {
            let position = rules.position(row).unwrap();
            let Some(packed) = position.packed() else { continue };
            for player in Player::BOTH {
                let expected = position.options(player).map(|option| option.to_string());
                let found = packed.options(player).map(|option| option.to_string());
                assert!(found.eq(expected), "{row} in\n{}", game.text());
                for sum in packed.options(player).filter(|it| it.components().is_some()).take(2) {
                    let (text, parts) = (sum.to_string(), sum.components().unwrap());
                    assert!(parts.map(|it| it.to_string()).eq(text.split('+')));
                    let replies = BTreeSet::from_iter(sum.options(player).map(|it| it.to_string()));
                    assert!(row.len() > 8 || replies == game.options(player, &text), "{text}");
                }
            }
            compared += 1;
        }
    }
    assert!(compared > 10_000, "{compared}");
}

/// The parts of a sum, in an order of their own.
fn parts(sum: &str) -> Vec<String> {
    let mut parts = Vec::from_iter(tidied(sum).split('+').map(String::from));
    parts.sort();
    parts
}

#[test]
fn in_every_view_an_automaton_accepts_just_what_its_move_does() {
    let mut counts = BTreeMap::<_, usize>::new();
    for game in games(150).chain(splitting_games(150)) {
        for view in game.views() {
            *counts.entry((view.from().side(), view.gap().is_some())).or_default() += 1;
            let (lines, file) = (checker(&view).lines, view.game().syntax());
            let mut rows = game.rows(game.reach() - 1);
            if view.gap().is_some() {
                let short = game.rows(2);
                rows.extend(rows.clone().iter().step_by(5).zip(short.iter().cycle()).flat_map(
                    |(row, other)| [format!("{row}+{other}"), format!("{other}++{row}+{other}")],
                ));
            }
            for (row, line) in
                rows.iter().flat_map(|row| file.moves.iter().map(move |it| (row, it.line)))
            {
                let cells = view.oriented(&game.numbered(row));
                let variants = file.moves.iter().zip(&lines).filter(|it| it.0.line == line);
                let found = variants.flat_map(|it| partners(it.1, &cells, usize::MAX));
                assert_eq!(
                    BTreeSet::from_iter(found.map(|it| parts(&view.spell(&it)))),
                    game.by_line(line, row).iter().map(|it| parts(it)).collect(),
                    "{row} from the {} in\n{}",
                    view.from().side(),
                    game.text()
                );
            }
        }
    }
    assert!(counts.len() == 4 && counts.values().all(|&count| count >= 50), "{counts:?}");
}
