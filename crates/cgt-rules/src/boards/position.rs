//! Some cells of a board, each with its owner.

use cgt_core::{Player, Position, Result};
use smallvec::SmallVec;

use super::{BoardGame, Compiled};
use crate::handle::{Handle, Latest};
use crate::position::unlined;

thread_local! {
    static LATEST: Latest<Compiled> = const { Latest::new(None) };
}

/// A cell that is still there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stone {
    pub(super) row: u32,
    pub(super) column: u32,
    pub(super) owner: Player,
}

impl Stone {
    /// The owner's cell in this column and row, which count from 0 at the lower left.
    pub fn new((column, row): (u32, u32), owner: Player) -> Self {
        Self { row, column, owner }
    }

    pub(super) fn place(self) -> (u32, u32) {
        (self.column, self.row)
    }
}

/// A finite set of cells, under the [`BoardGame`] that made it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct BoardPosition {
    /// In order.
    pub(super) stones: SmallVec<[Stone; 8]>,
    pub(super) rules: Handle<Compiled>,
}

impl Compiled {
    pub(super) fn is_cell(&self, (column, row): (u32, u32)) -> bool {
        (row == 0 || self.file.coordinates.len() == 2)
            && self.file.guard.holds(&[column.into(), row.into()])
    }

    fn removes(&self, taken: Stone, other: Stone) -> bool {
        let point = match self.file.coordinates.len() {
            1 => [taken.column, other.column, 0, 0],
            _ => [taken.column, taken.row, other.column, other.row],
        };
        taken == other || self.file.removes.holds(&point.map(i128::from))
    }
}

impl BoardGame {
    /// The position with these cells, unless one is not on the board or is given twice.
    pub fn of_stones(&self, stones: impl IntoIterator<Item = Stone>) -> Option<BoardPosition> {
        let position = self.with_stones(stones);
        let are_cells = position.stones.iter().all(|stone| self.0.is_cell(stone.place()));
        let are_apart = position.stones.windows(2).all(|two| two[0].place() != two[1].place());
        (are_cells && are_apart).then_some(position)
    }

    pub(super) fn with_stones(&self, stones: impl IntoIterator<Item = Stone>) -> BoardPosition {
        let mut stones: SmallVec<_> = stones.into_iter().collect();
        stones.sort_unstable();
        BoardPosition { stones, rules: Handle::new(&self.0, &LATEST) }
    }

    /// The column and row of each cell within so many columns and rows, from the lower left.
    pub fn cells_within(&self, size: u32) -> impl Iterator<Item = (u32, u32)> {
        self.places_within(size).filter(|&place| self.0.is_cell(place))
    }

    pub(super) fn places_within(&self, size: u32) -> impl Iterator<Item = (u32, u32)> {
        let rows = if self.syntax().coordinates.len() == 1 { 1 } else { size };
        (0..rows).flat_map(move |row| (0..size).map(move |column| (column, row)))
    }
}

impl BoardPosition {
    /// The cells that stay when this one is taken.
    pub(super) fn after(&self, taken: Stone) -> impl Iterator<Item = Stone> {
        self.stones.iter().copied().filter(move |&it| !self.rules.removes(taken, it))
    }

    /// Each new option with its line, and `None` for one that an earlier cell gave.
    pub(crate) fn steps(
        &self,
        player: Player,
    ) -> impl Iterator<Item = Result<Option<(usize, Self)>>> {
        let rules = Handle::new(&self.rules, &LATEST);
        let own = move || self.stones.iter().copied().filter(move |stone| stone.owner == player);
        let after = move |taken| self.after(taken);
        own().map(move |taken| {
            // Two cells give one option only if each removes the other.
            let is_twin = |earlier| {
                rules.removes(taken, earlier)
                    && rules.removes(earlier, taken)
                    && after(earlier).eq(after(taken))
            };
            let is_new = !own().take_while(|&earlier| earlier != taken).any(is_twin);
            let option = || Self { stones: after(taken).collect(), rules: rules.clone() };
            Ok(is_new.then(|| (rules.file.line, option())))
        })
    }
}

impl Position for BoardPosition {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        cgt_core::kit::unpaced(self.paced_options(player))
    }

    fn paced_options(&self, player: Player) -> impl Iterator<Item = Result<Option<Self>>> {
        unlined(self.steps(player))
    }
}
