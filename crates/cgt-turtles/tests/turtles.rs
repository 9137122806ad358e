//! Turtles against known values.

use cgt_turtles::{Dyadic, Game, Position, Turtles};

cgt_core::ruleset_tests!(cgt_turtles::ruleset(), size = 12);

fn value(row: &str) -> Game {
    row.parse::<Turtles>().unwrap().value().unwrap()
}

#[test]
fn a_row_past_the_reach_of_search_has_its_known_value() {
    assert_eq!(value("10011110110110111011110011").to_string(), "10257/16384");
}

#[test]
fn long_rows_are_exact() {
    let zeros = "0".repeat(100_000);
    assert_eq!(value(&format!("{zeros}1")), Game::from(-100_000));
    assert_eq!(value(&format!("{zeros}11")), Game::from(Dyadic::new(1, 200_000)));
    assert_eq!(value(&"1".repeat(100_001)), Game::from(50_000));
}
