//! What a game is. Nothing here depends on how it will be searched.

mod bounds;
mod family;
mod form;
mod graph;
mod visitor;

use std::fmt::Display;
use std::hash::Hash;
use std::iter::Empty;

pub use bounds::Bounds;
pub use family::{Family, Followers};
pub use form::Form;
pub(crate) use form::{hold_store, release_memory};
pub use graph::{Cycle, GraphBuilder, Link, MoveGraph, Node};
pub use visitor::Visitor;

use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::player::{Outcome, Player};

/// A position of a short game. Only [`options`](Self::options) is required.
///
/// ```
/// use cgt_core::{Player, Position};
///
/// /// Left takes one token, and Right takes two.
/// #[derive(Clone, PartialEq, Eq, Hash)]
/// struct Heap(u32);
///
/// impl Position for Heap {
///     fn options(&self, player: Player) -> impl Iterator<Item = Self> {
///         let take = if player == Player::Left { 1 } else { 2 };
///         self.0.checked_sub(take).map(Heap).into_iter()
///     }
/// }
///
/// impl std::fmt::Display for Heap {
///     fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
///         self.0.fmt(f)
///     }
/// }
///
/// assert_eq!(Heap(2).value()?.to_string(), "{1|0}");
/// # Ok::<(), cgt_core::Error>(())
/// ```
pub trait Position: Clone + Eq + Hash + Display + Send + Sync + 'static {
    /// The position after each of the player's moves. If there can be very many, make them lazily,
    /// so that a budget can stop the search.
    ///
    /// # Panics
    /// If a move leads past a limit of its ruleset, as one of a rules file can.
    /// [`options_within`](Self::options_within) gives an error instead, and so does every search.
    fn options(&self, player: Player) -> impl Iterator<Item = Self>;

    /// The same options in the same order, with a `None` for each step of work that finds no new
    /// one. Override it where the next option can take long to find, so that a budget can stop that,
    /// or where a move can lead past a limit.
    #[inline]
    fn paced_options(&self, player: Player) -> impl Iterator<Item = Result<Option<Self>>> {
        self.options(player).map(|option| Ok(Some(option)))
    }

    /// The options, and an error for each step between them that fails or finds the budget spent.
    #[inline]
    fn options_within(
        &self,
        player: Player,
        budget: &Budget,
    ) -> impl Iterator<Item = Result<Self>> {
        let checked = |step: Result<_>| step.transpose().or_else(|| budget.check().err().map(Err));
        self.paced_options(player).filter_map(checked)
    }

    /// The independent parts whose sum is this position, or `None` to keep it whole.
    ///
    /// The sum must have the same game tree as the position, not merely the same value, since the
    /// verifier relies on it. A part must not split further.
    #[inline]
    fn components(&self) -> Option<impl Iterator<Item = Self>> {
        None::<Empty<Self>>
    }

    /// A position with the same game tree, such as the least of its mirror images, or `None` to
    /// keep this one. The solver searches only one position of those that share a representative.
    #[inline]
    fn representative(&self) -> Option<Self> {
        None
    }

    /// A position with this game tree but the players' roles changed, such as this one with its
    /// colours swapped, or `None` to keep this one. The solver searches it instead, and negates the
    /// value. It is asked of a representative, and should be one.
    ///
    /// To halve a search, give it for just one of each two positions that are each other's negative.
    #[inline]
    fn negative_representative(&self) -> Option<Self> {
        None
    }

    /// The value by a formula, or by any shortcut that changes the game tree, where one applies.
    /// The verifier does not use it, nor does a search that follows the rules alone.
    ///
    /// # Errors
    /// If the budget runs out.
    #[inline]
    fn closed_form(&self, budget: &Budget) -> Result<Option<Game>> {
        let _ = budget;
        Ok(None)
    }

    /// The options, each with how promising its move looks, or `None` to leave the order to the
    /// solver. The search for who wins tries the highest first, over all the parts of a sum.
    ///
    /// An option may be left out if one that is given is at least as good for the player. So misère
    /// play does not use this.
    #[inline]
    fn promising_options(&self, player: Player) -> Option<impl Iterator<Item = (i32, Self)>> {
        let _ = player;
        None::<Empty<_>>
    }

    /// Bounds on the value that are quick to find. The search for who wins stops wherever the bounds
    /// of a sum's parts decide it. [`Solver::check_hints`](crate::Solver::check_hints) holds them against values.
    #[inline]
    fn bounds(&self) -> Option<Bounds> {
        None
    }

    /// How large the position is, such as its number of squares. The search for who wins gives small
    /// parts their values, and without this it counts their options. Give it only if play always ends.
    #[inline]
    fn size(&self) -> Option<u32> {
        None
    }

    /// Shows the visitor something cheaper to search with the same game tree, such as this position
    /// packed in a word, and gives what the visitor makes of it. `None` has this position searched
    /// as it is. [`Visitor`] has an example.
    ///
    /// It is asked of the root, and then of each new component of a follower. So the small parts of
    /// a large position are searched in the cheaper type, and share its memo.
    #[inline]
    fn delegate<V: Visitor>(&self, visitor: V) -> Option<V::Output> {
        let _ = visitor;
        None
    }

    /// The exact value, with no limit on time or memory. Use a [`Solver`](crate::Solver) to set
    /// limits, or to share work between positions.
    ///
    /// # Errors
    /// If play can repeat a position, or a value is past a [limit](crate::limits).
    fn value(&self) -> Result<Game> {
        crate::Solver::default().value(self)
    }

    /// Who wins, as [`Solver::outcome`](crate::Solver::outcome) finds it with no limits.
    ///
    /// # Errors
    /// As for [`value`](Self::value).
    fn outcome(&self) -> Result<Outcome> {
        crate::Solver::default().outcome(self, Default::default())
    }

    /// The position after a first move with which the player wins, as
    /// [`Solver::winning_move`](crate::Solver::winning_move) finds it with no limits.
    ///
    /// # Errors
    /// As for [`value`](Self::value).
    fn winning_move(&self, player: Player) -> Result<Option<Self>> {
        crate::Solver::default().winning_move(self, player, Default::default())
    }
}

/// A position whose moves are values, so that a claim can name a reply: "the same move, played
/// after the other".
pub trait Play: Position {
    /// What a player chooses, such as a square.
    type Move: Copy;

    /// The player's moves, one for each option.
    fn moves(&self, player: Player) -> impl Iterator<Item = Self::Move>;

    /// The position after a move, or `None` if the player cannot make it here.
    fn play(&self, player: Player, chosen: Self::Move) -> Option<Self>;
}

/// A value is a position too: its canonical form.
impl Position for Game {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        Game::options(self, player)
    }

    fn delegate<V: Visitor>(&self, visitor: V) -> Option<V::Output> {
        Some(visitor.visit_form(&self.clone().into()))
    }
}

/// The [`options`](Position::options) among [`paced_options`](Position::paced_options).
///
/// # Panics
/// If a step fails.
#[inline]
pub fn unpaced<T>(steps: impl Iterator<Item = Result<Option<T>>>) -> impl Iterator<Item = T> {
    steps.filter_map(|step| step.unwrap_or_else(|error| panic!("{error}")))
}

#[inline(always)]
pub(crate) fn for_each_component<P: Position>(
    position: P,
    mut visit: impl FnMut(P) -> Result<()>,
) -> Result<()> {
    if let Some(mut components) = position.components() {
        return components.try_for_each(visit);
    }
    visit(position)
}
