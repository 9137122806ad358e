//! Order, sums and canonical forms, written once for both ways of holding a value.

mod canonical;
mod dominance;
mod order;
mod sum;

use std::borrow::Cow;
use std::hash::Hash;
use std::ops::{Bound, Neg};

pub(super) use self::canonical::canonical;
pub(super) use self::dominance::keep_undominated;
pub(super) use self::order::as_good_for;
pub(super) use self::sum::{add, negate};
use super::up_star::UpStar;
use crate::budget::Budget;
use crate::error::Error;
use crate::player::{ByPlayer, Player};

/// A dyadic rational. Every operation is exact.
pub(super) trait Number: Clone + Ord + Hash + Neg<Output = Self> {
    const ZERO: Self;

    fn plus(&self, other: &Self) -> Self;
    fn minus(&self, other: &Self) -> Self;
    fn half(&self) -> Self;
    fn simplest_in(low: Bound<&Self>, high: Bound<&Self>) -> Option<Self>;
}

/// What is left of a game once its centre is taken away: ups plus a nimber, or a node that lists
/// its options. Two canonical shapes are `==` just when they are equal as games.
pub(super) trait Shape: Clone + Eq + Hash {
    type Number: Number;

    const ZERO: Self;

    /// `None` for a node.
    fn up_star(&self) -> Option<UpStar>;

    /// The Left stop, which is minus the Right stop.
    fn spread(&self) -> &Self::Number;
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Value<S: Shape> {
    /// Midway between the stops.
    pub(super) number: S::Number,
    pub(super) shape: S,
}

impl<S: Shape> Value<S> {
    pub(super) const ZERO: Self = Self { number: Number::ZERO, shape: S::ZERO };

    #[inline]
    pub(super) fn centred(shape: S) -> Self {
        Self { number: Number::ZERO, shape }
    }

    #[inline]
    pub(super) fn plus_number(&self, number: &S::Number) -> Self {
        Self { number: self.number.plus(number), shape: self.shape.clone() }
    }

    #[inline]
    pub(super) fn stop(&self, player: Player) -> S::Number {
        self.number.plus(&player.signed(self.shape.spread().clone()))
    }
}

/// Where nodes are kept, with what has been worked out about them.
///
/// A method that takes a closure gives the answer that it remembers, or else the closure's.
pub(super) trait Forms<S: Shape> {
    type Error: From<Error>;

    fn budget(&self) -> &Budget;

    fn inline(&self, up_star: UpStar) -> Result<S, Self::Error>;

    /// The node with these options, which are canonical. The lists are left in any state.
    fn node(&self, options: Options<'_, S>, spread: S::Number) -> Result<S, Self::Error>;

    /// The canonical shape of a node that may have reversible options. `simplify` is given it as a
    /// draft, which can be compared but is never a value.
    fn simplified(
        &self,
        options: Options<'_, S>,
        spread: S::Number,
        simplify: impl FnOnce(S) -> Result<S, Self::Error>,
    ) -> Result<S, Self::Error>;

    fn options<'a>(
        &'a self,
        shape: &'a S,
        player: Player,
    ) -> impl Iterator<Item = Cow<'a, Value<S>>>
    where
        S: 'a;

    /// Whether `high + lead >= low`, where `lead` is from 0 to the sum of the spreads.
    fn leads(
        &self,
        high: &S,
        lead: &S::Number,
        low: &S,
        play: impl FnOnce() -> Result<bool, Error>,
    ) -> Result<bool, Error>;

    /// A hint that [`leads`](Self::leads) will soon be asked this.
    #[inline]
    fn expect(&self, high: &S, lead: &S::Number, low: &S) {
        let _ = (high, lead, low);
    }

    fn sum(
        &self,
        a: &S,
        b: &S,
        add: impl FnOnce() -> Result<Value<S>, Self::Error>,
    ) -> Result<Value<S>, Self::Error>;

    fn negative(
        &self,
        node: &S,
        negate: impl FnOnce() -> Result<S, Self::Error>,
    ) -> Result<S, Self::Error>;
}

pub(super) type Options<'a, S> = ByPlayer<&'a mut [Value<S>]>;

pub(super) fn borrowed<S: Shape>(lists: &mut ByPlayer<Vec<Value<S>>>) -> Options<'_, S> {
    ByPlayer { left: &mut lists.left, right: &mut lists.right }
}
