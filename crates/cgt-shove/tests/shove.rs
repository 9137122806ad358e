//! Shove against known values, and its formula against search.

use cgt_shove::{Dyadic, Game, Player, Position, Shove, Solver};

cgt_core::ruleset_tests!(cgt_shove::ruleset(), size = 7);

fn strip(text: &str) -> Shove {
    text.parse().unwrap()
}

#[test]
fn strips_have_their_known_values() {
    let known = [("", "0"), ("'rr b..'", "7/4"), ("R___L", "9/2"), ("RRRLR.RL.LRL", "4831/512")];
    for (text, value) in known {
        assert_eq!(strip(text).value().unwrap().to_string(), value, "{text}");
    }
}

#[test]
fn an_unknown_piece_is_pointed_at() {
    assert_eq!("RRXL".parse::<Shove>().unwrap_err().span(), Some(2..3));
}

/// In `LLR`, with Left choosing her second piece, each move drops the first.
#[test]
fn a_falling_piece_does_not_make_f1_identical() {
    let (left, right) = (strip("L.R"), strip("LR"));
    assert!(strip("LLR").options(Player::Left).any(|option| option == left));
    assert!(strip("LLR").options(Player::Right).any(|option| option == right));
    assert!(right.options(Player::Left).all(|reply| reply != left));
    assert!(left.options(Player::Right).all(|reply| reply != right));
}

#[test]
fn the_formula_agrees_with_search_on_random_strips() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut searcher = Solver::default().without_closed_forms();
    for (squares, pieces) in [(13, 12), (16, 7), (31, 4), (32, 4), (70, 3)].repeat(8) {
        let mut cells = vec![0; squares];
        for _ in 0..pieces {
            cells[random.usize(..squares)] = random.u8(1..=2);
        }
        cells[squares - 1] = random.u8(1..=2);
        let strip = Shove::from_cells(cells).unwrap();
        assert_eq!(strip.value(), searcher.value(&strip), "{strip}");
    }
}

/// The sum of `(n - k) / 2^k` for k from 1 to n − 1 is `n - 2 + 2/2^n`.
#[test]
fn a_million_squares_are_exact() {
    let one_change = strip(&format!("{}L", "R".repeat(999_999)));
    assert!(one_change.value().unwrap() == Game::from(Dyadic::from(2) - Dyadic::new(2, 1_000_000)));
    assert_eq!(strip(&"L".repeat(1_000_000)).value().unwrap().to_string(), "500000500000");
}
