//! The position type, and its moves.

use std::fmt;

use cgt_core::kit::Forest;
use cgt_core::picture::{Draw, Gesture, Picture, Place};
use cgt_core::{Budget, Error, Game, Player, Position, Result};

use crate::edge::{Edge, GROUND};
use crate::graph::{Blocks, Graph, List};
use crate::{forest, formula};

/// Search gains nothing from sorting the branches of a tree with more edges than this.
const MOST_SORTED: usize = 1000;

/// A string, tree, forest or graph of any size. The default is the bare ground.
///
/// A position with no cycle prints as a list of trees, however it was written. One with a cycle
/// keeps its vertex numbers and the order of its edges, and so do its options.
///
/// ```
/// use cgt_hackenbush::{Hackenbush, Player, Position};
///
/// let graph: Hackenbush = "0-5:L, 5-7:R, 7-0:L, 7-7:R".parse()?;
/// let options: Vec<_> = graph.options(Player::Right).map(|option| option.to_string()).collect();
/// assert_eq!(options, ["0-5:L,7-0:L,7-7:R", "0-5:L,5-7:R,7-0:L"]);
/// # Ok::<(), cgt_hackenbush::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Hackenbush(pub(crate) Shape);

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    Forest(Forest),
    /// Edges that are all joined to the ground, and have a cycle.
    Cyclic(Vec<Edge>),
}

impl Hackenbush {
    /// The graph with these edges. An edge is its two ends and its owner, and is green if it has no
    /// owner. Vertex 0 is the ground.
    ///
    /// ```
    /// use cgt_hackenbush::{Hackenbush, Player};
    ///
    /// let flower = Hackenbush::from_edges([(0, 1, None), (1, 1, Some(Player::Left))])?;
    /// assert_eq!(flower.to_string(), "0-1:E,1-1:L");
    /// # Ok::<(), cgt_hackenbush::Error>(())
    /// ```
    ///
    /// # Errors
    /// If an edge is not joined to the ground.
    pub fn from_edges(
        edges: impl IntoIterator<Item = (usize, usize, Option<Player>)>,
    ) -> Result<Self> {
        let edges = edges.into_iter().map(Edge::new).collect();
        Self::grounded(edges, |_, error| error, &Budget::unlimited())
    }

    /// The edges in the order that they print, as [`from_edges`](Self::from_edges) takes them.
    ///
    /// ```
    /// use cgt_hackenbush::{Hackenbush, Player};
    ///
    /// let string: Hackenbush = "RE".parse()?;
    /// assert!(string.edges().eq([(0, 1, Some(Player::Right)), (1, 2, None)]));
    /// # Ok::<(), cgt_hackenbush::Error>(())
    /// ```
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize, Option<Player>)> {
        self.edge_list().map(|Edge { ends: [from, to], colour }| (from, to, colour.owner()))
    }

    /// The graph with these edges. `locate` places the error for one that is not joined to the
    /// ground, given its index.
    pub(crate) fn grounded(
        edges: Vec<Edge>,
        locate: impl FnOnce(usize, Error) -> Error,
        budget: &Budget,
    ) -> Result<Self> {
        let (graph, blocks) = Graph::with_blocks(&edges, budget)?;
        let mut stands = vec![false; graph.edges().len()];
        blocks.edges().iter().for_each(|&index| stands[index] = true);
        let Some(index) = stands.iter().position(|stands| !stands) else {
            return Ok(Self::of_blocks(&graph, &blocks));
        };
        let edge = graph.named_edge(index);
        let error = Error::input(format_args!("the edge `{edge}` is not joined to the ground"));
        let help = "join it by other edges to vertex 0, which is the ground";
        Err(locate(index, error.with_help(help)))
    }

    /// What stays up of these edges.
    pub(crate) fn standing(edges: impl IntoIterator<Item = Edge>) -> Self {
        let graph = Graph::new(GROUND, edges);
        Self::of_blocks(&graph, &graph.blocks(GROUND, |_| true))
    }

    pub(crate) fn of_forest(forest: Forest) -> Self {
        Self(Shape::Forest(forest))
    }

    fn of_blocks(graph: &Graph, blocks: &Blocks) -> Self {
        let cyclic = || Shape::Cyclic(in_order(graph, blocks.edges()).collect());
        Self(forest::of_blocks(graph, blocks).map_or_else(cyclic, Shape::Forest))
    }

    pub(crate) fn edge_list(&self) -> impl Iterator<Item = Edge> {
        let (forest, cyclic) = match &self.0 {
            Shape::Forest(forest) => (Some(forest), [].iter()),
            Shape::Cyclic(edges) => (None, edges.iter()),
        };
        forest.into_iter().flat_map(Forest::edges).map(Edge::new).chain(cyclic.copied())
    }

    pub(crate) fn graph(&self) -> Graph {
        Graph::new(GROUND, self.edge_list())
    }
}

fn in_order(graph: &Graph, indices: &[usize]) -> impl Iterator<Item = Edge> {
    let mut indices = List::from_slice(indices);
    indices.sort_unstable();
    indices.into_iter().map(|index| graph.named_edge(index))
}

impl Position for Hackenbush {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        let mut graph = None;
        let cuts = self.edge_list().enumerate();
        cuts.filter(move |(_, edge)| edge.colour.is_open_to(player)).map(move |(cut, _)| {
            if let Shape::Forest(forest) = &self.0 {
                return Self::of_forest(forest.without(cut));
            }
            let graph = graph.get_or_insert_with(|| self.graph());
            Self::of_blocks(graph, &graph.blocks(GROUND, |edge| edge != cut))
        })
    }

    /// The parts that meet only at the ground.
    fn components(&self) -> Option<impl Iterator<Item = Self>> {
        let parts: Vec<Self> = match &self.0 {
            Shape::Forest(forest) => {
                forest::trees(forest).nth(1)?;
                forest::trees(forest).map(|tree| Self::of_forest(tree.to_vec().into())).collect()
            }
            Shape::Cyclic(_) => {
                let graph = self.graph();
                let blocks = graph.blocks(GROUND, |_| true);
                blocks.parts(GROUND).nth(1)?;
                let parts = blocks.parts(GROUND).rev();
                parts.map(|part| Self::standing(in_order(&graph, part))).collect()
            }
        };
        Some(parts.into_iter())
    }

    fn representative(&self) -> Option<Self> {
        match &self.0 {
            Shape::Forest(forest)
                if forest.twigs().len() <= MOST_SORTED && forest::is_branched(forest) =>
            {
                Some(Self::of_forest(forest::sorted(forest)))
            }
            _ => None,
        }
    }

    fn closed_form(&self, budget: &Budget) -> Result<Option<Game>> {
        Ok(Some(match &self.0 {
            Shape::Forest(forest) => formula::of_forest(forest, budget)?,
            Shape::Cyclic(edges) => formula::of_graph(edges, budget)?,
        }))
    }
}

impl Draw for Hackenbush {
    fn picture(&self) -> Result<Picture> {
        Picture::graph(self.edges())
    }

    fn gestures(&self, player: Player, _: &[Self]) -> Vec<Gesture> {
        let cuts = self.edge_list().enumerate().filter(|(_, edge)| edge.colour.is_open_to(player));
        cuts.enumerate()
            .map(|(option, (cut, _))| Gesture::new(option, [Place::Edge(cut)]))
            .collect()
    }
}

impl Default for Hackenbush {
    fn default() -> Self {
        Self::of_forest(Forest::default())
    }
}

impl fmt::Debug for Hackenbush {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hackenbush({self})")
    }
}
