//! Chomp against known values, and against games that some boards amount to.

use cgt_chomp::{Budget, Chomp, Dyadic, ErrorKind, Game, Player, Position};

cgt_core::ruleset_tests!(cgt_chomp::ruleset(), size = 7);

fn value(board: &str) -> Game {
    board.parse::<Chomp>().unwrap().value().unwrap()
}

#[test]
fn boards_have_their_known_values() {
    let known = [
        ("X", "0"),
        ("'br | xb'", "3/2"),
        ("L/RR/LLR/XLRRR", "29/32"),
        ("RL/LRR/LRRLR/XRLLL", "3/4"),
    ];
    for (board, expected) in known {
        assert_eq!(value(board).to_string(), expected, "{board}");
    }
}

#[test]
fn faults_are_named_and_pointed_at() {
    let faults = [
        ("LRL/X", "a row is longer than the one below it", 0..3),
        ("L/ LR /R/XLL", "a row is longer than the one below it", 3..5),
        ("LR/LL", "there is no poison square", 3..5),
        ("XL/LR", "poison can only be in the lower left corner", 0..2),
        ("LR/LX", "poison can only be in the lower left corner", 3..5),
        ("XLX", "poison can only be in the lower left corner", 0..3),
        ("L//XL", "expected a row of squares, found `/`", 2..3),
        ("", "missing a row of squares", 0..0),
        ("L./XL", "unknown square `.`", 1..2),
    ];
    for (board, message, span) in faults {
        let error = board.parse::<Chomp>().unwrap_err();
        assert_eq!((error.message(), error.span()), (message, Some(span)), "{board}");
    }
}

/// The two arms of a hook never touch, and each is a Hackenbush string.
#[test]
fn hooks_of_any_size_are_sums_of_two_strings() {
    let mut random = fastrand::Rng::with_seed(1);
    for (height, width) in [(0, 100), (100, 0), (11, 30), (12, 31), (40, 5), (35, 40)] {
        let mut arm = |length| (0..length).map(|_| Player::BOTH[random.usize(..2)]).collect();
        let (up, across): (Vec<_>, Vec<_>) = (arm(height), arm(width));
        let above: String = up.iter().rev().map(|owner| owner.pick("L/", "R/")).collect();
        let beside: String = across.iter().map(|owner| owner.pick("L", "R")).collect();
        let sum = Dyadic::from_signs(up) + Dyadic::from_signs(across);
        assert_eq!(value(&format!("{above}X{beside}")), Game::from(sum), "{above}X{beside}");
    }
}

#[test]
fn the_family_has_every_colouring_of_every_partition() {
    let ruleset = cgt_chomp::ruleset();
    let table = |size| ruleset.domains()[0].table(size, &Budget::unlimited());
    let mut boards = 0;
    assert_eq!(table(0).unwrap().count(), boards);
    for (coloured, partitions) in [1, 2, 3, 5, 7, 11, 15, 22].into_iter().enumerate() {
        boards += partitions << coloured;
        assert_eq!(table(coloured + 1).unwrap().count(), boards);
    }
    assert_eq!(table(32).unwrap_err().kind(), ErrorKind::Limit);
}
