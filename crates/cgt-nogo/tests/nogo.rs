//! NoGo against known values.

use cgt_nogo::{ErrorKind, Game, NoGo, Position};

cgt_core::ruleset_tests!(cgt_nogo::ruleset(), size = 3);

fn value(text: &str) -> Game {
    text.parse::<NoGo>().unwrap().value().unwrap()
}

#[test]
fn the_last_liberty_of_either_colour_is_never_taken() {
    assert_eq!(value("1x1"), Game::ZERO);
    assert_eq!(value("L.R"), Game::ZERO);
    assert_eq!(value(".L."), Game::from(1));
}

#[test]
fn a_group_with_no_liberty_is_refused() {
    for text in ["L", ".LR", "L#.", "LR/R.", &format!(".#{}", "L".repeat(200))] {
        let error = text.parse::<NoGo>().unwrap_err();
        assert_eq!(error.message(), "a group of stones touches no free square", "{text}");
    }
    let crowded = format!(".{}", "L".repeat(10_001)).parse::<NoGo>();
    assert_eq!(crowded.unwrap_err().kind(), ErrorKind::Limit);
}
