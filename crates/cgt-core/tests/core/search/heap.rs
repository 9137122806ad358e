//! A game on one heap whose rules are given as a function, for tests that need a particular game.

use std::fmt;
use std::hash::{Hash, Hasher};

use cgt_core::{Budget, Family, Game, Play, Player, Position, Result};

/// The heaps that a player can leave.
pub(crate) type Rule = fn(u64, Player) -> Box<dyn Iterator<Item = u64>>;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Heap {
    pub(crate) size: u64,
    rule: Rule,
    formula: Option<fn(u64) -> Game>,
}

impl Heap {
    pub(crate) fn new(size: u64, rule: Rule) -> Self {
        Self { size, rule, formula: None }
    }

    pub(crate) fn with_formula(self, formula: fn(u64) -> Game) -> Self {
        Self { formula: Some(formula), ..self }
    }
}

/// Left alone can move, by taking one token. A heap is worth its size.
pub(crate) const COUNTDOWN: Rule =
    |size, player| Box::new(size.checked_sub(1).filter(|_| player == Player::Left).into_iter());

/// Either player leaves any smaller heap.
pub(crate) const NIM: Rule = |size, _| Box::new(0..size);

/// A Hackenbush string whose edges alternate, with Left's lowest.
pub(crate) const ZIGZAG: Rule = |size, player| Box::new((player as u64..size).step_by(2));

impl PartialEq for Heap {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size
    }
}

impl Eq for Heap {}

impl Hash for Heap {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.size.hash(state);
    }
}

impl fmt::Display for Heap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.size)
    }
}

impl Position for Heap {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.moves(player).map(|size| Self { size, ..*self })
    }

    fn closed_form(&self, _: &Budget) -> Result<Option<Game>> {
        Ok(self.formula.map(|formula| formula(self.size)))
    }
}

impl Play for Heap {
    type Move = u64;

    fn moves(&self, player: Player) -> impl Iterator<Item = u64> {
        (self.rule)(self.size, player)
    }

    fn play(&self, player: Player, size: u64) -> Option<Self> {
        self.options(player).find(|option| option.size == size)
    }
}

/// All heaps up to this one.
pub(crate) struct UpTo(pub(crate) Heap);

impl Family for UpTo {
    type Position = Heap;

    fn count(&self) -> usize {
        self.index(&self.0) + 1
    }

    fn position(&self, index: usize) -> Heap {
        Heap { size: index as u64, ..self.0 }
    }

    fn index(&self, heap: &Heap) -> usize {
        heap.size.try_into().unwrap_or(usize::MAX)
    }
}
