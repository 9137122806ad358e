//! Erosion against known values, its published formula and search.

use cgt_erosion::{Budget, Erosion, ErrorKind, Game, Position, Solver};
use num_bigint::BigInt;

cgt_core::ruleset_tests!(cgt_erosion::ruleset(), size = 100);

fn value(l: u64, r: u64) -> Game {
    Erosion::new(l, r).unwrap().value().unwrap()
}

fn search(l: u64, r: u64, budget: &Budget) -> cgt_erosion::Result<Game> {
    Solver::new(budget).without_closed_forms().value(&Erosion::new(l, r)?)
}

/// ⌈l/r − φ⌉ for l ≥ r, by way of an integer square root.
fn golden_ceiling(l: u64, r: u64) -> Game {
    let (l, r) = (BigInt::from(l), BigInt::from(r));
    let root = (&r * &r * 5_u8).sqrt();
    Game::from((l * 2_u8 + &r - root - 1_u8) / (r * 2_u8))
}

#[test]
fn known_values() {
    assert_eq!(value(55, 7), Game::from(7));
    assert_eq!(value(871_012_708_991_131_127, 155_394_973_096_145_777), Game::from(4));
    assert_eq!(value(1, u64::MAX), -Game::from(u64::MAX - 1));
    assert_eq!(value(u64::MAX, u64::MAX), Game::ZERO);
}

#[test]
fn the_formula_is_exact_for_entries_of_every_size() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..10_000 {
        let [a, b] = [(); 2].map(|()| (random.u64(..) >> random.u32(..64)).max(1));
        let (l, r) = (a.max(b), a.min(b));
        assert_eq!(value(l, r), golden_ceiling(l, r), "{l},{r}");
        assert_eq!(value(r, l), -value(l, r), "{r},{l}");
    }
}

/// Ratios of Fibonacci numbers close in on φ from each side in turn.
#[test]
fn the_closest_ratios_to_the_golden_one_fall_on_the_right_side() {
    let pairs = std::iter::successors(Some((1_u64, 1)), |&(l, r)| Some((l.checked_add(r)?, l)));
    for (step, (l, r)) in pairs.enumerate() {
        assert_eq!(value(l, r), Game::from(step % 2), "{l},{r}");
        assert_eq!(search(l, r, &Budget::unlimited()), Ok(value(l, r)), "{l},{r}");
    }
}

#[test]
fn the_formula_agrees_with_search_on_random_64_bit_heaps() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..100 {
        let (l, r) = (random.u64(1..), random.u64(1..));
        assert_eq!(search(l, r, &Budget::unlimited()), Ok(value(l, r)), "{l},{r}");
    }
}

#[test]
fn search_goes_a_million_moves_deep() {
    assert_eq!(search(1_000_000, 1, &Budget::unlimited()), Ok(Game::from(999_999)));
}

#[test]
fn the_budget_stops_a_search_of_astronomic_depth() {
    let budget = Budget::unlimited().with_max_memory(32 << 20);
    assert_eq!(search(10_u64.pow(18), 1, &budget).unwrap_err().kind(), ErrorKind::OutOfMemory);
}

#[test]
fn spellings_read_alike() {
    for text in ["8,3", " 8 , 3 ", "(8,3)", "'( 8, 3 )'", "008,3"] {
        assert_eq!(text.parse(), Erosion::new(8, 3), "{text}");
    }
}

#[test]
fn refusals_name_the_cause_and_the_place() {
    for (text, message, span) in [
        ("", "missing Left's heap", 0..0),
        ("8", "missing `,` and Right's heap", 1..1),
        ("-1,2", "Left's heap is not positive", 0..2),
        ("8, 0", "Right's heap is not positive", 3..4),
        ("1.5,2", "expected `,` and Right's heap, found `.`", 1..2),
        ("1 000,2", "expected `,` and Right's heap, found `0`", 2..3),
        ("8,3,1", "expected the end of the position, found `,`", 3..4),
        ("(8,3", "missing `)`", 4..4),
        ("18446744073709551616,1", "Left's heap is past the limit of 18446744073709551615", 0..20),
    ] {
        let error = text.parse::<Erosion>().unwrap_err();
        assert_eq!((error.message(), error.span()), (message, Some(span)), "{text}");
    }
    assert_eq!(Erosion::new(1, 0).unwrap_err().message(), "Right's heap is not positive");
}

#[test]
fn families_of_extreme_sizes_are_empty_or_refused() {
    let (ruleset, budget) = (cgt_erosion::ruleset(), Budget::unlimited());
    let heaps = &ruleset.domains()[0];
    assert_eq!(heaps.table_by_search(0, &budget).unwrap().count(), 0);
    assert!(heaps.verify(0, &budget).unwrap().is_as_expected());
    assert_eq!(heaps.verify(usize::MAX, &budget).unwrap_err().kind(), ErrorKind::Limit);
}
