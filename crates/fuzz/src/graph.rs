//! A game graph is refused cleanly, or agrees with the paper's theorems.

#![no_main]

use cgt_core::{Family, verify};
use cgt_rulesets::graph::{find, from_json};
use fuzz::{accepted, brief_budget, in_time};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let budget = brief_budget();
    let Some(graph) = accepted(from_json(text, budget), text) else { return };
    let nodes = || (0..graph.count()).map(|number| graph.position(number));
    assert!(nodes().all(|node| find(&graph, &node.to_string()) == Ok(node)));
    let report = in_time(verify::followers(nodes(), budget));
    assert!(report.is_none_or(|report| report.agrees_with_theorems()));
});
