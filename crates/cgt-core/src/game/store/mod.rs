//! The forms behind every [`Game`](super::Game): of any size, and shared by the whole process.

mod cache;
mod shape;

use std::borrow::Cow;
use std::ops::Bound;

use self::cache::{NEGATIVES, ORDER, SUMS, cached};
use self::shape::Node;
pub(super) use self::shape::Stored;
use super::algebra::{Forms, Number, Options, Value};
use super::up_star::UpStar;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::intern::{Interned, Store};
use crate::number::Dyadic;
use crate::player::Player;

/// Holds canonical forms only, so a node that is found here needs no simplifying.
static NODES: Store<Node> = Store::new();

/// Work on stored forms, within a budget.
pub(super) struct InStore<'a>(pub(super) &'a Budget);

impl Forms<Stored> for InStore<'_> {
    type Error = Error;

    #[inline]
    fn budget(&self) -> &Budget {
        self.0
    }

    #[inline]
    fn inline(&self, up_star: UpStar) -> Result<Stored> {
        Ok(Stored::UpStar(up_star))
    }

    fn node(&self, options: Options<'_, Stored>, spread: Dyadic) -> Result<Stored> {
        Ok(Stored::Node(NODES.intern(Node::new(options, spread))))
    }

    fn simplified(
        &self,
        options: Options<'_, Stored>,
        spread: Dyadic,
        simplify: impl FnOnce(Stored) -> Result<Stored>,
    ) -> Result<Stored> {
        let node = Node::new(options, spread);
        match NODES.find(&node) {
            Some(known) => Ok(Stored::Node(known)),
            None => simplify(Stored::Node(Interned::unique(node))),
        }
    }

    #[inline]
    fn options<'a>(
        &'a self,
        shape: &'a Stored,
        player: Player,
    ) -> impl Iterator<Item = Cow<'a, Value<Stored>>>
    where
        Stored: 'a,
    {
        shape.options(player)
    }

    #[inline]
    fn leads(
        &self,
        high: &Stored,
        lead: &Dyadic,
        low: &Stored,
        play: impl FnOnce() -> Result<bool>,
    ) -> Result<bool> {
        cached(&ORDER, (high.key(), low.key(), lead.clone()), self.0, play)
    }

    #[inline]
    fn sum(
        &self,
        a: &Stored,
        b: &Stored,
        add: impl FnOnce() -> Result<Value<Stored>>,
    ) -> Result<Value<Stored>> {
        cached(&SUMS, (a.key().min(b.key()), a.key().max(b.key())), self.0, add)
    }

    #[inline]
    fn negative(&self, node: &Stored, negate: impl FnOnce() -> Result<Stored>) -> Result<Stored> {
        cached(&NEGATIVES, node.key(), self.0, negate)
    }
}

impl Number for Dyadic {
    const ZERO: Self = Self::ZERO;

    #[inline]
    fn plus(&self, other: &Self) -> Self {
        self + other
    }

    #[inline]
    fn minus(&self, other: &Self) -> Self {
        self - other
    }

    fn half(&self) -> Self {
        self.halved(1)
    }

    fn simplest_in(low: Bound<&Self>, high: Bound<&Self>) -> Option<Self> {
        Self::simplest_in(low, high)
    }
}

pub(crate) fn hold_store() -> impl Sized {
    NODES.hold()
}

/// Empties the caches of this thread and of the pool's, and frees every form that nothing refers to.
pub(crate) fn release_memory() {
    cache::clear();
    NODES.sweep();
}
