//! A game graph is refused cleanly, or agrees with the paper's theorems.

#![no_main]

use cgt_core::{ErrorKind, verify};
use cgt_rulesets::graph::Graph;
use fuzz::{accepted, brief_budget, in_time};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let budget = brief_budget();
    let Some(graph) = accepted(Graph::from_json(text, budget), text) else { return };
    assert!(graph.nodes().all(|node| graph.node(node.name()).is_ok_and(|found| found == node)));
    match verify::followers(graph.nodes(), budget) {
        Err(error) if error.kind() == ErrorKind::Cycle => {}
        report => assert!(in_time(report).is_none_or(|report| report.agrees_with_theorems())),
    }
});
