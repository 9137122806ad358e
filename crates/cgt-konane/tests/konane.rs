//! Konane against known values.

use cgt_konane::{Game, Konane, Player, Position};

cgt_core::ruleset_tests!(cgt_konane::ruleset(), size = 6);

fn value(text: &str) -> Game {
    text.parse::<Konane>().unwrap().value().unwrap()
}

#[test]
fn one_move_may_be_a_long_run_of_jumps() {
    for jumps in [1, 31, 32, 64, 500] {
        let row: Konane = format!("L{}", "R.".repeat(jumps)).parse().unwrap();
        let last = format!("{}L", "..".repeat(jumps));
        assert_eq!(row.options(Player::Left).count(), jumps);
        assert_eq!(row.options(Player::Left).last().unwrap().to_string(), last);
    }
}

#[test]
fn stones_that_face_each_other_may_each_jump() {
    assert_eq!(value(".xo."), Game::STAR);
    assert_eq!(value("xo./o##/.##"), Game::from(1));
}
