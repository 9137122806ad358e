//! A rules file is refused cleanly, or its verdict agrees with search.

#![no_main]

use cgt_core::{ErrorKind, Solver};
use cgt_rulesets::cgt_prove::{Verdict, prove, to_mona};
use cgt_rulesets::cgt_rules::Rules;
use fuzz::{accepted, brief_budget, in_time};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let budget = brief_budget();
    let Some(rules) = accepted(Rules::read(text, "game", budget), text) else { return };
    accepted(to_mona(&rules, None), text);
    let proof = match prove(&rules, budget) {
        Err(error) if error.kind() == ErrorKind::Cycle => None,
        proof => in_time(proof),
    };
    let Some(proof) = proof else { return };
    let (mut text, budget) = (Vec::new(), &cgt_core::Budget::unlimited());
    cgt_report::proof::write(&proof, Default::default(), budget, &mut text).unwrap();
    assert!(text.starts_with(rules.name().as_bytes()));
    cgt_report::proof::write_latex(&proof, budget, &mut text).unwrap();
    accepted(to_mona(&rules, Some(&proof)), rules.text());
    let Rules::Rows(game) = &rules else { return };
    let mut solver = Solver::new(brief_budget());
    for row in game.rows().take(40).filter(|_| proof.verdict().is_proved()) {
        let Some(value) = in_time(solver.value(&row)) else { return };
        assert!(value.is_integer() || (value.is_number() && proof.verdict() == Verdict::Numbers));
    }
});
