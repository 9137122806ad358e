//! A row as a picture, and its moves on that.

use ahash::AHashMap;
use cgt_core::kit::Long;
use cgt_core::picture::{Cell, Draw, Gesture, Picture, Place, Sign};
use cgt_core::{Player, Result};

use super::RowPosition;
use super::matcher::Matches;

/// A move is made by at most this many clicks. Any choice that is left is offered as a list.
const MOST_POINTED: usize = 2;

/// Later matches of a line get no gesture. Very many can give one option.
const MOST_MATCHES: usize = 100_000;

/// `L` and `R` are drawn as the players' pieces, `.` as an empty square, and the rest as written.
impl Draw for RowPosition {
    fn picture(&self) -> Result<Picture> {
        let drawn = |cell: u8| match self.rules.file.symbols[usize::from(cell)] {
            b'L' => Cell::Piece(Player::Left),
            b'R' => Cell::Piece(Player::Right),
            b'.' => Cell::Empty,
            symbol => Cell::Label(symbol.into()),
        };
        let strip = |part: &[u8]| Picture::board([part.iter().copied().map(drawn)]);
        if let Some(only) = self.parts().next().filter(|part| self.is_all(part)) {
            return strip(only);
        }
        let parts = self.parts().map(|part| Ok((Sign::Plus, strip(part)?)));
        Picture::sum(parts.collect::<Result<Vec<_>>>()?)
    }

    /// A move is made at the cells that its line names, or at an empty one if it names no other.
    fn gestures(&self, player: Player, options: &[Self]) -> Vec<Gesture> {
        let numbers: AHashMap<&Long, usize> = options.iter().map(|it| &it.row).zip(0..).collect();
        let mut gestures = Vec::new();
        for (place, part) in self.parts().enumerate() {
            let symbol = |column: usize| self.rules.file.symbols[usize::from(part[column])];
            for (_, pattern) in &self.rules.patterns[player] {
                let mut matches = Matches::new(pattern, part);
                for _ in 0..MOST_MATCHES {
                    let Some(found) = matches.next() else { break };
                    let Some(&option) =
                        found.and_then(|it| numbers.get(&self.with_part(place, part, it)))
                    else {
                        continue;
                    };
                    let named = matches
                        .singles()
                        .filter(|(at, cells)| cells.iter().count() == 1 && symbol(*at) != b'.');
                    let mut columns = Vec::from_iter(named.map(|it| it.0));
                    columns.sort_by_key(|&column| symbol(column) != player.pick(b'L', b'R'));
                    columns.truncate(MOST_POINTED);
                    if columns.is_empty() {
                        columns.push(matches.singles().next().map_or(0, |it| it.0));
                    }
                    let gesture =
                        Gesture::new(option, columns.into_iter().map(|it| Place::Cell(0, it)));
                    gestures.extend(gesture.in_part(place).both_ways());
                }
            }
        }
        gestures
    }
}
