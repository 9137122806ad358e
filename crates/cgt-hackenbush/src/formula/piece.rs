//! What is left of a block during its search.

use cgt_core::Game;
use smallvec::{SmallVec, smallvec};

/// Some edges that stand on a root, with loads on their other vertices.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Piece {
    pub(super) root: usize,
    pub(super) edges: EdgeSet,
    /// The vertices whose load is not 0, in order.
    pub(super) loads: Vec<(usize, Game)>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct EdgeSet(SmallVec<[u64; 2]>);

impl EdgeSet {
    /// A set of `edges`, which are below `count`.
    pub(super) fn new(count: usize, edges: impl IntoIterator<Item = usize>) -> Self {
        let mut words: SmallVec<_> = smallvec![0; count.div_ceil(64)];
        edges.into_iter().for_each(|edge| words[edge / 64] |= 1 << (edge % 64));
        Self(words)
    }

    pub(super) fn contains(&self, edge: usize) -> bool {
        self.0[edge / 64] >> (edge % 64) & 1 == 1
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().flat_map(|(index, &word)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            rests
                .take_while(|&rest| rest != 0)
                .map(move |rest| 64 * index + rest.trailing_zeros() as usize)
        })
    }
}
