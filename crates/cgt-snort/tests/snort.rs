//! Snort against known values.

use cgt_snort::{Game, Position, Snort};

cgt_core::ruleset_tests!(cgt_snort::ruleset(), size = 3);

fn value(text: &str) -> Game {
    text.parse::<Snort>().unwrap().value().unwrap()
}

/// Whoever paints the centre keeps every leaf.
#[test]
fn a_star_is_a_switch() {
    for leaves in [1, 2, 5, 70] {
        let edges: Vec<_> = (1..=leaves).map(|leaf| format!("0-{leaf}")).collect();
        assert_eq!(Ok(value(&edges.join(","))), format!("+-{leaves}").parse());
    }
}

#[test]
fn a_cycle_of_four_is_the_smallest_square_board() {
    assert_eq!(value("0-1-2-3-0"), value("2x2"));
}
