//! A graph that can be walked, and taken apart into blocks.

use std::cell::OnceCell;
use std::ops::Range;

use ahash::RandomState;
use cgt_core::{Budget, Result};
use indexmap::IndexSet;
use smallvec::{SmallVec, smallvec};

use crate::edge::{Colour, Edge, GROUND};

/// The most that a graph, its blocks and the search for them take for each edge, as measured.
const BYTES_PER_EDGE: usize = 240;

/// A list that needs no allocation for a graph that is small enough to search.
pub(crate) type List<T> = SmallVec<[T; 48]>;

/// Edges in a fixed order, with their vertices numbered afresh from 0, which is the root.
pub(crate) struct Graph {
    edges: Vec<Edge>,
    /// The number that each vertex came with.
    names: IndexSet<usize, RandomState>,
    /// The edges at each vertex in turn, the last edge first. A loop is listed once.
    incident: Vec<usize>,
    starts: Vec<usize>,
}

/// A graph's blocks: its bridges, its loops, and the largest parts that no one vertex separates.
///
/// Each block comes right after everything that stands on it.
#[derive(Default)]
pub(crate) struct Blocks {
    edges: List<usize>,
    spans: List<(usize, Range<usize>)>,
}

#[derive(Clone, Copy)]
pub(crate) struct Block<'a> {
    /// The vertex that the block hangs from.
    pub(crate) base: usize,
    pub(crate) edges: &'a [usize],
}

/// A vertex on the current path of a depth-first search.
struct Visit {
    vertex: usize,
    unseen: Range<usize>,
    /// The edge that led here, and where it lies among the edges that await their block.
    entry: Option<(usize, usize)>,
    /// The least depth that an edge from here, or from above, goes back to.
    lowest: usize,
}

impl Graph {
    pub(crate) fn new(root: usize, edges: impl IntoIterator<Item = Edge>) -> Self {
        let edges = edges.into_iter();
        let most_vertices = edges.size_hint().1.unwrap_or(0) + 1;
        let mut names = IndexSet::with_capacity_and_hasher(most_vertices, RandomState::new());
        names.insert(root);
        let renumbered =
            |edge: Edge| Edge { ends: edge.ends.map(|name| names.insert_full(name).0), ..edge };
        let edges: Vec<Edge> = edges.map(renumbered).collect();
        let ends = |edge: &Edge| edge.ends.into_iter().skip(edge.is_loop().into());
        let mut starts = vec![0; names.len() + 1];
        edges.iter().flat_map(ends).for_each(|end| starts[end] += 1);
        for vertex in 0..names.len() {
            starts[vertex + 1] += starts[vertex];
        }
        let mut incident = vec![0; starts[names.len()]];
        for (index, edge) in edges.iter().enumerate() {
            for end in ends(edge) {
                starts[end] -= 1;
                incident[starts[end]] = index;
            }
        }
        Self { edges, names, incident, starts }
    }

    pub(crate) fn check_room(edges: usize, budget: &Budget) -> Result<()> {
        budget.check_room(edges.saturating_mul(BYTES_PER_EDGE))
    }

    /// A graph on the ground and its blocks, within a budget.
    pub(crate) fn with_blocks(edges: &[Edge], budget: &Budget) -> Result<(Self, Blocks)> {
        Self::check_room(edges.len(), budget)?;
        // Once the budget stops, the other edges are passed over, and the result is thrown away.
        let stop = OnceCell::new();
        let goes_on = || budget.check().map_err(|error| stop.set(error)).is_ok();
        let graph = Self::new(GROUND, edges.iter().copied().take_while(|_| goes_on()));
        budget.check()?;
        let blocks = graph.blocks(GROUND, |_| stop.get().is_none() && goes_on());
        stop.into_inner().map_or(Ok((graph, blocks)), Err)
    }

    pub(crate) fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// The number that each vertex came with.
    pub(crate) fn names(&self) -> impl ExactSizeIterator<Item = usize> {
        self.names.iter().copied()
    }

    /// An edge as it was given.
    pub(crate) fn named_edge(&self, index: usize) -> Edge {
        let edge = self.edges[index];
        Edge { ends: edge.ends.map(|end| self.names[end]), ..edge }
    }

    pub(crate) fn vertex_count(&self) -> usize {
        self.names.len()
    }

    pub(crate) fn edges_at(&self, vertex: usize) -> &[usize] {
        &self.incident[self.places_at(vertex)]
    }

    fn places_at(&self, vertex: usize) -> Range<usize> {
        self.starts[vertex]..self.starts[vertex + 1]
    }

    /// For each edge, the next that has the same ends and colour.
    pub(crate) fn twins(&self) -> Vec<Option<usize>> {
        let kind = |&index: &usize| {
            let Edge { ends: [from, to], colour } = self.edges[index];
            (from.min(to), from.max(to), colour)
        };
        let mut by_kind = Vec::from_iter(0..self.edges.len());
        by_kind.sort_by_key(kind);
        let mut twins = vec![None; by_kind.len()];
        for pair in by_kind.windows(2).filter(|pair| kind(&pair[0]) == kind(&pair[1])) {
            twins[pair[0]] = Some(pair[1]);
        }
        twins
    }

    /// The colour of a block that is one edge, and its upper end unless it is a loop.
    pub(crate) fn as_stem(&self, block: Block<'_>) -> Option<(Colour, Option<usize>)> {
        let &[index] = block.edges else { return None };
        let edge = self.edges[index];
        Some((edge.colour, (!edge.is_loop()).then(|| edge.across(block.base))))
    }

    /// The blocks of what the `present` edges join to `root`, by Hopcroft and Tarjan's method.
    pub(crate) fn blocks(&self, root: usize, present: impl Fn(usize) -> bool) -> Blocks {
        const UNREACHED: usize = usize::MAX;
        let mut blocks = Blocks::default();
        let mut depths: List<usize> = smallvec![UNREACHED; self.vertex_count()];
        let mut waiting = List::new();
        let mut path = List::new();
        depths[root] = 0;
        let mut visit =
            Visit { vertex: root, unseen: self.places_at(root), entry: None, lowest: 0 };
        loop {
            if let Some(place) = visit.unseen.next() {
                let edge = self.incident[place];
                if !present(edge) || visit.entry.is_some_and(|(entry, _)| entry == edge) {
                    continue;
                }
                let vertex = self.edges[edge].across(visit.vertex);
                if vertex == visit.vertex {
                    blocks.push(vertex, &[edge]);
                } else if depths[vertex] == UNREACHED {
                    let (entry, lowest) = (Some((edge, waiting.len())), path.len() + 1);
                    depths[vertex] = lowest;
                    waiting.push(edge);
                    let next = Visit { vertex, unseen: self.places_at(vertex), entry, lowest };
                    path.push(std::mem::replace(&mut visit, next));
                } else if depths[vertex] < path.len() {
                    visit.lowest = visit.lowest.min(depths[vertex]);
                    waiting.push(edge);
                }
            } else if let Some((below, (_, first))) = path.pop().zip(visit.entry) {
                if visit.lowest >= path.len() {
                    blocks.push(below.vertex, &waiting[first..]);
                    waiting.truncate(first);
                }
                visit = Visit { lowest: below.lowest.min(visit.lowest), ..below };
            } else {
                return blocks;
            }
        }
    }
}

impl Blocks {
    fn push(&mut self, base: usize, edges: &[usize]) {
        self.spans.push((base, self.edges.len()..self.edges.len() + edges.len()));
        self.edges.extend_from_slice(edges);
    }

    /// The edges of all the blocks.
    pub(crate) fn edges(&self) -> &[usize] {
        &self.edges
    }

    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = Block<'_>> + ExactSizeIterator {
        self.spans
            .iter()
            .map(|(base, span)| Block { base: *base, edges: &self.edges[span.clone()] })
    }

    /// The edges of each block that hangs from `root`, together with all that stands on that block.
    pub(crate) fn parts(&self, root: usize) -> impl DoubleEndedIterator<Item = &[usize]> {
        let parts = self.spans.split_inclusive(move |(base, _)| *base == root);
        parts.map(|spans| &self.edges[spans[0].1.start..spans[spans.len() - 1].1.end])
    }
}
