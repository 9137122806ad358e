//! Every position within so many columns and rows, numbered in base 3.

use cgt_core::ruleset::Domain;
use cgt_core::{Budget, Error, Family, Player, Result};

use super::{BoardGame, BoardPosition, Stone};

/// The positions on so many cells can be numbered in 32 bits.
const MOST_CELLS: usize = 20;

pub(super) fn domain(game: &BoardGame) -> Domain {
    let (default_size, game) =
        (if game.syntax().coordinates.len() == 1 { 8 } else { 3 }, game.clone());
    let family = move |size, budget: &Budget| Boards::new(&game, size, budget);
    Domain::builder("boards", "all within N columns and N rows", default_size, family).into()
}

struct Boards {
    game: BoardGame,
    /// Each cell's column and row, and what a digit counts for there.
    cells: Vec<((u32, u32), usize)>,
    count: usize,
}

impl Boards {
    fn new(game: &BoardGame, size: usize, budget: &Budget) -> Result<Self> {
        let (mut cells, mut count) = (Vec::new(), 1);
        for place in game.places_within(size.try_into().unwrap_or(u32::MAX)) {
            budget.check()?;
            if !game.0.is_cell(place) {
                continue;
            }
            if cells.len() == MOST_CELLS {
                let what = format_args!("the number of cells within the size {size}");
                return Err(Error::limit(what, MOST_CELLS));
            }
            cells.push((place, count));
            count *= 3;
        }
        Ok(Self { game: game.clone(), cells, count })
    }
}

impl Family for Boards {
    type Position = BoardPosition;

    fn count(&self) -> usize {
        self.count
    }

    fn position(&self, index: usize) -> BoardPosition {
        self.game.with_stones(self.cells.iter().filter_map(|&(place, unit)| {
            [None, Some(Player::Left), Some(Player::Right)][index / unit % 3]
                .map(|owner| Stone::new(place, owner))
        }))
    }

    fn index(&self, position: &BoardPosition) -> usize {
        let mut cells = self.cells.iter();
        let digits = position.stones.iter().map(|stone| {
            cells.find(|cell| cell.0 == stone.place()).map(|cell| cell.1 * stone.owner.pick(1, 2))
        });
        digits.sum::<Option<usize>>().unwrap_or(usize::MAX)
    }

    fn is_member_at(&self, _: usize, _: &BoardPosition) -> bool {
        true
    }
}
