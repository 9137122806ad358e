//! Toppling Dominoes against known values.

use cgt_toppling::{Game, Position, Toppling};

cgt_core::ruleset_tests!(cgt_toppling::ruleset(), size = 5);

fn value(text: &str) -> Game {
    text.parse::<Toppling>().unwrap().value().unwrap()
}

#[test]
fn plain_rows_follow_their_formulas_on_both_sides_of_the_packed_length() {
    for length in [1, 2, 15, 16, 31, 32, 33] {
        assert_eq!(value(&"E".repeat(length as usize)), Game::nimber(length));
        assert_eq!(value(&"R".repeat(length as usize)), -Game::from(length));
    }
    for pairs in [1, 2, 15, 16, 17] {
        assert_eq!(value(&"LR".repeat(pairs as usize)), Game::nimber(pairs));
    }
}
