//! The classes of value, against every follower taken whole.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use cgt_core::verify::{self, ValueClass};
use cgt_core::{Budget, Form, Game, Player, Position, Solver};
use proptest::test_runner::TestRunner;

use super::graph::roots;
use crate::naive::seeded;

fn is_in(class: ValueClass, value: &Game) -> bool {
    let [left, right] = Player::BOTH.map(|player| Game::from(value.stop(player)));
    match class {
        ValueClass::Nimbers => value.is_nimber(),
        ValueClass::NumbersOrStars => *value == left || *value == left + Game::STAR,
        ValueClass::AllSmall => value.is_all_small(&Budget::unlimited()).unwrap(),
        _ => value.is_number() || *value == Game::from_options([left], [right]),
    }
}

/// Checks each class and its witness, and says which classes hold.
fn check<P: Position>(roots: &[P]) -> Vec<bool> {
    let (mut followers, mut waiting) = (HashSet::new(), roots.to_vec());
    while let Some(position) = waiting.pop() {
        if followers.insert(position.clone()) {
            Player::BOTH.into_iter().for_each(|player| waiting.extend(position.options(player)));
        }
    }
    let mut solver = Solver::default();
    let values: HashSet<_> = followers.iter().map(|own| solver.value(own).unwrap()).collect();
    let report = verify::followers(roots.to_vec(), &Budget::unlimited()).unwrap();
    let holds = |&class: &ValueClass| {
        assert_eq!(report.all_in(class), values.iter().all(|value| is_in(class, value)), "{class}");
        let witness = report.witness_against(class).map(|witness| witness.value());
        assert!(witness.is_none_or(|value| values.contains(value) && !is_in(class, value)));
        report.all_in(class)
    };
    ValueClass::ALL.iter().map(holds).collect()
}

#[test]
fn classes_of_random_graphs_follow_the_definitions() {
    let seen = RefCell::new(HashMap::new());
    let run = |roots: Vec<_>| {
        for outcome in check(&roots).into_iter().enumerate() {
            *seen.borrow_mut().entry(outcome).or_insert(0) += 1;
        }
        Ok(())
    };
    TestRunner::new(seeded(400)).run(&roots(), run).unwrap();
    assert_eq!(seen.borrow().len(), 2 * ValueClass::ALL.len(), "{seen:?}");
}

#[test]
fn switches_of_different_heat_add_up_to_no_switch() {
    let form = |text: &str| text.parse::<Form>().unwrap();
    for (text, witness) in [
        ("{1|-1} + {3|1} + 1/2", None),
        ("{1|-1} + * + 3", Some("{1*|-1*}")),
        ("{5|{2|0} + {0|-2}}", None),
        ("{{1|-1} + {2|-2}|9}", Some("{{3|1}|{-1|-3}}")),
        ("{-5|0, {3|1}} + {0|0}", Some("{3*|1*}")),
    ] {
        check(&[form(text)]);
        let report = verify::followers([form(text)], &Budget::unlimited()).unwrap();
        let found = report.witness_against(ValueClass::Switches).map(|sum| sum.value().clone());
        assert_eq!(found, witness.map(|value| value.parse().unwrap()), "{text}");
    }
}

#[test]
fn a_witness_is_the_smallest() {
    let report = verify::followers(["{^|*3}".parse::<Form>().unwrap()], &Budget::unlimited());
    let report = report.unwrap();
    let texts = ValueClass::ALL.iter().map(|&class| Some(report.witness_against(class)?.text()));
    assert!(texts.eq([Some("^"), Some("^"), None, Some("^")]));
}
