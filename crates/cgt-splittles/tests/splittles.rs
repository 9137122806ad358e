//! Splittles and subtraction against known values and their definitions.

use std::time::Duration;

use cgt_core::picture::Draw;
use cgt_splittles::{
    Budget, ErrorKind, Game, Player, Position, Rules, Solver, Splittles, Subtraction,
};

cgt_core::ruleset_tests!(cgt_splittles::ruleset(), size = 9);

fn heaps(text: &str) -> Splittles {
    text.parse().unwrap()
}

/// The values of the heaps up to `size`, straight from the rules.
fn by_definition(sets: &[Vec<u64>; 2], splits: bool, size: u64) -> Vec<Game> {
    let mut values: Vec<Game> = Vec::new();
    for _ in 0..=size {
        let [left, right] = sets.each_ref().map(|set| {
            let mut options = Vec::new();
            for (rest, _) in (0..values.len()).rev().zip(1..).filter(|(_, n)| set.contains(n)) {
                let parts = 0..=if splits { rest } else { 0 };
                options.extend(parts.map(|part| &values[part] + &values[rest - part]));
            }
            options
        });
        values.push(Game::from_options(left, right));
    }
    values
}

fn check_random_sets<const SPLITS: bool>(size: u64) {
    let mut random = fastrand::Rng::with_seed(1);
    let mut solver = Solver::default();
    for _ in 0..60 {
        let sets = [(); 2].map(|()| (0..random.u8(..4)).map(|_| random.u64(1..=6)).collect());
        let values = by_definition(&sets, SPLITS, size);
        let [left, right] = sets;
        let rules = Rules::<SPLITS>::new(left, right).unwrap();
        for (heap, value) in (0..).zip(values) {
            let position = cgt_core::kit::SumPosition::new(rules.clone(), heap);
            assert_eq!(solver.value(&position), Ok(value), "{position}");
        }
    }
}

#[test]
fn splittles_agrees_with_its_definition() {
    check_random_sets::<true>(13);
}

#[test]
fn subtraction_agrees_with_its_definition() {
    check_random_sets::<false>(40);
}

/// With the sets {1,2} the game is Kayles, whose values are in Winning Ways.
#[test]
fn equal_sets_give_the_nimbers_of_kayles() {
    for (heap, nimber) in [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4].into_iter().enumerate() {
        assert_eq!(heaps(&format!("1,2;1,2;{heap}")).value(), Ok(Game::nimber(nimber)));
    }
}

#[test]
fn the_largest_amounts_and_heaps_do_not_overflow() {
    let most = u64::MAX;
    assert_eq!(heaps(&format!("{most};{};{most}", most - 1)).value(), Ok(Game::STAR));
    let heap = Subtraction::new(Rules::new([most / 3], []).unwrap(), most);
    assert_eq!(heap.value(), Ok(Game::from(3)));
    assert!(heap.picture().unwrap().to_svg().contains(&most.to_string()));
}

#[test]
fn a_move_in_a_sum_plays_in_one_heap() {
    let sum = heaps("1;3;3+1+0");
    let options = |player| Vec::from_iter(sum.options(player).map(|option| option.to_string()));
    assert_eq!(options(Player::Left), ["1;3;3", "1;3;1+1+1", "1;3;1+2"]);
    assert_eq!(options(Player::Right), ["1;3;1"]);
}

#[test]
fn the_budget_stops_a_search_of_a_large_heap() {
    for heap in [5000, u64::MAX] {
        let budget = Budget::unlimited().with_timeout(Duration::from_millis(100));
        let error = Solver::new(&budget).value(&heaps(&format!("1,3;2,3;{heap}"))).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::OutOfTime);
    }
}

#[test]
fn claims_are_refuted_from_just_the_stated_sizes() {
    for domain in cgt_splittles::ruleset().domains() {
        for size in 0..8 {
            let verification = domain.verify(size, &Budget::unlimited()).unwrap();
            assert!(verification.is_as_expected(), "{:#?}", verification.verdicts());
        }
    }
}

#[test]
fn subtraction_is_checked_for_every_pair_of_small_sets() {
    let table = cgt_splittles::ruleset().domains()[1].table(2, &Budget::unlimited()).unwrap();
    assert_eq!(table.count(), 15 * 15 * 3);
}

#[test]
fn spellings_read_alike() {
    for text in ["{1,3}; {2,3}; 2", "3,1,3;2,3;2", "'[1, 3], [2, 3], 2'", "(1,3; 2,3; 2)"] {
        assert_eq!(heaps(text), heaps("1,3;2,3;2"), "{text}");
    }
    for text in [";2;0", "{};{2};0+0"] {
        assert_eq!(heaps(text).to_string(), ";2;0", "{text}");
    }
}

#[test]
fn refusals_name_the_cause_and_the_place() {
    for (text, message, span) in [
        ("0,1;2;5", "an amount of 0 takes nothing, so play would never end", 0..1),
        ("1,3,2,3,2", "missing `;` and Right's set", 9..9),
        ("1,3;2,3", "missing `;` and the heap", 7..7),
        ("1,;2;5", "expected an amount, found `;`", 2..3),
        ("{1;2;5", "expected `,` or `}`, found `;`", 2..3),
        ("1;-2;5", "an amount is negative", 2..4),
        ("1;2;-5", "the heap is negative", 4..6),
        ("1;2;3,4", "expected the end of the position, found `,`", 5..6),
    ] {
        let error = text.parse::<Subtraction>().unwrap_err();
        assert_eq!((error.message(), error.span()), (message, Some(span)), "{text}");
    }
    assert_eq!(Rules::<true>::new([1], [0]).unwrap_err().kind(), ErrorKind::Input);
}
