//! Multiples, products, companions, followers and uptimals against their definitions and their laws.

use std::cmp::Ordering;
use std::collections::HashMap;

use cgt_core::{BigInt, Budget, Dyadic, ErrorKind, Game, Player};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::theory::{subpositions, times_up};
use crate::naive::{Tree, seeded};
use crate::samples::{all_small_game, braces, game, next_day, small_number, up_star, value};

fn read(text: &str) -> Game {
    text.parse().unwrap()
}

fn copies(count: i64, game: &Game) -> Game {
    (0..count.abs()).map(|_| if count < 0 { -game } else { game.clone() }).sum()
}

/// Applies a recursive definition to each subposition of the canonical form, simplest first.
fn defined(game: &Game, rule: impl Fn(Tree, &HashMap<Tree, Game>) -> Game) -> Game {
    let mut known = HashMap::new();
    for part in subpositions(Tree::of(game)) {
        known.insert(part, rule(part, &known));
    }
    known[&Tree::of(game)].clone()
}

fn overheated(game: &Game, unit: &Game, rewards: &[Game]) -> Game {
    defined(game, |part, known| {
        if let Some(integer) = part.number().filter(Dyadic::is_integer) {
            return copies(integer.numerator().try_into().unwrap(), unit);
        }
        let [left, right] = Player::BOTH.map(|player| {
            part.options(player).flat_map(move |option| {
                rewards.iter().map(move |reward| &known[&option] + player.signed(reward.clone()))
            })
        });
        Game::from_options(left, right)
    })
}

fn up_star_sum() -> impl Strategy<Value = Game> {
    let number = prop_oneof![Just(Dyadic::ZERO), small_number()];
    (number, -5..=5_i64, 0..6_u32).prop_map(|(x, ups, nim)| Game::from(x) + up_star(ups, nim))
}

/// Games of two levels, whose products stay small.
fn shallow_game() -> impl Strategy<Value = Game> {
    let leaf =
        || select(vec!["0", "1", "-1", "2", "1/2", "-3/4", "*", "^", "v*", "1*"]).prop_map(read);
    let sides = (vec(leaf(), 1..3), vec(leaf(), 1..3));
    prop_oneof![leaf(), sides.prop_map(|(left, right)| Game::from_options(left, right))]
}

fn positive_unit() -> impl Strategy<Value = Game> {
    select(vec!["^", "1", "1/2", "1*", "{2|1}", "^^*", "^<2>", "Tiny(1)", "2"]).prop_map(read)
}

fn uptimal(digits: &[i64], nim: u32) -> Game {
    let terms =
        (1..).zip(digits).map(|(place, &digit)| copies(digit, &read(&format!("^<{place}>"))));
    terms.sum::<Game>() + Game::nimber(nim)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_multiple_is_a_sum_of_copies(game in prop_oneof![shallow_game(), up_star_sum()], count in -9..=9_i64) {
        assert_eq!(game.times(count, &Budget::unlimited())?, copies(count, &game));
    }

    #[test]
    fn overheating_and_products_follow_their_definitions([g, u, t] in [0; 3].map(|_| shallow_game())) {
        let budget = Budget::unlimited();
        assert_eq!(g.overheat(&u, &t, &budget)?, overheated(&g, &u, &[t]));
        let rewards = u.options(Player::Left).chain(u.options(Player::Right).map(|r| &u + &u - r));
        assert_eq!(g.norton(&u, &budget)?, overheated(&g, &u, &Vec::from_iter(rewards)));
    }

    #[test]
    fn nortons_product_is_additive_for_a_positive_unit(g in shallow_game(), h in shallow_game(), u in positive_unit()) {
        let product = |game: &Game| game.norton(&u, &Budget::unlimited());
        assert_eq!(product(&(&g + &h))?, product(&g)? + product(&h)?);
        assert_eq!(product(&g)?.outcome(), g.outcome());
    }

    #[test]
    fn the_atomic_weight_of_g_ups_is_g(g in game()) {
        let budget = Budget::unlimited();
        assert_eq!(g.norton(&Game::UP, &budget)?.atomic_weight(&budget)?, g);
    }

    #[test]
    fn companions_follow_their_definition(game in prop_oneof![game(), all_small_game(), up_star_sum()]) {
        let companion = defined(&game, |part, known| {
            let [left, right] = Player::BOTH.map(|player| {
                let zero = (!part.wins_moving_first(player.opponent())).then_some(Game::ZERO);
                part.options(player).map(|option| known[&option].clone()).chain(zero)
            });
            Game::from_options(left, right)
        });
        assert_eq!(game.companion(&Budget::unlimited())?, companion);
    }

    #[test]
    fn followers_are_counted_once_each(g in game(), [a, b] in [0; 2].map(|_| up_star_sum())) {
        for game in [g, braces(&a + Game::from(9), braces(a.clone(), b)), a] {
            let count = subpositions(Tree::of(&game)).len();
            assert_eq!(game.follower_count(&Budget::unlimited())?, count.into(), "{game}");
        }
    }

    #[test]
    fn incentives_are_the_differences_that_moves_make(game in shallow_game()) {
        let tree = Tree::of(&game);
        for player in Player::BOTH {
            let gains = game.options(player).map(|option| value(player.signed(Tree::of(&option) + -tree)));
            assert_eq!(game.incentives(player, &Budget::unlimited())?, Vec::from_iter(gains));
        }
    }

    #[test]
    fn an_uptimal_gives_back_its_digits(mut digits in vec(-2..=2_i64, 0..6), nim in 0..4_u32, x in small_number()) {
        let game = uptimal(&digits, nim) + Game::from(x.clone());
        while digits.pop_if(|digit| *digit == 0).is_some() {}
        let found = game.uptimal(&Budget::unlimited())?.unwrap();
        assert_eq!((found.number(), found.digits(), found.nimber()), (&x, &digits[..], nim));
    }

    #[test]
    fn an_expansion_that_is_found_adds_up(game in prop_oneof![all_small_game(), game()]) {
        if let Some(found) = game.uptimal(&Budget::unlimited())? {
            assert_eq!(uptimal(found.digits(), found.nimber()) + Game::from(found.number().clone()), game);
        }
    }

    #[test]
    fn a_tiny_weighs_nothing(game in all_small_game(), size in small_number()) {
        let (tiny, budget) = (braces(0, braces(0, -size.abs() - Dyadic::new(1, 2))), Budget::unlimited());
        assert_eq!(tiny.atomic_weight(&budget)?, Game::ZERO);
        // The recursion fails for some such sums, as for `^^* + Tiny(1/4)`, and they are refused.
        match (&game + tiny).atomic_weight(&budget) {
            Ok(weight) => assert_eq!(weight, game.atomic_weight(&budget)?),
            Err(error) => assert_eq!(error.kind(), ErrorKind::Input),
        }
    }
}

/// Infinitesimals with threats in them, of which some have a weight and some are refused.
#[test]
fn a_weight_outside_the_all_small_games_meets_its_definition() {
    let day_two = next_day(&next_day(&[Tree::zero()])).into_iter().map(value);
    let mut parts =
        Vec::from_iter(day_two.chain(["^^", "vv*", "{1|^^}", "{v3|-1}", "{2|^3}"].map(read)));
    parts.sort_by_key(Game::to_string);
    parts.dedup();
    let (mut weighed, mut refused) = (0, 0);
    for game in parts.iter().flat_map(|a| parts.iter().map(|b| braces(a.clone(), b.clone()))) {
        let is_all_small = game.is_all_small(&Budget::unlimited()).unwrap();
        match game.atomic_weight(&Budget::unlimited()) {
            Ok(weight) => {
                let error = &game - times_up(&weight);
                assert_eq!(error.partial_cmp(&up_star(1, 16)), Some(Ordering::Less), "{game}");
                assert_eq!(error.partial_cmp(&up_star(-1, 16)), Some(Ordering::Greater), "{game}");
                weighed += usize::from(!is_all_small);
            }
            Err(error) => {
                assert!(!is_all_small && error.kind() == ErrorKind::Input, "{game}");
                refused += usize::from(game.is_infinitesimal());
            }
        }
    }
    assert!(weighed > 10 && refused > 10, "{weighed} weighed, {refused} refused");
}

#[test]
fn long_chains_cost_nothing() {
    let (huge, budget) = (BigInt::from(10).pow(30), Budget::unlimited());
    let cases = [
        ("1000000·^", "^1000000"),
        ("10**30·{2|0}", "10**30"),
        ("(10**30 + 1)·{2|0}", "{2|0} + 10**30"),
        ("norton(10**30, 1*)", "10**30"),
        ("companion(^1000000000)", "^1000000000*"),
        ("companion(10**30)", "10**30"),
        ("follower_count({10**30|-10**30})", "2·10**30 + 2"),
        ("follower_count(*4294967295)", "2**32"),
        ("follower_count(^1000000000)", "1000000002"),
    ];
    for (text, expected) in cases {
        assert_eq!(read(text), read(expected), "{text}");
    }
    assert_eq!(Game::UP.times(huge, &budget).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(read("^<3000>").uptimal(&budget).unwrap().unwrap().digits().len(), 3000);
}
