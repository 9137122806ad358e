//! Which squares touch.

use super::board::{Board, Direction};
use super::squares::Squares;

/// Which squares of a board touch, in the sense that a move on one can ever matter to the other.
///
/// The board's components are the regions that links join to the seeds. Every other square is
/// dropped. [`GridRules`](super::GridRules) has an example.
#[derive(Clone, Debug)]
pub struct Links<S> {
    pub(super) seeds: S,
    /// For each line, the squares that touch the next one along it.
    pub(super) joins: [S; 4],
    pub(super) steps: [u32; 4],
    /// The search for links was cut short, so a part may split further.
    pub(super) is_rough: bool,
}

impl<S: Squares> Board<S> {
    /// Links that join nothing yet, and start from these open squares.
    #[inline]
    pub fn links_from(&self, seeds: S) -> Links<S> {
        Links { seeds, joins: Default::default(), steps: self.steps(), is_rough: false }
    }
}

impl<S: Squares> Links<S> {
    /// Joins each square of `from` to each of `to` that is one step from it, in these directions.
    #[must_use]
    #[inline]
    pub fn joining(mut self, from: &S, to: &S, directions: &[Direction]) -> Self {
        for direction in directions {
            let line = direction.line();
            let (first, second) = if direction.is_forward() { (from, to) } else { (to, from) };
            self.joins[line] = self.joins[line].or(&first.and(&second.backward(self.steps[line])));
        }
        self
    }

    /// The seeds, and every square that is joined to one by way of any others.
    #[inline]
    pub fn reached(&self) -> S {
        self.seeds.flood(&self.joins, self.steps)
    }
}
