//! Handing followers over to a cheaper type.

use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use cgt_core::{ErrorKind, Game, Player, Position, Solver, Visitor};

/// A Nim heap. `LARGE` and `SMALL` ones hand over to each other at 10.
/// With `LOOPS`, 0 can move to 50.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Heap<const KIND: u8, const LOOPS: bool = false>(u32);

const LARGE: u8 = 0;
const SMALL: u8 = 1;
/// It hands an odd heap over to the next even heap of its own type, and an odd number of heaps of 1.
const SELF_SERVING: u8 = 2;

static SMALL_EXPANSIONS: AtomicUsize = AtomicUsize::new(0);

impl<const KIND: u8, const LOOPS: bool> Position for Heap<KIND, LOOPS> {
    fn options(&self, _: Player) -> impl Iterator<Item = Self> {
        SMALL_EXPANSIONS.fetch_add(usize::from(KIND == SMALL && !LOOPS), Relaxed);
        (0..self.0).chain((LOOPS && self.0 == 0).then_some(50)).map(Self)
    }

    fn delegate<V: Visitor>(&self, visitor: V) -> Option<V::Output> {
        match KIND {
            LARGE if self.0 < 10 => Some(visitor.visit(&Heap::<SMALL, LOOPS>(self.0))),
            SMALL if self.0 >= 10 => Some(visitor.visit(&Heap::<LARGE, LOOPS>(self.0))),
            SELF_SERVING if self.0 % 2 == 1 && self.0 > 1 => {
                Some(visitor.visit_copies([(Self(self.0 - 1), 1), (Self(1), 7)].into_iter()))
            }
            _ => None,
        }
    }
}

impl<const KIND: u8, const LOOPS: bool> fmt::Display for Heap<KIND, LOOPS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[test]
fn followers_are_handed_over_and_share_one_memo() {
    let mut solver = Solver::default();
    assert_eq!(solver.value(&Heap::<LARGE>(30)), Ok(Game::nimber(30)));
    assert_eq!(solver.value(&Heap::<SMALL>(9)), Ok(Game::nimber(9)));
    assert_eq!(SMALL_EXPANSIONS.load(Relaxed), 2 * 10);
}

#[test]
fn a_delegate_may_use_its_own_type() {
    assert_eq!(Heap::<SELF_SERVING>(201).value(), Ok(Game::nimber(201)));
}

#[test]
fn a_cycle_through_delegates_is_found_and_leaves_the_solver_usable() {
    let mut solver = Solver::default();
    for _ in 0..2 {
        assert_eq!(solver.value(&Heap::<LARGE, true>(30)).unwrap_err().kind(), ErrorKind::Cycle);
        let own = solver.value(&Heap::<SELF_SERVING, true>(30));
        assert_eq!(own.unwrap_err().kind(), ErrorKind::Cycle);
    }
}
