//! A row of dominoes: its moves, its notation and its picture.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

use cgt_core::kit::Reader;
use cgt_core::picture::{Draw, Gesture, Picture, Place};
use cgt_core::{Budget, Error, Game, Player, Position, Result};

use crate::formula::{self, Domino};

/// How many dominoes at each end of a row go into its hash.
const HASHED: usize = 16;

/// A row of dominoes, of any length. It can be collected from each one's Left and Right face.
///
/// ```
/// use cgt_shave::{Position, Shave};
///
/// let row = Shave::from_iter([(1, 2), (2, 1)]);
/// assert_eq!(row.to_string(), "1:2,2:1");
/// assert_eq!(row.value()?.to_string(), "1/2");
/// # Ok::<(), cgt_shave::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Shave {
    /// Every follower is a start of this row, so they all share it and a move copies nothing.
    whole: Arc<[Domino]>,
    len: usize,
}

impl Shave {
    /// Left's face and Right's face of each domino, in order.
    pub fn dominoes(&self) -> &[(u64, u64)] {
        &self.whole[..self.len]
    }
}

impl Position for Shave {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        let mut smallest = u64::MAX;
        self.dominoes().iter().enumerate().rev().filter_map(move |(len, &(left, right))| {
            smallest = smallest.min(left).min(right);
            let own = player.pick(left, right);
            (own == smallest).then(|| Self { whole: Arc::clone(&self.whole), len })
        })
    }

    fn closed_form(&self, budget: &Budget) -> Result<Option<Game>> {
        Ok(formula::value(self.dominoes(), budget)?.map(Game::from))
    }
}

impl FromIterator<(u64, u64)> for Shave {
    fn from_iter<I: IntoIterator<Item = (u64, u64)>>(dominoes: I) -> Self {
        let whole: Arc<[Domino]> = dominoes.into_iter().collect();
        Self { len: whole.len(), whole }
    }
}

impl PartialEq for Shave {
    fn eq(&self, other: &Self) -> bool {
        self.len == other.len
            && (Arc::ptr_eq(&self.whole, &other.whole) || self.dominoes() == other.dominoes())
    }
}

impl Eq for Shave {}

/// Takes constant time. The length alone tells the followers of one row apart.
impl Hash for Shave {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let (start, rest) = self.dominoes().split_at(self.len.min(HASHED));
        (self.len, start, &rest[rest.len().saturating_sub(HASHED)..]).hash(state);
    }
}

impl FromStr for Shave {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut reader = Reader::new(text);
        let mut dominoes = Vec::new();
        while reader.peek().is_some() {
            if !dominoes.is_empty() {
                reader.expect(",", "`,` between dominoes")?;
            }
            let left = reader.number("Left's face")?;
            reader.expect(":", "`:` between a domino's faces")?;
            dominoes.push((left, reader.number("Right's face")?));
        }
        reader.check_room_for(&dominoes)?;
        Ok(Self::from_iter(dominoes))
    }
}

impl fmt::Display for Shave {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.dominoes().iter().enumerate().try_for_each(|(place, (left, right))| {
            write!(f, "{}{left}:{right}", if place == 0 { "" } else { "," })
        })
    }
}

impl fmt::Debug for Shave {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Shave").field(&self.dominoes()).finish()
    }
}

impl Draw for Shave {
    fn picture(&self) -> Result<Picture> {
        Picture::dominoes(self.dominoes().iter().copied())
    }

    fn gestures(&self, _: Player, options: &[Self]) -> Vec<Gesture> {
        options
            .iter()
            .enumerate()
            .map(|(option, rest)| Gesture::new(option, [Place::Cell(0, rest.len)]))
            .collect()
    }
}
