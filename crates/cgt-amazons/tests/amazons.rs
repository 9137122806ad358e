//! Amazons against known values.

use cgt_amazons::{Amazons, Game, Position};

cgt_core::ruleset_tests!(cgt_amazons::ruleset(), size = 4);

fn value(text: &str) -> Game {
    text.parse::<Amazons>().unwrap().value().unwrap()
}

#[test]
fn an_amazon_fills_a_corridor_of_its_own() {
    for length in [1, 9, 40] {
        assert_eq!(value(&format!("L{}", ".".repeat(length))), Game::from(length));
        assert_eq!(value(&format!("o{}", "/.".repeat(length))), -Game::from(length));
    }
}

#[test]
fn a_diagonal_gap_is_no_wall() {
    assert_eq!(value("L##/#.#/##R"), Game::STAR);
}
