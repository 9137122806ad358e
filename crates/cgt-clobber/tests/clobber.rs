//! Clobber against known values.

use cgt_clobber::{Clobber, Game, Position};

cgt_core::ruleset_tests!(cgt_clobber::ruleset(), size = 6);

fn value(text: &str) -> Game {
    text.parse::<Clobber>().unwrap().value().unwrap()
}

/// Left can only take the one enemy, and Right leaves the same shape a stone shorter.
#[test]
fn a_lone_stone_at_the_end_of_a_row_is_ups_and_stars() {
    for stones in [1, 2, 3, 30, 63, 64, 127, 128, 140] {
        let expected = Game::ups(stones.into()).unwrap() - Game::UP + Game::nimber(stones % 2);
        assert_eq!(value(&format!("{}o", "x".repeat(stones as usize))), expected, "{stones}");
    }
}
