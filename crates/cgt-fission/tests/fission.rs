//! Fission against known values.

use cgt_fission::{Fission, Game, Position};

cgt_core::ruleset_tests!(cgt_fission::ruleset(), size = 9);

fn value(text: &str) -> Game {
    text.parse::<Fission>().unwrap().value().unwrap()
}

#[test]
fn a_stone_splits_along_the_players_own_line() {
    assert_eq!(value("./x/."), Game::from(1));
    assert_eq!(value("#.#/.x./#.#"), Game::STAR);
    assert_eq!(value("x.."), Game::ZERO);
}

#[test]
fn stones_have_no_colour() {
    assert_eq!(".o.".parse::<Fission>().unwrap_err().message(), "unknown square `o`");
}
