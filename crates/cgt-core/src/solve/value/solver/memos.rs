//! A memo for each type of position, and one thread's search of each.

use std::any::{Any, TypeId};
use std::sync::{Arc, Mutex, PoisonError};

use ahash::AHashMap;

use super::Solver;
use super::visitor::Valuer;
use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::position::Position;
use crate::solve::value::engine::{Engine, Memo};
use crate::solve::value::hashed::Hashed;
use crate::solve::value::pool::Pool;
use crate::solve::value::terms::Terms;

/// What a solver shares with its helpers.
#[derive(Default)]
pub(super) struct Memos {
    pool: Arc<Pool>,
    by_kind: Mutex<AHashMap<Kind, Arc<dyn Positions>>>,
}

pub(super) type NewMemo = fn(Arc<Pool>) -> Arc<dyn Positions>;

impl Memos {
    pub(super) fn get(&self, kind: Kind, new: NewMemo) -> Arc<dyn Positions> {
        let mut by_kind = self.by_kind.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(by_kind.entry(kind).or_insert_with(|| new(Arc::clone(&self.pool))))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Kind {
    pub(super) positions: TypeId,
    /// A delegate has led back to a type that is being searched. This second search delegates no
    /// followers, so the nesting ends here, and it sees the whole of any cycle.
    pub(super) is_nested: bool,
}

/// A [`Hashed`] memo of any type. Through it, all else is compiled once.
pub(super) trait Positions: Memo + Any {
    /// The value of a position by its delegate or its closed form.
    fn shortcut(&self, place: usize, kind: Kind, solver: &mut Solver) -> Result<Option<Game>>;
}

impl<P: Position> Positions for Hashed<P> {
    fn shortcut(&self, place: usize, kind: Kind, solver: &mut Solver) -> Result<Option<Game>> {
        let position = self.position(place);
        let delegated = if kind.is_nested { None } else { position.delegate(Valuer(solver)) };
        match delegated {
            None if solver.closed_forms => position.closed_form(&solver.budget),
            value => value.transpose(),
        }
    }
}

pub(super) struct Search {
    pub(super) kind: Kind,
    pub(super) memo: Arc<dyn Positions>,
    pub(super) engine: Engine,
    /// The components of the position that was asked for.
    pub(super) root: Terms,
}

impl Search {
    pub(super) fn new(kind: Kind, memo: Arc<dyn Positions>, engine: Engine) -> Self {
        Self { kind, memo, engine, root: Terms::default() }
    }

    /// Finds the components of the position that is asked for, whose type is that of the memo.
    pub(super) fn list_root<P: Position>(&mut self, root: P, budget: &Budget) -> Result<()> {
        let memo: &dyn Any = &*self.memo;
        let memo: &Hashed<P> = memo.downcast_ref().expect("a memo is kept under its own type");
        memo.add_sum(root, &mut self.root, budget)
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.engine.abandon(&*self.memo);
    }
}
