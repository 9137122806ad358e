//! A file on whole numbers or on a board is refused cleanly, or plays and proves consistently.

#![no_main]

use cgt_core::{Player, Position, Solver};
use cgt_rulesets::cgt_prove::{Verdict, prove, to_smt2};
use cgt_rulesets::cgt_rules::Rules;
use fuzz::{accepted, brief_budget};

/// The first byte picks one, so that most inputs get past the first line.
const STARTS: [(&str, &str); 5] = [
    ("position: (n)\n", "5"),
    ("position: (m, n) if m > 0\n", "3,4"),
    ("board: (i, j)\ntake: ", "LR/RL"),
    ("position: ", "2"),
    ("board: ", "LRL"),
];

libfuzzer_sys::fuzz_target!(|input: &str| {
    let mut rest = input.chars();
    let (start, position) = STARTS[rest.next().map_or(0, |first| first as usize) % STARTS.len()];
    let (text, budget) = (format!("{start}{}", rest.as_str()), brief_budget());
    let Some(rules) = accepted(Rules::read(&text, "game", budget), &text) else { return };
    let position = accepted(rules.position(position), position);
    for option in position.iter().flat_map(|it| it.options_within(Player::Left, budget).take(20)) {
        let Ok(option) = option else { break };
        assert_eq!(rules.position(&option.to_string()), Ok(option));
    }
    let Ok(proof) = prove(&rules, brief_budget()) else { return };
    let _ = cgt_report::proof::write(&proof, Default::default(), brief_budget(), &mut Vec::new());
    to_smt2(&proof).unwrap();
    let value = position.and_then(|it| Solver::new(brief_budget()).value(&it).ok());
    if let Some(value) = value.filter(|_| proof.verdict().is_proved()) {
        assert!(value.is_integer() || (value.is_number() && proof.verdict() == Verdict::Numbers));
    }
});
