//! Random game graphs, whose moves may leave sums.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use cgt_core::{Player, Position};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::naive::Tree;

/// For each node and player, the nodes that each move leaves.
type Moves = Vec<[Vec<Vec<usize>>; 2]>;

/// A sum of nodes of one graph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Nodes {
    moves: Arc<Moves>,
    nodes: Vec<usize>,
}

impl Nodes {
    /// Each node of the graph, alone.
    pub(crate) fn all(moves: Moves) -> Vec<Self> {
        let moves = Arc::new(moves);
        (0..moves.len()).map(|node| Self { moves: moves.clone(), nodes: vec![node] }).collect()
    }

    fn with(&self, mut nodes: Vec<usize>) -> Self {
        nodes.sort_unstable();
        Self { moves: self.moves.clone(), nodes }
    }
}

impl Hash for Nodes {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.nodes.hash(state);
    }
}

impl Position for Nodes {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.nodes.iter().enumerate().flat_map(move |(place, &node)| {
            self.moves[node][player as usize].iter().map(move |left| {
                self.with([&self.nodes[..place], left, &self.nodes[place + 1..]].concat())
            })
        })
    }

    fn components(&self) -> Option<impl Iterator<Item = Self>> {
        (self.nodes.len() != 1).then(|| self.nodes.iter().map(|&node| self.with(vec![node])))
    }
}

impl fmt::Display for Nodes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.nodes)
    }
}

/// Only the first few nodes occur in sums, which keeps the naive trees small.
const TERMS: usize = 5;

/// Random moves between nodes. With `numbers`, a node whose value would be no number loses moves
/// until it is one, since few random graphs are all numbers.
fn acyclic(choices: Vec<[Vec<Vec<Index>>; 2]>, numbers: bool) -> Vec<Nodes> {
    let (mut moves, mut trees): (Moves, Vec<Tree>) = (vec![Default::default()], vec![Tree::zero()]);
    for sides in choices {
        let mut sides = sides.map(|side| {
            Vec::from_iter(side.iter().map(|terms| {
                let below = if terms.len() > 1 { moves.len().min(TERMS) } else { moves.len() };
                Vec::from_iter(terms.iter().map(|term| term.index(below)))
            }))
        });
        let tree = |sides: &[Vec<Vec<usize>>; 2]| {
            let sum =
                |terms: &Vec<usize>| terms.iter().fold(Tree::zero(), |sum, &i| sum + trees[i]);
            Tree::new(|player| sides[player as usize].iter().map(sum)).canonical()
        };
        while numbers && tree(&sides).number().is_none() {
            let longer = usize::from(sides[1].len() > sides[0].len());
            sides[longer].pop();
        }
        trees.push(tree(&sides));
        moves.push(sides);
    }
    Nodes::all(moves)
}

/// Every node of a random graph, in a random order, and a sum of two of them.
pub(crate) fn roots() -> impl Strategy<Value = Vec<Nodes>> {
    let terms =
        prop_oneof![12 => vec(any::<Index>(), 1), 2 => vec(any::<Index>(), 2), 1 => Just(vec![])];
    let side = vec(terms, 0..4);
    let graph = (vec([side.clone(), side], 1..24), any::<bool>());
    let nodes = graph.prop_map(|(choices, numbers)| acyclic(choices, numbers));
    nodes
        .prop_map(|mut nodes| {
            nodes.push(nodes[0].with(vec![1, nodes.len().min(TERMS) - 1]));
            nodes
        })
        .prop_shuffle()
}
