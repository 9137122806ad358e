//! Trees as flat lists, so that no depth of nesting needs recursion.

use std::hash::{Hash, Hasher};

use crate::edge::{Colour, Edge, GROUND};
use crate::graph::{Blocks, Graph};

/// One edge of a [`Forest`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Twig {
    /// How many edges lie between this one and the ground.
    pub(crate) height: usize,
    pub(crate) colour: Colour,
}

/// One word, since hashing a long string takes longer than anything else that a search does with it.
impl Hash for Twig {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_usize(self.height << 2 | self.colour.index());
    }
}

/// Trees that stand on the ground, in preorder: each edge, and then the branches that it carries.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Forest(pub(crate) Vec<Twig>);

impl Forest {
    /// The forest that these blocks make, if each is a bridge. Branches keep the edges' order.
    pub(crate) fn of_blocks(graph: &Graph, blocks: &Blocks) -> Option<Self> {
        let mut heights = vec![0; graph.vertex_count()];
        let twigs = blocks.iter().rev().map(|block| {
            let (colour, top) = graph.as_stem(block)?;
            let height = heights[block.base];
            heights[top?] = height + 1;
            Some(Twig { height, colour })
        });
        twigs.collect::<Option<_>>().map(Self)
    }

    /// The edges, with their upper ends numbered from 1.
    pub(crate) fn edges(&self) -> impl Iterator<Item = Edge> {
        let mut path = vec![GROUND];
        self.0.iter().zip(1..).map(move |(twig, top)| {
            path.truncate(twig.height + 1);
            path.push(top);
            Edge { ends: [path[twig.height], top], colour: twig.colour }
        })
    }

    pub(crate) fn cut(&self, index: usize) -> Self {
        let (below, above) = (&self.0[..index], &self.0[index + 1..]);
        let fallen = above.iter().take_while(|twig| twig.height > self.0[index].height).count();
        Self([below, &above[fallen..]].concat())
    }

    pub(crate) fn trees(&self) -> impl Iterator<Item = &[Twig]> {
        self.0.chunk_by(|_, next| next.height > 0)
    }

    pub(crate) fn is_branched(&self) -> bool {
        self.0.last().is_some_and(|last| last.height + 1 < self.0.len())
    }

    /// The forest with the branches at each vertex in order, which is the same for all forests that
    /// differ only in that order. It takes quadratic time at worst.
    pub(crate) fn sorted(&self) -> Self {
        let mut twigs = self.0.clone();
        // The end, and then the start of each sorted branch whose stem has not been met yet.
        let mut starts = vec![twigs.len()];
        for index in (0..twigs.len()).rev() {
            let height = twigs[index].height;
            let is_carried = |&&start: &&usize| twigs[start].height > height;
            let kept = starts.len() - starts[1..].iter().rev().take_while(is_carried).count();
            sort_branches(&mut twigs, &starts[kept - 1..]);
            starts.truncate(kept);
            starts.push(index);
        }
        sort_branches(&mut twigs, &starts);
        Self(twigs)
    }
}

/// Sorts the runs of twigs between `bounds`, which descend.
fn sort_branches(twigs: &mut [Twig], bounds: &[usize]) {
    if let &[end, _, .., start] = bounds {
        let mut branches: Vec<_> = bounds.windows(2).map(|pair| &twigs[pair[1]..pair[0]]).collect();
        branches.sort_unstable();
        let sorted = branches.concat();
        twigs[start..end].copy_from_slice(&sorted);
    }
}
