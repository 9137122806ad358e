//! Any text is refused cleanly, or has a value that reads back from each notation.

#![no_main]

use cgt_core::Solver;
use cgt_core::expression::Answer;
use cgt_core::notation::Notation;
use fuzz::{CATALOGUE, accepted, brief_budget, in_time};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let budget = brief_budget();
    let answer = |text: &str| CATALOGUE.parse(text, budget)?.evaluate(&mut Solver::new(budget));
    let Some(value @ Answer::Value(_)) = accepted(answer(text), text) else { return };
    for notation in [Notation::Latex, Notation::Standard, Notation::Unicode, Notation::Braces] {
        if let Ok(printed) = value.to_notation(notation, budget)
            && let Some(read) = in_time(answer(&printed))
        {
            assert!(read == value, "{printed}");
        }
    }
});
