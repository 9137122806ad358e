//! Cases, measures and verdicts, against the definitions applied to every short row.

use std::collections::HashMap;

use cgt_core::{Budget, ErrorKind, Player};
use cgt_rules::rows::End;

use super::naive::Game;
use super::random::{games, splitting_games};
use super::{by_automata, grounds};
use crate::{Case, Example, Measure, Proof, Test, Verdict, prove};

/// The proof of a game that automata follow as it is written.
fn as_written(game: &Game) -> Option<Proof> {
    by_automata(game)
        .filter(|it| grounds(it).view.gap().is_none() && grounds(it).view.from() == End::First)
}

fn test(example: &Example) -> Option<Test> {
    example.closing.as_ref().map(|it| it.test)
}

fn meets(game: &Game, test: Test, left: &str, right: &str) -> bool {
    let (from_right, from_left) =
        (game.options(Player::Left, right), game.options(Player::Right, left));
    match test {
        Test::F1(Player::Left) => from_right.contains(left),
        Test::F1(Player::Right) => from_left.contains(right),
        Test::F2 => !from_right.is_disjoint(&from_left),
    }
}

fn check_case(game: &Game, case: &Case) {
    let [left, right] = Player::BOTH.map(|player| case.lines[player].unwrap());
    let named: Vec<Test> = case.examples.iter().filter_map(test).collect();
    let met = |tests: &[Test], a: &str, b: &str| -> Vec<Test> {
        tests.iter().copied().filter(|&test| meets(game, test, a, b)).collect()
    };
    for example in &case.examples {
        let (row, [a, b]) = (&example.row, Player::BOTH.map(|player| &example.options[player]));
        assert!(game.by_line(left, row).contains(a) && game.by_line(right, row).contains(b));
        let among = if test(example).is_some() { &named[..] } else { &Test::ALL };
        assert_eq!(met(among, a, b), Vec::from_iter(test(example)), "{}", game.text());
    }
    for row in game.rows(game.reach() - 1) {
        for a in game.by_line(left, &row) {
            for b in game.by_line(right, &row) {
                let needed = match met(&named, &a, &b)[..] {
                    [] => None,
                    [only] => Some(only),
                    _ => continue,
                };
                assert!(needed.is_some() || met(&Test::ALL, &a, &b).is_empty(), "{}", game.text());
                let example = case.examples.iter().find(|example| test(example) == needed);
                let is_shortest = example.is_some_and(|example| example.row.len() <= row.len());
                assert!(is_shortest, "{row} to {a} and {b}: {case:?} in\n{}", game.text());
            }
        }
    }
}

#[test]
fn a_case_has_every_test_that_is_needed_and_a_shortest_example_of_each() {
    for game in games(500) {
        let Some(proof) = as_written(&game) else { continue };
        grounds(&proof)
            .cases
            .as_ref()
            .unwrap()
            .pairs
            .iter()
            .for_each(|case| check_case(&game, case));
    }
}

fn size(measure: &Measure, game: &Game, row: &str) -> (Vec<usize>, usize, Vec<Option<usize>>) {
    let mut cells = game.numbered(row);
    let counts =
        measure.counts.iter().map(|(set, _)| cells.iter().filter(|&&it| set.has(it)).count());
    let counts = counts.collect();
    let Some(dictionary) = &measure.dictionary else { return (counts, row.len(), Vec::new()) };
    if let End::Last = dictionary.from {
        cells.reverse();
    }
    let ranks = cells.iter().map(|cell| dictionary.order.iter().position(|it| it == cell));
    (counts, row.len(), ranks.collect())
}

#[test]
fn every_move_lowers_the_measure() {
    let (mut with_counts, mut with_dictionary) = (0, 0);
    for game in games(1500) {
        let Some(measure) = as_written(&game).and_then(|it| grounds(&it).measure.clone()) else {
            continue;
        };
        with_counts += usize::from(!measure.counts.is_empty());
        with_dictionary += usize::from(measure.dictionary.is_some());
        for row in game.rows(game.reach()) {
            for option in Player::BOTH.into_iter().flat_map(|player| game.options(player, &row)) {
                let is_lower = size(&measure, &game, &option) < size(&measure, &game, &row);
                assert!(is_lower, "{row} to {option}: {measure:?} in\n{}", game.text());
            }
        }
    }
    assert!(with_counts >= 10 && with_dictionary >= 50, "{with_counts} {with_dictionary}");
}

#[test]
fn what_is_proved_is_true_of_every_short_row() {
    let mut verdicts = HashMap::<_, usize>::new();
    for game in games(2500).chain(splitting_games(1000)) {
        let Some(proof) = by_automata(&game).filter(|it| it.verdict().is_proved()) else {
            continue;
        };
        *verdicts.entry(proof.verdict()).or_default() += 1;
        let (rules, known) = (game.rules(), &mut HashMap::new());
        let mut solver = cgt_core::Solver::default();
        for row in game.rows(game.reach()) {
            let value = game.value(&row, known);
            let holds =
                value.is_integer() || (value.is_number() && proof.verdict() == Verdict::Numbers);
            assert!(holds, "{row} = {value} in\n{}", game.text());
            // The solver searches packed rows wherever it can.
            assert_eq!(solver.value(&rules.position(&row).unwrap()), Ok(value));
        }
    }
    assert!(verdicts.len() == 2 && verdicts.values().all(|&count| count >= 30), "{verdicts:?}");
}

#[test]
fn a_short_row_that_is_no_number_is_found() {
    let mut refuted = 0;
    let ends = |proof: Proof| grounds(&proof).measure.is_some();
    for game in games(300).filter(|game| by_automata(game).is_some_and(ends)) {
        let (rows, known) = (game.rows(game.reach()), &mut HashMap::new());
        let Some(first) = rows.iter().find(|row| !game.value(row, known).is_number()) else {
            continue;
        };
        let proof = prove(&game.rules(), &Budget::unlimited()).unwrap();
        let (row, found) = proof.witness().unwrap();
        assert!(proof.verdict() == Verdict::NotNumbers && !found.is_number());
        assert_eq!(*found, game.value(row, known));
        assert!(proof.numbers_up_to() < Some(first.len()) && proof.open_pair().is_some());
        refuted += 1;
    }
    assert!(refuted >= 20, "{refuted}");
}

#[test]
fn play_that_need_not_end_is_never_proved() {
    // No row has a pair, so only the lack of an end stands in the way.
    let verdict =
        |moves: &str| prove(&format!("cells: L R\n{moves}").parse()?, &Budget::unlimited());
    for endless in ["left: a L -> a L L", "left: a L b -> a R b R L\nleft: a R b -> a b"] {
        let proof = verdict(endless).unwrap();
        assert!(proof.reason().unwrap().contains("not shown to end"), "{proof}");
    }
    for cyclic in
        ["left: a L b -> a R b\nleft: a R b -> a L b", "map f = L>R R>L\nleft: L a -> L f(a)"]
    {
        assert_eq!(verdict(cyclic).unwrap_err().kind(), ErrorKind::Cycle);
    }
}
