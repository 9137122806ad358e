//! The solver: best moves, shortcuts, cycles, depth and budgets.

use std::thread;
use std::time::Duration;

use cgt_core::verify::{self, Survey, ValueKind};
use cgt_core::{Budget, Dyadic, Error, ErrorKind, Game, Player, Position, Result, Solver};
use proptest::prelude::*;

use super::graph::{Nodes, roots};
use super::heap::{COUNTDOWN, Heap, NIM, Rule, UpTo};
use super::referee::Referee;
use crate::naive::seeded;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn moves_are_marked_and_ranked_as_play_shows(roots in roots()) {
        let (mut referee, mut solver) = (Referee::new(), Solver::default());
        for (root, player) in roots.iter().flat_map(|root| Player::BOTH.map(|player| (root, player))) {
            let moves = solver.moves(root, player)?;
            assert_eq!(moves.len(), root.options(player).count());
            assert!(moves.is_sorted_by_key(|ranked| (ranked.is_dominated(), !ranked.is_winning())));
            for ranked in moves {
                referee.assert_value(ranked.position(), ranked.value());
                let option = referee.tree(ranked.position());
                let mut rivals = referee.tree(root).options(player);
                let beaten = rivals.any(|rival| rival.as_good_for(player, option) && !option.as_good_for(player, rival));
                assert_eq!(ranked.is_dominated(), beaten);
                assert_eq!(ranked.is_winning(), !option.wins_moving_first(player.opponent()));
            }
        }
    }
}

#[test]
fn sums_that_outgrow_a_word_stay_exact() -> Result<()> {
    for player in Player::BOTH {
        // Each node has one move, to two copies of the node before, so it is worth 2^n - 1.
        let doubling = |node: usize| {
            player
                .orient(Vec::from_iter(node.checked_sub(1).map(|below| vec![below; 2])), vec![])
                .into()
        };
        let nodes = Nodes::all((0..140).map(doubling).collect());
        for (n, node) in nodes.iter().enumerate() {
            let expected = Dyadic::from(num_bigint::BigInt::from(1) << n) - Dyadic::ONE;
            assert_eq!(node.value()?, Game::from(player.signed(expected)));
        }
        assert_eq!(verify::followers(nodes, &Budget::unlimited())?.values(), ValueKind::Integers);
    }
    Ok(())
}

#[test]
fn a_formula_is_used_unless_it_is_turned_off() -> Result<()> {
    let heap = Heap::new(5, NIM).with_formula(|_| Game::UP);
    assert_eq!(heap.value()?, Game::UP);
    assert_eq!(Solver::default().without_closed_forms().value(&heap)?, Game::nimber(5));
    Ok(())
}

/// The errors of the solver and of the verifier, each under a budget of its own.
fn errors(heap: Heap, budget: impl Fn() -> Budget) -> [Error; 2] {
    [
        Solver::new(&budget()).value(&heap).unwrap_err(),
        verify::followers([heap], &budget()).unwrap_err(),
    ]
}

#[test]
fn a_cycle_is_an_error_that_shows_it() {
    let rule: Rule = |size, player| match (size, player) {
        (2, Player::Right) => Box::new([4].into_iter()),
        _ => COUNTDOWN(size, player),
    };
    for error in errors(Heap::new(6, rule), Budget::unlimited) {
        assert_eq!(error.kind(), ErrorKind::Cycle);
        assert!(error.message().ends_with(": #4 -> #3 -> #2 -> #4"), "{error}");
    }
    for error in
        errors(Heap::new(0, |size, _| Box::new([(size + 1) % 1000].into_iter())), Budget::unlimited)
    {
        assert!(error.message().ends_with("#19 -> (980 more) -> #0"), "{error}");
    }
    let mut solver = Solver::default();
    assert!(solver.value(&Heap::new(6, rule)).is_err());
    assert_eq!(solver.value(&Heap::new(1, rule)), Ok(Game::from(1)));
}

#[test]
fn a_game_may_be_a_million_moves_deep() -> Result<()> {
    assert_eq!(Heap::new(1_000_000, COUNTDOWN).value()?, Game::from(1_000_000));
    let report = verify::followers([Heap::new(200_000, COUNTDOWN)], &Budget::unlimited())?;
    assert_eq!((report.positions(), report.values()), (200_001, ValueKind::Integers));
    Ok(())
}

#[test]
fn endless_depth_and_endless_options_run_out_of_time_or_memory() {
    for heap in [Heap::new(u64::MAX, COUNTDOWN), Heap::new(u64::MAX, NIM)] {
        let brief = || Budget::unlimited().with_timeout(Duration::from_millis(20));
        assert_eq!(errors(heap, brief).map(|error| error.kind()), [ErrorKind::OutOfTime; 2]);
        let small = || Budget::unlimited().with_max_memory(8 << 20);
        assert_eq!(errors(heap, small).map(|error| error.kind()), [ErrorKind::OutOfMemory; 2]);
    }
}

#[test]
fn a_family_too_large_for_any_memory_is_refused() {
    let error = Survey::new(UpTo(Heap::new(u64::MAX / 4, NIM)), &Budget::unlimited()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::OutOfMemory);
}

#[test]
fn another_thread_sees_progress_and_cancels() {
    let budget = Budget::unlimited();
    let error = thread::scope(|scope| {
        scope.spawn(|| {
            while budget.progress().positions() < 1000 {
                thread::yield_now();
            }
            budget.cancel();
        });
        verify::followers([Heap::new(u64::MAX, COUNTDOWN)], &budget).unwrap_err()
    });
    assert_eq!(error.kind(), ErrorKind::Cancelled);
    assert!(error.message().ends_with("positions found"), "{error}");
}

#[test]
fn checking_pairs_obeys_the_budget_of_the_search() -> Result<()> {
    let budget = Budget::unlimited();
    let survey = Survey::new(UpTo(Heap::new(9, NIM)), &budget)?;
    survey.report()?;
    assert_eq!(budget.progress().to_string(), "10 of 10 positions checked");
    budget.cancel();
    assert_eq!(survey.report().unwrap_err().kind(), ErrorKind::Cancelled);
    Ok(())
}
