//! Edges and their colours.

use cgt_core::Player;

/// The vertex that everything must be joined to.
pub(crate) const GROUND: usize = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Colour {
    Owned(Player),
    Green,
}

impl Colour {
    pub(crate) fn of(owner: Option<Player>) -> Self {
        owner.map_or(Self::Green, Self::Owned)
    }

    pub(crate) fn owner(self) -> Option<Player> {
        match self {
            Self::Owned(player) => Some(player),
            Self::Green => None,
        }
    }

    /// 0, 1 or 2.
    pub(crate) fn index(self) -> usize {
        self.owner().map_or(2, |owner| owner as usize)
    }

    pub(crate) fn is_open_to(self, player: Player) -> bool {
        self != Self::Owned(player.opponent())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Edge {
    pub(crate) ends: [usize; 2],
    pub(crate) colour: Colour,
}

impl Edge {
    pub(crate) fn new((from, to, owner): (usize, usize, Option<Player>)) -> Self {
        Self { ends: [from, to], colour: Colour::of(owner) }
    }

    /// The end that is not `end`, unless this is a loop.
    pub(crate) fn across(self, end: usize) -> usize {
        self.ends[usize::from(self.ends[0] == end)]
    }

    pub(crate) fn is_loop(self) -> bool {
        self.ends[0] == self.ends[1]
    }
}
