//! Cutcake against known values and search.

use cgt_core::picture::Draw;
use cgt_cutcake::{Budget, Cutcake, ErrorKind, Game, Piece, Player, Position, Solver};

cgt_core::ruleset_tests!(cgt_cutcake::ruleset(), size = 20);

const HUGE: &str = "1000000000000x1000000000000";

fn cake(text: &str) -> Cutcake {
    text.parse().unwrap()
}

fn value(rows: u64, columns: u64) -> Game {
    Cutcake::from(Piece::new(rows, columns).unwrap()).value().unwrap()
}

#[test]
fn known_values() {
    let row: Vec<_> = (1..=8).map(|columns| value(8, columns)).collect();
    assert_eq!(row, [-7, -3, -3, -1, -1, -1, -1, 0].map(Game::from));
    assert_eq!(cake("4x13 + 8x1 + 1x3").value(), Ok(Game::from(2 - 7 + 2)));
}

#[test]
fn the_largest_sides_are_exact() {
    assert_eq!(value(1, u64::MAX), Game::from(u64::MAX - 1));
    assert_eq!(value(u64::MAX, 3), -Game::from(u64::MAX / 2 - 1));
    assert_eq!(value(1 << 63, u64::MAX), Game::ZERO);
    assert_eq!(value((1 << 63) - 1, u64::MAX), Game::from(2));
}

#[test]
fn the_formula_agrees_with_search_past_the_family() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut searcher = Solver::new(&Budget::unlimited()).without_closed_forms();
    for _ in 0..100 {
        let (rows, columns) = (random.u64(1..=70), random.u64(65..=140));
        let cake = Cutcake::from(Piece::new(rows, columns).unwrap());
        assert_eq!(searcher.value(&cake), Ok(value(rows, columns)), "{cake}");
    }
}

#[test]
fn a_move_in_a_sum_cuts_one_piece() {
    let sum = cake("2x2 + 1x3 + 2x2");
    let options = |player| Vec::from_iter(sum.options(player).map(|option| option.to_string()));
    assert_eq!(options(Player::Left), ["1x1+1x2+2x2+2x2", "1x3+2x1+2x1+2x2"]);
    assert_eq!(options(Player::Right), ["1x2+1x2+1x3+2x2"]);
}

#[test]
fn the_budget_stops_a_search_of_astronomic_width() {
    let budget = Budget::unlimited().with_max_memory(32 << 20);
    let error = Solver::new(&budget).without_closed_forms().value(&cake(HUGE)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::OutOfMemory);
}

#[test]
fn pictures_past_the_limit_are_refused() {
    assert!(cake("2x3+4x13").picture().unwrap().to_svg().contains(">13</text>"));
    for text in [HUGE.to_owned(), vec!["1000x1000"; 10_000].join("+")] {
        assert_eq!(cake(&text).picture().unwrap_err().kind(), ErrorKind::Limit);
    }
}

#[test]
fn spellings_read_alike() {
    for text in ["4X13", "4 × 13", "4, 13", "4*13", "(4,13)", "\"4x13\""] {
        assert_eq!(cake(text).to_string(), "4x13", "{text}");
    }
    for text in ["4x5 + 2x3", "(4,5) + (2,3)", "(4x5 + 2x3)", "(4x5) + 2x3", "4x5 + (2x3)"] {
        assert_eq!(cake(text).to_string(), "2x3+4x5", "{text}");
    }
}

#[test]
fn refusals_name_the_cause_and_the_place() {
    for (text, message, span) in [
        ("3", "missing `x` and the number of columns", 1..1),
        ("0x3", "the number of rows is not positive", 0..1),
        ("2x3x4", "expected the end of the position, found `x`", 3..4),
        ("2x3+", "missing the number of rows", 4..4),
    ] {
        let error = text.parse::<Cutcake>().unwrap_err();
        assert_eq!((error.message(), error.span()), (message, Some(span)), "{text}");
    }
}
