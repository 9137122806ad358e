//! A board as a picture, and its moves on that.

use super::board::{Board, Square};
use super::position::GridPosition;
use super::rules::{GridRules, Pointing};
use super::squares::{Bits, Squares};
use crate::error::Result;
use crate::picture::{Cell, Draw, Gesture, Picture, Place};
use crate::player::Player;

/// A square's row and column, and what is on it before a move and after.
type Change = ((usize, usize), Square, Square);

impl Board {
    pub(in crate::kit) fn picture(&self, piece: fn(Player) -> Cell) -> Result<Picture> {
        let cell = move |row, column| match self.get(row, column) {
            Square::Blocked => Cell::Blocked,
            square => square.owner().map_or(Cell::Empty, piece),
        };
        Picture::board((0..self.rows).map(|row| (0..self.columns).map(move |at| cell(row, at))))
    }

    /// In reading order.
    fn changes(&self, after: &Self) -> Vec<Change> {
        let [left, right] = [0, 1].map(|plane| self.planes[plane].xor(&after.planes[plane]));
        let change = |(row, column, before)| {
            ((row as usize, column as usize), before, after.get(row, column))
        };
        left.or(&right).places().map(|place| change(self.square_at(place))).collect()
    }
}

impl<Rules: GridRules> Draw for GridPosition<Rules> {
    fn picture(&self) -> Result<Picture> {
        self.board().picture(Rules::drawn)
    }

    fn picture_after(&self, earlier: &[&Self]) -> Result<Picture> {
        let (Pointing::Domino, Some(first)) = (Rules::POINTING, earlier.first()) else {
            return self.picture();
        };
        let mut picture = first.picture()?;
        for (before, after) in earlier.iter().zip(earlier[1..].iter().chain([&self])) {
            match before.board().changes(after.board())[..] {
                [] => {}
                [(one, ..), (other, ..)] => {
                    let owner = if one.1 == other.1 { Player::Left } else { Player::Right };
                    picture.lay_domino([one, other], owner);
                }
                _ => return self.picture(),
            }
        }
        Ok(picture)
    }

    fn gestures(&self, player: Player, options: &[Self]) -> Vec<Gesture> {
        let (own, mut gestures) = (Square::piece(player), Vec::new());
        for (option, after) in options.iter().enumerate() {
            let changes = self.board().changes(after.board());
            let places = |is_wanted: &dyn Fn(Square, Square) -> bool| {
                let wanted = changes.iter().filter(|it| is_wanted(it.1, it.2));
                Vec::from_iter(wanted.map(|&((row, column), ..)| Place::Cell(row, column)))
            };
            let blocked = places(&|_, after| after == Square::Blocked);
            match Rules::POINTING {
                Pointing::Domino => gestures.extend(Gesture::new(option, blocked).both_ways()),
                Pointing::Lifted => {
                    gestures.push(Gesture::new(option, places(&|_, after| after == Square::Free)))
                }
                Pointing::Path => {
                    let (from, to) =
                        (places(&|before, _| before == own), places(&|_, after| after == own));
                    gestures.push(Gesture::new(option, [from, to, blocked].concat()));
                }
            }
        }
        gestures
    }
}
