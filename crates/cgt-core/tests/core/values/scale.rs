//! Values that are huge, wide or deep, and the store that holds them.

use std::thread;

use cgt_core::notation::Notation;
use cgt_core::{Budget, Dyadic, Game, Outcome, Player, Result, limits, release_memory};
use num_bigint::BigUint;

use crate::samples::{braces, up_star};

/// `{1|-1} + … + {n|-n}`, whose tree has at least `2^n` leaves.
fn switches(n: i32) -> Game {
    (1..=n).map(|size| braces(size, -size)).sum()
}

#[test]
fn huge_values_held_inline_are_analysed_without_visiting_their_options() -> Result<()> {
    let budget = Budget::unlimited();
    let (huge, ups) = (Game::from(1_i128 << 70), up_star(1_000_000_000, u32::MAX));
    assert_eq!(huge.birthday(&budget)?, BigUint::from(1_u8) << 70);
    assert_eq!(Game::from(Dyadic::new(-1, 1000)).birthday(&budget)?, 1001_u32.into());
    assert_eq!(ups.birthday(&budget)?, (1_000_000_000 + u64::from(u32::MAX)).into());
    assert_eq!(ups.atomic_weight(&budget)?, Game::from(1_000_000_000));
    assert_eq!(ups.temperature(&budget)?, Dyadic::ZERO);
    assert_eq!((&ups + &huge).reduced(&budget)?, huge);
    assert_eq!((&ups + &huge).cool(&Dyadic::new(1, 200), &budget)?, huge);
    Ok(())
}

#[test]
fn work_follows_the_distinct_subpositions_and_not_the_tree() -> Result<()> {
    let (game, budget) = (switches(24), Budget::unlimited());
    assert_eq!(game.temperature(&budget)?, Dyadic::from(24));
    assert_eq!(game.mean(&budget)?, Dyadic::ZERO);
    assert_eq!(game.stop(Player::Left), Dyadic::from(12));
    assert_eq!(game.birthday(&budget)?, (24_u32 + 300).into());
    assert_eq!(game.cool(&Dyadic::from(4), &budget)?, switches(20) + Game::STAR);
    assert_eq!(game.reduced(&budget)?, game);
    assert_eq!(&game + &game, Game::ZERO);
    Ok(())
}

#[test]
fn large_nimbers_are_not_compared_in_pairs() {
    let heaps = || (0..200_000).map(Game::nimber);
    assert_eq!(Game::from_options(heaps(), heaps()), Game::nimber(200_000));
    let switch = |n| braces(Game::from(1) + Game::nimber(n), Game::from(-1) + Game::nimber(n));
    assert_eq!(Game::nimber(400) + switch(0), switch(400));
    assert_eq!(switch(u32::MAX).partial_cmp(&Game::nimber(u32::MAX)), None);
    assert!(switch(u32::MAX) < Game::from(1) + up_star(2, 0));
}

#[test]
fn subpositions_that_differ_by_a_number_are_analysed_once() -> Result<()> {
    let sum = |more: i64| (0..40).map(|k| braces((1 << k) + more, -(1 << k) - more)).sum::<Game>();
    let (game, budget) = (sum(0), Budget::unlimited());
    assert_eq!(game.temperature(&budget)?, Dyadic::from(1_i64 << 39));
    assert_eq!(game.heat(&Game::from(1), &budget)?, sum(1));
    let with_stars = game.heat(&(Game::from(1) + Game::STAR), &budget)?;
    assert_eq!(with_stars.reduced(&budget)?, sum(1));
    Ok(())
}

/// Runs on a thread with the 2 MB of stack that Rust gives by default.
fn on_a_small_stack(test: fn() -> Result<()>) -> Result<()> {
    thread::Builder::new().stack_size(2 << 20).spawn(test).unwrap().join().unwrap()
}

#[test]
fn a_deep_hot_game_overflows_no_stack() -> Result<()> {
    on_a_small_stack(|| {
        let (depth, budget) = (limits::NESTING, Budget::unlimited());
        // Right can move `depth` times, each time with a threat that Left answers by moving to 0.
        let threats = |last: i32| (0..depth).fold(Game::from(last), |game, _| braces(0, game));
        let (game, worse) = (threats(-1), threats(-2));
        assert!(worse < game && -&game < -&worse);
        assert_eq!(game.outcome(), Outcome::Left);
        assert_eq!(game.birthday(&budget)?, (depth + 1).into());
        assert!(game.is_infinitesimal() && !game.is_all_small(&budget)?);
        assert_eq!(
            game.to_notation(Notation::Braces, &budget)?,
            "{0|".repeat(depth) + "-1" + &"}".repeat(depth)
        );
        assert!(game.to_string().contains("Tiny(1)"));

        let hot = game.heat(&Game::from(1), &budget)?;
        assert_eq!(hot.temperature(&budget)?, Dyadic::ONE);
        assert_eq!(hot.cool(&Dyadic::ONE, &budget)?, game);
        assert_eq!(hot.reduced(&budget)?.stop(Player::Left), Dyadic::ONE);
        drop((game, worse, hot));
        release_memory();
        Ok(())
    })
}

#[test]
fn a_deep_sum_overflows_no_stack() -> Result<()> {
    on_a_small_stack(|| {
        let (ups, switch) = (up_star(100_000, 0), braces(1, -1));
        assert_eq!(&ups + &switch - &switch, ups);
        Ok(())
    })
}

#[test]
fn a_deep_all_small_game_overflows_no_stack() -> Result<()> {
    on_a_small_stack(|| {
        let start = braces(Game::UP, Game::STAR);
        let game = (0..100_000).fold(start, |game, _| braces(0, game));
        assert_eq!(game.atomic_weight(&Budget::unlimited())?, Game::from(100_001));
        Ok(())
    })
}

#[test]
fn threads_agree_on_values_while_the_store_is_swept() {
    let build = |round: i32| (1..6).map(|k| braces(round + k, braces(k, -round))).sum::<Game>();
    let rounds = || {
        Vec::from_iter((0..40).map(|round| {
            let printed = build(round).to_string();
            if round == 20 {
                release_memory();
            }
            (printed, build(round))
        }))
    };
    let results = thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(rounds)).map(|thread| thread.join().unwrap())
    });
    let expected = rounds();
    assert!(results.iter().all(|result| *result == expected));
    assert!(expected.iter().all(|(printed, game)| *printed == game.to_string()));
}
