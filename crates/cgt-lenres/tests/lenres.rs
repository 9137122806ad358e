//! Lenres against known values, and its moves against their definition.

use cgt_lenres::{Lenres, Play, Player, Position};

cgt_core::ruleset_tests!(cgt_lenres::ruleset(), size = 10);

fn string(digits: &str) -> Lenres {
    digits.parse().unwrap()
}

fn value(digits: &str) -> String {
    string(digits).value().unwrap().to_string()
}

#[test]
fn strings_have_their_known_values() {
    assert_eq!(value("0100110011000"), "13/32");
    assert_eq!(value("23232"), "3/4");
    assert_eq!(value("'9 0'"), "-1");
}

#[test]
fn a_third_digit_can_make_a_value_that_is_no_number() {
    assert_eq!(value("021"), "1*");
    assert_eq!(value("497"), "1*");
}

#[test]
fn anything_but_a_digit_is_pointed_at() {
    assert_eq!("01.1".parse::<Lenres>().unwrap_err().span(), Some(2..3));
}

#[test]
fn the_moves_listed_are_those_that_can_be_played() {
    let string = string("3141592653589793230");
    for player in Player::BOTH {
        let places = (0..25).flat_map(|from| (0..25).map(move |to| (from, to)));
        let playable = places.filter(|&chosen| string.play(player, chosen).is_some());
        let mut listed: Vec<_> = string.moves(player).collect();
        listed.sort_unstable();
        assert_eq!(listed, playable.collect::<Vec<_>>());
    }
}

#[test]
fn long_strings_with_few_moves_are_exact() {
    assert_eq!(value(&"7".repeat(1_000_000)), "0");
    // Every move takes the one odd digit, and ends the game.
    for length in 28..35 {
        assert_eq!(value(&format!("{}1", "0".repeat(length))), "1");
        assert_eq!(value(&format!("{}0", "1".repeat(length))), "-1");
    }
}
