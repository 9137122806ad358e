//! How a position hands over to a cheaper one, whoever is asking.

use super::{Form, Position};

/// Whatever searches positions, as [`Position::delegate`] sees it. Each method is given a stand-in
/// with the game tree of the position that was asked. The stand-in may delegate in its turn.
///
/// ```
/// use cgt_core::{Game, Player, Position, Visitor};
///
/// /// A heap of Nim.
/// #[derive(Clone, PartialEq, Eq, Hash)]
/// struct Heap(u32);
///
/// impl Position for Heap {
///     fn options(&self, _: Player) -> impl Iterator<Item = Self> {
///         (0..self.0).map(Heap)
///     }
///
///     fn delegate<V: Visitor>(&self, visitor: V) -> Option<V::Output> {
///         Some(visitor.visit(&Game::nimber(self.0)))
///     }
/// }
///
/// impl std::fmt::Display for Heap {
///     fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
///         self.0.fmt(f)
///     }
/// }
///
/// assert_eq!(Heap(1 << 30).value(), Ok(Game::nimber(1 << 30)));
/// ```
pub trait Visitor {
    /// What it finds out, such as a value or an error.
    type Output;

    /// The stand-in is one position.
    fn visit<P: Position>(self, position: &P) -> Self::Output;

    /// The stand-in is a sum, with so many copies of each position. They may be too many to list.
    fn visit_copies<P: Position>(self, terms: impl Iterator<Item = (P, u128)>) -> Self::Output;

    /// The stand-in is a form, which may mix values with positions of several types. A form
    /// delegates to itself, so a visitor takes it apart, or searches it as it is.
    fn visit_form(self, form: &Form) -> Self::Output;
}
