//! All blue-red trees, or graphs, up to a number of edges.

use ahash::RandomState;
use cgt_core::{Budget, Family, Player, Position, Result};
use indexmap::IndexSet;

use crate::edge::{Colour, Edge, GROUND};
use crate::graph::Graph;
use crate::position::{Hackenbush, Shape};

/// The positions that are one component, each in one numbering of its vertices. Smaller ones come
/// first, and a position that is numbered in another way has the index of that member.
pub(crate) struct Census(IndexSet<Hackenbush, RandomState>);

impl Census {
    pub(crate) fn trees(size: usize, budget: &Budget) -> Result<Self> {
        Self::grow(size, false, budget)
    }

    pub(crate) fn graphs(size: usize, budget: &Budget) -> Result<Self> {
        Self::grow(size, true, budget)
    }

    /// A component stays one when it loses a well-chosen edge: an edge outside a spanning tree with
    /// one foot, or else a leaf. So adding edges one by one finds them all.
    fn grow(size: usize, has_cycles: bool, budget: &Budget) -> Result<Self> {
        let mut members = IndexSet::from_iter([Hackenbush::default()]);
        let mut largest = 0..1;
        for _ in 0..size {
            let mut grown = IndexSet::<_, RandomState>::default();
            for member in &members[largest] {
                budget.check()?;
                for edge in new_edges(member.graph().vertex_count(), has_cycles) {
                    let position = Hackenbush::standing(member.edge_list().chain([edge]));
                    if position.components().is_none() {
                        grown.insert(standard(&position));
                    }
                }
            }
            grown.sort_by_cached_key(|position| {
                let text = position.to_string();
                (text.len(), text)
            });
            largest = members.len()..members.len() + grown.len();
            members.extend(grown);
        }
        Ok(Self(members))
    }
}

impl Family for Census {
    type Position = Hackenbush;

    fn count(&self) -> usize {
        self.0.len()
    }

    fn position(&self, index: usize) -> Hackenbush {
        self.0[index].clone()
    }

    fn index(&self, position: &Hackenbush) -> usize {
        let renumbered = || self.0.get_index_of(&standard(position));
        self.0.get_index_of(position).or_else(renumbered).unwrap_or(usize::MAX)
    }

    /// The index was found by comparing whole positions, and renumbering keeps the game tree.
    #[inline]
    fn is_member_at(&self, _: usize, _: &Hackenbush) -> bool {
        true
    }
}

fn new_edges(vertex_count: usize, has_cycles: bool) -> impl Iterator<Item = Edge> {
    let ends = (0..vertex_count).flat_map(move |from| {
        (if has_cycles { from } else { vertex_count }..=vertex_count).map(move |to| [from, to])
    });
    ends.flat_map(|ends| Player::BOTH.map(|player| Edge { ends, colour: Colour::Owned(player) }))
}

/// The one way of writing a position that all its renumberings share.
fn standard(position: &Hackenbush) -> Hackenbush {
    Hackenbush(match &position.0 {
        Shape::Forest(forest) => Shape::Forest(crate::forest::sorted(forest)),
        Shape::Cyclic(_) => Shape::Cyclic(least_numbering(&position.graph(), &mut vec![GROUND])),
    })
}

/// The least list of edges that numbers the vertices in `order` first. The next number goes to a
/// neighbour of the earliest vertex that has one left, and every such choice is tried.
fn least_numbering(graph: &Graph, order: &mut Vec<usize>) -> Vec<Edge> {
    let unnumbered = |&vertex: &usize| {
        let neighbours = graph.edges_at(vertex).iter().map(|&at| graph.edges()[at].across(vertex));
        let mut found: Vec<usize> = neighbours.filter(|next| !order.contains(next)).collect();
        found.sort_unstable();
        found.dedup();
        (!found.is_empty()).then_some(found)
    };
    let choices = order.iter().find_map(unnumbered).unwrap_or_default();
    let numberings = choices.into_iter().map(|next| {
        order.push(next);
        let edges = least_numbering(graph, order);
        order.pop();
        edges
    });
    numberings.min().unwrap_or_else(|| renumbered(graph, order))
}

fn renumbered(graph: &Graph, order: &[usize]) -> Vec<Edge> {
    let mut numbers = vec![0; order.len()];
    order.iter().enumerate().for_each(|(number, &vertex)| numbers[vertex] = number);
    let mut edges = graph.edges().to_vec();
    for edge in &mut edges {
        edge.ends = edge.ends.map(|end| numbers[end]);
        edge.ends.sort_unstable();
    }
    edges.sort_unstable();
    edges
}
