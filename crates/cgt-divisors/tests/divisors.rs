//! Divisors against known values, trial division and search.

use cgt_divisors::{Budget, Divisors, Dyadic, Game, Play, Player, Position, Solver};

cgt_core::ruleset_tests!(cgt_divisors::ruleset(), size = 60);

fn value(l: u64, r: u64) -> Game {
    Divisors::new(l, r).unwrap().value().unwrap()
}

fn halved(times: u64) -> Game {
    Dyadic::new(1, times).into()
}

/// Right's moves from `number,2^64-1`, which are all the divisors of any smaller number.
fn divisors(number: u64) -> Vec<u64> {
    Divisors::new(number, u64::MAX).unwrap().moves(Player::Right).collect()
}

#[test]
fn known_values() {
    assert_eq!(value(1, 30), Game::from(-1));
    assert_eq!(value(1449, 960), halved(11));
    assert_eq!(value(2376, 2810), -halved(7));
    assert_eq!(value(u64::MAX, u64::MAX), Game::ZERO);
    assert_eq!(value(u64::MAX, u64::MAX - 1), halved(127));
}

#[test]
fn moves_agree_with_trial_division() {
    for number in (1..2100).chain(999_990..1_000_010) {
        let expected: Vec<_> = (1..=number).filter(|divisor| number % divisor == 0).collect();
        assert_eq!(divisors(number), expected);
    }
}

#[test]
fn the_number_with_the_most_divisors_has_them_all_counted() {
    let most = 18_401_055_938_125_660_800;
    assert_eq!(value(most, most - 1), halved(184_319));
    // Divisors pair off around the square root.
    assert_eq!(value(most.isqrt() + 1, most), -halved(184_320 / 2));
}

#[test]
fn powers_and_products_of_large_primes_are_factorised() {
    let is_prime = |&n: &u64| (2..=n.isqrt()).all(|divisor| n % divisor > 0);
    // The largest numbers whose powers fit in 64 bits.
    for (power, root) in [(2, 4_294_967_295), (3, 2_642_245), (4, 65_535), (5, 7131), (7, 565)] {
        let primes: Vec<u64> = (2..=root).rev().filter(is_prime).take(12).collect();
        for &p in &primes {
            assert_eq!(divisors(p.pow(power)), Vec::from_iter((0..=power).map(|k| p.pow(k))));
            for &q in primes.iter().filter(|&&q| q < p) {
                let number = p.pow(power - 1) * q;
                let mut expected: Vec<_> =
                    (0..power).flat_map(|k| [p.pow(k), p.pow(k) * q]).collect();
                expected.sort_unstable();
                assert_eq!(divisors(number), expected);
            }
        }
    }
}

#[test]
fn primes_are_told_from_strong_pseudoprimes() {
    assert_eq!(divisors(u64::MAX - 58), [1, u64::MAX - 58]);
    for (p, q, r) in [(151, 751, 28_351), (149_491, 747_451, 34_233_211)] {
        assert_eq!(divisors(p * q * r), [1, p, q, r, p * q, p * r, q * r, p * q * r]);
    }
}

#[test]
fn the_factors_of_random_products_are_among_the_moves() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let a = (random.u64(..) >> random.u32(1..64)).max(2);
        let b = random.u64(1..u64::MAX / a);
        let found = divisors(a * b);
        assert!(found.contains(&a) && found.contains(&b), "{a} times {b}");
        assert!(found.iter().zip(found.iter().rev()).all(|(low, high)| low * high == a * b));
    }
}

#[test]
fn the_formula_agrees_with_search_on_random_64_bit_entries() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut searcher = Solver::new(&Budget::unlimited()).without_closed_forms();
    for _ in 0..50 {
        let [l, r] = [(); 2].map(|()| (random.u64(..) >> random.u32(..50)).max(1));
        assert_eq!(searcher.value(&Divisors::new(l, r).unwrap()), Ok(value(l, r)), "{l},{r}");
    }
}

#[test]
fn only_a_smaller_divisor_can_be_played() {
    let position: Divisors = "(4, 12)".parse().unwrap();
    assert_eq!(position.play(Player::Left, 3), Divisors::new(3, 12).ok());
    for (player, entry) in [(Player::Left, 0), (Player::Left, 4), (Player::Right, 3)] {
        assert_eq!(position.play(player, entry), None);
    }
}

#[test]
fn an_entry_of_0_is_refused() {
    let error = "0,4".parse::<Divisors>().unwrap_err();
    assert_eq!((error.message(), error.span()), ("Left's entry is not positive", Some(0..1)));
}
