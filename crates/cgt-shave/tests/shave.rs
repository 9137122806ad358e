//! Domino Shave against known values, and its formula against search.

use std::collections::HashSet;

use cgt_shave::{Budget, Dyadic, ErrorKind, Game, Player, Position, Shave, Solver};

cgt_core::ruleset_tests!(cgt_shave::ruleset(), size = 3);

fn row(text: &str) -> Shave {
    text.parse().unwrap()
}

/// A domino with this as its smaller face, which is Left's at even places and Right's at odd ones.
fn alternating(place: u64, face: u64) -> (u64, u64) {
    if place.is_multiple_of(2) { (face, face + 1) } else { (face + 1, face) }
}

#[test]
fn rows_have_their_known_values() {
    let known = [
        ("", "0"),
        ("'2:4, 7 : 3, 1:2, 3:2'", "3/4"),
        ("4:0,5:6,3:1,0:1,6:3,0:3,6:4,4:5,6:1", "-5/8"),
        ("18446744073709551615:18446744073709551614", "-1"),
        ("1:1,3:3,3:3", "*3"),
    ];
    for (text, value) in known {
        assert_eq!(row(text).value().unwrap().to_string(), value, "{text}");
    }
}

#[test]
fn a_lone_double_is_star() {
    assert_eq!(row("2:2").value(), Ok(Game::STAR));
}

#[test]
fn faults_are_pointed_at() {
    let faults = [
        ("1:2,3", ErrorKind::Input, 5..5),
        ("1:2,", ErrorKind::Input, 4..4),
        ("1:2:3", ErrorKind::Input, 3..4),
        ("1:2 3:4", ErrorKind::Input, 4..5),
        ("1:-2", ErrorKind::Input, 2..4),
        ("1:18446744073709551616", ErrorKind::Limit, 2..22),
    ];
    for (text, kind, span) in faults {
        let error = text.parse::<Shave>().unwrap_err();
        assert_eq!((error.kind(), error.span()), (kind, Some(span)), "{text}: {error}");
    }
}

#[test]
fn a_row_reached_by_a_move_is_the_row_as_written() {
    let reached: HashSet<Shave> = row("3:4,1:2,0:1").options(Player::Left).collect();
    assert!(reached.contains(&row("3:4,1:2")));
    assert_ne!(row("3:4,1:2"), row("3:4,2:1"));
}

#[test]
fn the_formula_agrees_with_search_on_random_rows() {
    let mut random = fastrand::Rng::with_seed(1);
    for (length, faces) in (6..200).zip([2, 4, 10, 1000].into_iter().cycle()) {
        let row: Shave =
            (0..length).map(|_| alternating(random.u64(..), random.u64(..faces))).collect();
        let searched = Solver::default().without_closed_forms().value(&row).unwrap();
        assert_eq!(row.closed_form(&Budget::unlimited()), Ok(Some(searched)), "{row}");
    }
}

#[test]
fn long_rows_are_exact() {
    const LENGTH: u64 = 100_000;
    let value = |face: fn(u64) -> u64| {
        (0..LENGTH).map(|place| alternating(place, face(place))).collect::<Shave>().value().unwrap()
    };
    // Where the faces never fall, any domino can be taken: the row is a Hackenbush string.
    let string = Dyadic::from_signs(Player::BOTH.into_iter().cycle().take(100_000));
    assert!(value(|place| place) == Game::from(string.clone()));
    assert!(value(|_| 7) == Game::from(string));
    // Where they always fall, only the last can, so turns alternate and the first player loses.
    assert_eq!(value(|place| LENGTH - place), Game::ZERO);
    let all_left: Shave = (0..LENGTH).rev().map(|face| (face, LENGTH)).collect();
    assert_eq!(all_left.value(), Ok(Game::from(100_000)));
}
