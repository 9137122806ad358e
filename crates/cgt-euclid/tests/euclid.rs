//! Euclid against known values and its definition.

use std::collections::HashMap;

use cgt_euclid::{Budget, ErrorKind, Euclid, Game, Position, Solver};

cgt_core::ruleset_tests!(cgt_euclid::ruleset(), size = 40);

fn value(p: u64, q: u64) -> Game {
    Euclid::new(p, q).unwrap().value().unwrap()
}

fn by_definition(p: u64, q: u64, known: &mut HashMap<(u64, u64), Game>) -> Game {
    let t = p % q;
    if t > 0 && !known.contains_key(&(q, t)) {
        let (left, right) = (by_definition(q, t, known), by_definition(q, q - t, known));
        known.insert((q, t), Game::from_options([left], [right]));
    }
    known.get(&(q, t)).cloned().unwrap_or(Game::ZERO)
}

#[test]
fn known_values() {
    assert_eq!(value(18, 2), Game::ZERO);
    assert_eq!(value(5, 2), Game::STAR);
    assert_eq!(value(8, 3), Game::ups(-1).unwrap());
    assert_eq!(value(7, 5), Game::from_options([Game::STAR], [value(8, 3)]));
    assert_eq!(value(u64::MAX, 2), Game::STAR);
}

/// `n+1,n` is `{0 | n,n-1}`, so each step adds an up and a star.
#[test]
fn a_long_game_has_its_known_value() {
    assert_eq!(value(100_002, 100_001), Game::ups(99_999).unwrap());
}

#[test]
fn random_64_bit_entries_agree_with_the_definition() {
    let mut random = fastrand::Rng::with_seed(1);
    let budget = Budget::unlimited();
    for _ in 0..20 {
        let q = random.u64(1..);
        let p = random.u64(q..);
        let defined = budget.recurse(|| Ok(by_definition(p, q, &mut HashMap::new())));
        assert!(value(p, q) == defined.unwrap(), "{p},{q}");
    }
}

#[test]
fn the_budget_stops_a_search_of_astronomic_depth() {
    let mut solver = Solver::new(&Budget::unlimited().with_max_memory(32 << 20));
    let error = solver.value(&Euclid::new(u64::MAX, u64::MAX - 1).unwrap()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::OutOfMemory);
}

#[test]
fn the_refuted_claims_have_their_least_counterexamples() {
    let verification = cgt_euclid::ruleset().domains()[0].verify(30, &Budget::unlimited()).unwrap();
    let verdicts = verification.verdicts().iter();
    let found: Vec<_> =
        verdicts.map(|verdict| Some(verdict.counterexample()?.position())).collect();
    assert_eq!(found, [Some("3,2"), Some("5,2"), None]);
}

#[test]
fn claims_are_refuted_from_just_the_stated_sizes() {
    for size in 0..8 {
        let verification = cgt_euclid::ruleset().domains()[0].verify(size, &Budget::unlimited());
        assert!(verification.unwrap().is_as_expected(), "size {size}");
    }
}

#[test]
fn the_smaller_entry_may_come_first() {
    let mut known = HashMap::new();
    for (p, q) in (1..30).flat_map(|q| (1..q).map(move |p| (p, q))) {
        assert_eq!(value(p, q), by_definition(p, q, &mut known), "{p},{q}");
    }
    assert_eq!("(2, 3)".parse::<Euclid>().unwrap().value(), Game::ups(-1));
}
