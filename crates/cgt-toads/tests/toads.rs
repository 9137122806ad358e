//! Toads and Frogs against known values.

use cgt_toads::{Game, Position, Toads};

cgt_core::ruleset_tests!(cgt_toads::ruleset(), size = 6);

fn value(text: &str) -> Game {
    text.parse::<Toads>().unwrap().value().unwrap()
}

#[test]
fn rows_have_their_published_values() {
    for (row, expected) in [("T.TFF", "^"), ("T.TF", "1/2"), ("T.F", "*")] {
        assert_eq!(Ok(value(row)), expected.parse(), "{row}");
    }
}

#[test]
fn a_row_splits_at_a_blocked_run() {
    let row: Toads = "F.T.TTFTFF..F".parse().unwrap();
    assert!(row.components().unwrap().map(|part| part.to_string()).eq(["T.", "..F"]));
    assert_eq!(value(&"T.TTFF".repeat(5000)), Game::from(5000));
}

/// It takes the search for dead animals too many rounds to follow this toad.
#[test]
fn a_very_long_run_is_still_right() {
    let row = format!("F.T{}#T.F", ".".repeat(420));
    assert_eq!(value(&row), Game::from(420) + Game::STAR);
    let row: Toads = row.parse().unwrap();
    assert!(row.components().unwrap().all(|part| part.components().unwrap().eq([part.clone()])));
}
