//! A budget stops one huge operation from inside.

use std::thread;
use std::time::Duration;

use cgt_core::{Budget, Dyadic, ErrorKind, Game, Result};

use crate::samples::{braces, up_star};

/// Operations that would each take billions of steps.
const ENDLESS: [fn(&Budget) -> Result<Game>; 8] = [
    |budget| up_star(1_000_000_000, 0).try_add(&braces(1, -1), budget),
    |budget| Game::nimber(u32::MAX).try_sub(&braces(1, -1), budget),
    |budget| Game::try_from_options((0_u64..).map(Game::from), [], budget),
    |budget| up_star(1_000_000_000, 0).heat(&Game::from(1), budget),
    |budget| Game::ordinal_sum(&[Game::ZERO], &[Game::ZERO], &u64::MAX.into(), budget),
    |budget| braces(0, braces(0, -1)).times(u64::MAX, budget),
    |budget| up_star(1_000_000_000, 0).norton(&Game::UP, budget),
    |budget| up_star(1_000_000_000, 0).cool(&Dyadic::new(-1, 1), budget),
];

fn brief() -> Budget {
    Budget::unlimited().with_timeout(Duration::from_millis(20))
}

#[test]
fn time_runs_out() {
    for operation in ENDLESS {
        assert_eq!(operation(&brief()).unwrap_err().kind(), ErrorKind::OutOfTime);
    }
}

#[test]
fn time_runs_out_inside_one_comparison() {
    let error =
        Game::nimber(u32::MAX).try_cmp(&braces(Game::UP, Game::STAR), &brief()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::OutOfTime);
}

#[test]
fn memory_runs_out() {
    let error = ENDLESS[0](&Budget::unlimited().with_max_memory(16 << 20)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::OutOfMemory);
    assert!(error.is_undecided() && error.message().contains("16 MiB"), "{error}");
}

#[test]
fn another_thread_cancels_and_the_next_job_is_not_spoiled() -> Result<()> {
    let budget = Budget::unlimited();
    let stopped = thread::scope(|scope| {
        scope.spawn(|| {
            thread::sleep(Duration::from_millis(20));
            budget.cancel();
        });
        ENDLESS[0](&budget)
    });
    assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Cancelled);
    budget.restart();
    let sum = Game::nimber(9).try_add(&braces(1, -1), &budget)?;
    assert_eq!(sum, braces(Game::from(1) + Game::nimber(9), Game::from(-1) + Game::nimber(9)));
    Ok(())
}

#[test]
fn every_analysis_obeys_a_budget_that_is_spent() {
    let (hot, small, budget) =
        (braces(2, braces(1, -1)), braces(Game::UP, Game::STAR), Budget::unlimited());
    budget.cancel();
    let errors = [
        hot.birthday(&budget).err(),
        hot.thermograph(&budget).err(),
        hot.cool(&Dyadic::ONE, &budget).err(),
        hot.reduced(&budget).err(),
        small.atomic_weight(&budget).err(),
        hot.companion(&budget).err(),
        hot.follower_count(&budget).err(),
        small.uptimal(&budget).err(),
    ];
    assert_eq!(
        errors.map(|error| error.map(|error| error.kind())),
        [Some(ErrorKind::Cancelled); 8]
    );
}

#[test]
fn a_limit_on_a_clone_makes_a_budget_within_the_first() {
    let kind = |budget: &Budget| budget.check().err().map(|error| error.kind());
    let whole = Budget::unlimited();
    let spent = whole.clone().with_timeout(Duration::ZERO);
    assert_eq!((kind(&spent), kind(&whole)), (Some(ErrorKind::OutOfTime), None));

    let renewed = spent.with_timeout(Duration::MAX);
    assert_eq!(kind(&renewed), None);
    whole.cancel();
    assert_eq!(ENDLESS[0](&renewed).unwrap_err().kind(), ErrorKind::Cancelled);
}
