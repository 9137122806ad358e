//! What Hackenbush needs of a [`Forest`].

use cgt_core::kit::{Forest, Twig};

use crate::graph::{Blocks, Graph};

/// The forest that these blocks make, if each is a bridge. Branches keep the edges' order.
pub(crate) fn of_blocks(graph: &Graph, blocks: &Blocks) -> Option<Forest> {
    let mut heights = vec![0; graph.vertex_count()];
    let twigs = blocks.iter().rev().map(|block| {
        let (colour, top) = graph.as_stem(block)?;
        let height = heights[block.base];
        heights[top?] = height + 1;
        Some(Twig { height, owner: colour.owner() })
    });
    twigs.collect::<Option<Vec<_>>>().map(Forest::from)
}

pub(crate) fn trees(forest: &Forest) -> impl Iterator<Item = &[Twig]> {
    forest.twigs().chunk_by(|_, next| next.height > 0)
}

pub(crate) fn is_branched(forest: &Forest) -> bool {
    forest.twigs().last().is_some_and(|last| last.height + 1 < forest.twigs().len())
}

/// The forest with the branches at each vertex in order, which is the same for all forests that
/// differ only in that order. It takes quadratic time at worst.
pub(crate) fn sorted(forest: &Forest) -> Forest {
    let mut twigs = forest.twigs().to_vec();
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
    twigs.into()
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
