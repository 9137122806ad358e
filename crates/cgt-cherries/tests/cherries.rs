//! Cherries against known values, and its formula against search.

use std::iter;

use cgt_cherries::{Cherries, Game, Play, Player, Position, Solver};

cgt_core::ruleset_tests!(cgt_cherries::ruleset(), size = 10);

fn row(text: &str) -> Cherries {
    text.parse().unwrap()
}

fn value(text: &str) -> Game {
    row(text).value().unwrap()
}

#[test]
fn rows_have_their_known_values() {
    assert_eq!(value("RLRRRLRLLRRRRLLLLRRL"), Game::from(-1));
    assert_eq!(value("'bbr bbbb'"), Game::from(5));
}

#[test]
fn a_gap_is_pointed_at() {
    assert_eq!("LR.L".parse::<Cherries>().unwrap_err().span(), Some(2..3));
}

#[test]
fn only_an_end_can_be_taken() {
    assert_eq!(row("L").moves(Player::Left).collect::<Vec<_>>(), [0]);
    assert_eq!(row("LLL").moves(Player::Left).collect::<Vec<_>>(), [0, 2]);
    for place in [1, 3, usize::MAX] {
        assert_eq!(row("LLL").play(Player::Left, place), None);
    }
}

/// Each player's best move is to 0, so the ring is `*`.
#[test]
fn a_ring_need_not_be_a_number() {
    let ring = "LLLRRR";
    let opened = |place: usize| value(&[&ring[place + 1..], &ring[..place]].concat());
    assert_eq!([0, 1, 2].map(opened), [-1, 0, -1].map(Game::from));
    assert_eq!([3, 4, 5].map(opened), [1, 0, 1].map(Game::from));
}

#[test]
fn the_formula_agrees_with_search_on_random_rows() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut searcher = Solver::default().without_closed_forms();
    for blocks in 19..80 {
        // Most blocks are single cherries, so that the nearest longer one can be far from an end.
        let lengths = iter::repeat_with(|| random.usize(..8).saturating_sub(4).max(1)).take(blocks);
        let colours = ["L", "R"].into_iter().cycle().skip(blocks / 2);
        let row = row(&colours.zip(lengths).map(|(one, n)| one.repeat(n)).collect::<String>());
        assert_eq!(row.value(), searcher.value(&row), "{row}");
    }
}

#[test]
fn a_million_cherries_are_exact() {
    assert_eq!(value(&"R".repeat(1_000_000)), Game::from(-1_000_000));
    assert_eq!(value(&"LR".repeat(500_000)), Game::ZERO);
    assert_eq!(value(&format!("{0}LL{0}R", "RL".repeat(250_000))), Game::ZERO);
}
