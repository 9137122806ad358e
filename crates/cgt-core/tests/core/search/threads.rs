//! The solver at any number of threads, and after a stop, held against plain recursion.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use cgt_core::{Budget, ErrorKind, Game, Player, Position, Result, Solver};

use super::heap::{COUNTDOWN, Heap, Rule};
use super::layered::{Layered, Rules};

const THREADS: [usize; 3] = [1, 2, 8];

fn solver(threads: usize, budget: &Budget) -> Solver {
    Solver::new(&budget.clone().with_threads(NonZeroUsize::new(threads).unwrap()))
}

fn assert_knows(solver: &mut Solver, expected: &[(Layered, Game)]) {
    for (position, value) in expected {
        assert!(solver.value(position).as_ref() == Ok(value), "{position}");
    }
}

#[test]
fn every_value_and_the_progress_are_the_same_at_any_number_of_threads() -> Result<()> {
    for seed in 0..8 {
        let expected = Rules::new(seed).root().by_recursion();
        let solved = THREADS.map(|threads| {
            let budget = Budget::unlimited();
            let mut solver = solver(threads, &budget);
            solver.value(&Rules::new(seed).root()).unwrap();
            let solved = budget.progress().positions();
            assert_knows(&mut solver, &expected);
            solved
        });
        assert!(solved[0] > 10_000 && solved == [solved[0]; 3], "{solved:?}");
    }
    Ok(())
}

/// A game whose expansions on the calling thread are slow until some other thread has made one.
fn watched(seed: u64, on_other_thread: fn()) -> (Layered, Arc<Mutex<HashSet<thread::ThreadId>>>) {
    let (seen, caller) = (Arc::new(Mutex::new(HashSet::new())), thread::current().id());
    let noted = seen.clone();
    let on_expansion = Box::new(move || {
        let is_alone = {
            let mut noted = noted.lock().unwrap();
            noted.insert(thread::current().id());
            noted.len() == 1
        };
        if is_alone {
            thread::sleep(Duration::from_micros(200));
        } else if thread::current().id() != caller {
            on_other_thread();
        }
    });
    (Rules { on_expansion, ..Rules::new(seed) }.root(), seen)
}

#[test]
fn a_search_uses_the_threads_that_it_is_given_and_no_more() -> Result<()> {
    for threads in THREADS {
        let (root, seen) = watched(0, || {});
        solver(threads, &Budget::unlimited()).value(&root)?;
        assert!((threads.min(2)..=threads).contains(&seen.lock().unwrap().len()));
    }
    Ok(())
}

#[test]
fn a_panic_in_the_rules_on_a_helper_reaches_the_caller() {
    let (root, _) = watched(0, || panic!("the rules are broken"));
    let search = AssertUnwindSafe(|| solver(2, &Budget::unlimited()).value(&root));
    assert!(panic::catch_unwind(search).is_err());
}

#[test]
fn the_same_cycle_is_named_at_any_number_of_threads() {
    let mut late_cycles = 0;
    for seed in 0..40 {
        let root = Rules { has_cycles: true, ..Rules::new(seed) }.root();
        let budget = Budget::unlimited();
        let plain = solver(1, &budget).value(&root);
        late_cycles += usize::from(plain.is_err() && budget.progress().positions() > 2500);
        assert!(plain.as_ref().err().is_none_or(|error| error.kind() == ErrorKind::Cycle));
        for threads in THREADS {
            let mut solver = solver(threads, &Budget::unlimited());
            assert!(solver.value(&root) == plain && solver.value(&root) == plain, "seed {seed}");
        }
    }
    assert!(late_cycles >= 3, "only {late_cycles} cycles were met after the threads had started");
}

/// Most moves lead a little way down, and a few near the bottom lead back up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Stairs(u64);

impl Position for Stairs {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        let (step, mut dice) = (self.0, fastrand::Rng::with_seed(2 * self.0 + player as u64));
        let up = (step < 100).then(|| step + dice.u64(..300));
        (0..6).filter_map(move |_| step.checked_sub(dice.u64(1..60))).chain(up).map(Self)
    }
}

impl std::fmt::Display for Stairs {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// Each solver hashes in its own way, and a position this small has a cache in front of the memo.
#[test]
fn hashes_do_not_decide_which_cycle_is_named() {
    let error = || Solver::default().value(&Stairs(200_000)).unwrap_err();
    let first = error();
    assert_eq!(first.kind(), ErrorKind::Cycle);
    (0..10).for_each(|_| assert_eq!(error(), first));
}

/// The root has three options: a long line of play, a cycle, and one that never ends.
#[test]
fn a_cycle_that_a_helper_finds_stops_a_leader_that_would_never_finish() {
    const ROOT: u64 = 1 << 40;
    let rule: Rule = |size, player| match size {
        _ if player == Player::Right => Box::new(std::iter::empty()),
        ROOT => Box::new([300_000, ROOT + 1, ROOT - 1].into_iter()),
        _ if size > ROOT => Box::new([ROOT + 1 + (size - ROOT) % 500_000].into_iter()),
        _ => COUNTDOWN(size, player),
    };
    let errors = THREADS.map(|threads| {
        let budget = Budget::unlimited().with_max_memory(2 << 30);
        solver(threads, &budget).value(&Heap::new(ROOT, rule)).unwrap_err()
    });
    assert!(errors.iter().all(|error| error.kind() == ErrorKind::Cycle && *error == errors[0]));
}

#[test]
fn a_solver_that_is_not_asked_to_share_stays_on_its_thread() -> Result<()> {
    let (root, seen) = watched(0, || {});
    Solver::default().value(&root)?;
    assert_eq!(seen.lock().unwrap().len(), 1);
    Ok(())
}

/// Calls the solver until it finishes, and counts the stops.
fn in_spells(solver: &mut Solver, root: &Layered, kind: ErrorKind) -> (Result<Game>, usize) {
    for stops in 0.. {
        solver.budget().restart();
        match solver.value(root) {
            Err(error) if error.kind() == kind => {}
            result => return (result, stops),
        }
    }
    unreachable!()
}

/// The game cancels the budget at every so many expansions, which it counts.
fn interrupting(rules: Rules, spell: usize, budget: &Budget) -> (Layered, Arc<AtomicUsize>) {
    let (expansions, budget) = (Arc::new(AtomicUsize::new(0)), budget.clone());
    let counted = expansions.clone();
    let on_expansion = Box::new(move || {
        if counted.fetch_add(1, Relaxed) % spell == spell - 1 {
            budget.cancel();
        }
    });
    (Rules { on_expansion, ..rules }.root(), expansions)
}

#[test]
fn a_cancelled_search_goes_on_from_where_it_stopped() {
    for seed in 0..4 {
        let expected = Rules::new(seed).root().by_recursion();
        let (root, needed) = interrupting(Rules::new(seed), usize::MAX, &Budget::unlimited());
        solver(1, &Budget::unlimited()).value(&root).unwrap();
        for (threads, spell) in [(1, 3), (1, 500), (2, 3000), (8, 3000)] {
            let budget = Budget::unlimited();
            let (root, expansions) = interrupting(Rules::new(seed), spell, &budget);
            let mut solver = solver(threads, &budget);
            let (value, stops) = in_spells(&mut solver, &root, ErrorKind::Cancelled);
            assert!(value.is_ok() && stops > 0);
            // Only the expansion that is interrupted is made again.
            assert!(threads > 1 || expansions.load(Relaxed) <= needed.load(Relaxed) + stops);
            assert_knows(&mut solver.with_budget(&Budget::unlimited()), &expected);
        }
    }
}

#[test]
fn stops_change_no_cycle() {
    for seed in 0..12 {
        let rules = || Rules { has_cycles: true, ..Rules::new(seed) };
        let plain = solver(1, &Budget::unlimited()).value(&rules().root());
        for threads in THREADS {
            let budget = Budget::unlimited();
            let (root, _) = interrupting(rules(), 3000, &budget);
            let (result, _) = in_spells(&mut solver(threads, &budget), &root, ErrorKind::Cancelled);
            assert!(result == plain, "seed {seed}");
        }
    }
}

#[test]
fn a_search_that_runs_out_of_time_anywhere_loses_nothing() {
    for seed in 0..4 {
        let root = Rules::new(seed).root();
        let expected = root.by_recursion();
        for threads in THREADS {
            let budget = Budget::unlimited().with_timeout(Duration::from_millis(8));
            let mut solver = solver(threads, &budget);
            assert!(in_spells(&mut solver, &root, ErrorKind::OutOfTime).0.is_ok());
            assert_knows(&mut solver.with_budget(&Budget::unlimited()), &expected);
        }
    }
}

#[test]
fn a_stopped_search_leaves_the_solver_right_for_other_questions() {
    for threads in THREADS {
        let budget = Budget::unlimited();
        let (root, _) = interrupting(Rules::new(1), 3000, &budget);
        let mut solver = solver(threads, &budget);
        assert_eq!(solver.value(&root).unwrap_err().kind(), ErrorKind::Cancelled);
        assert_knows(&mut solver.with_budget(&Budget::unlimited()), &root.by_recursion());
    }
}

#[test]
fn a_solver_that_ran_out_of_memory_can_be_used_again() {
    for threads in THREADS {
        let mut solver = solver(threads, &Budget::unlimited().with_max_memory(8 << 20));
        let endless = Heap::new(u64::MAX, COUNTDOWN);
        assert_eq!(solver.value(&endless).unwrap_err().kind(), ErrorKind::OutOfMemory);
        let mut solver = solver.with_budget(&Budget::unlimited());
        assert_eq!(solver.value(&Heap::new(100_000, COUNTDOWN)), Ok(Game::from(100_000)));
    }
}
