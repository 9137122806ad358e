//! Games that any program can write down, as JSON.
//!
//! A graph is one object, with a key for each position. Each position lists, by name, where Left
//! and Right can move to. A missing or `null` list is empty, and a whole number in a list stands
//! for the name with those digits.
//!
//! ```
//! use cgt_core::verify::{self, ValueKind};
//! use cgt_core::{Budget, Position};
//! use cgt_rulesets::graph::Graph;
//!
//! let text = r#"{"a": {"left": ["c"], "right": ["b"]}, "b": {"left": ["c"]}, "c": {}}"#;
//! let budget = Budget::unlimited();
//! let graph = Graph::from_json(text, &budget)?;
//! assert_eq!(graph.node("a")?.value()?.to_string(), "1/2");
//! assert_eq!(verify::followers(graph.nodes(), &budget)?.values(), ValueKind::Numbers);
//! # Ok::<(), cgt_core::Error>(())
//! ```

mod json;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use cgt_core::expression::unknown_name;
use cgt_core::{Budget, Family, Player, Position, Result};
use indexmap::IndexSet;

/// A short game, given as its named positions and the moves between them. It is cheap to clone.
///
/// The [module's page](self) has the format and an example.
#[derive(Clone)]
pub struct Graph(Arc<Adjacency>);

#[derive(Default)]
struct Adjacency {
    names: IndexSet<Box<str>, ahash::RandomState>,
    /// The Left options of the first position, then its Right options, and so on.
    options: Vec<usize>,
    /// Where each of those lists starts in `options`, and where the last one ends.
    starts: Vec<usize>,
}

impl Adjacency {
    fn index_of(&self, name: &str) -> Result<usize> {
        let unknown = || unknown_name("position", name, self.names.iter().map(AsRef::as_ref));
        self.names.get_index_of(name).ok_or_else(unknown)
    }

    fn options(&self, index: usize, player: Player) -> &[usize] {
        let list = 2 * index + player.pick(0, 1);
        &self.options[self.starts[list]..self.starts[list + 1]]
    }

    /// Some cycle: its positions, and the place in `options` of the move that closes it.
    fn cycle(&self, budget: &Budget) -> Result<Option<(Vec<usize>, usize)>> {
        let moves = |index: usize| self.starts[2 * index]..self.starts[2 * index + 2];
        let mut seen = vec![false; self.names.len()];
        let mut on_line = seen.clone();
        let mut line = Vec::new();
        for root in 0..self.names.len() {
            let mut next = Some(root);
            loop {
                budget.check()?;
                if let Some(index) = next.take().filter(|&index| !seen[index]) {
                    (seen[index], on_line[index]) = (true, true);
                    line.push((index, moves(index)));
                }
                let Some((index, untried)) = line.last_mut() else { break };
                match untried.next().map(|place| (place, self.options[place])) {
                    Some((place, option)) if on_line[option] => {
                        let line = line.into_iter().map(|(index, _)| index);
                        return Ok(Some((line.skip_while(|&at| at != option).collect(), place)));
                    }
                    Some((_, option)) => next = Some(option),
                    None => {
                        on_line[*index] = false;
                        line.pop();
                    }
                }
            }
        }
        Ok(None)
    }
}

impl Graph {
    /// Reads a graph.
    ///
    /// # Errors
    /// If the text is no such JSON, or has an unknown key, an unknown or repeated name, or a cycle.
    /// The error's span is within `text`. Also if the budget runs out.
    pub fn from_json(text: &str, budget: &Budget) -> Result<Self> {
        Ok(Self(Arc::new(json::read(text, budget)?)))
    }

    /// The position with exactly this name.
    ///
    /// # Errors
    /// If there is none. The error suggests a near match.
    pub fn node(&self, name: &str) -> Result<Node> {
        Ok(self.position(self.0.index_of(name)?))
    }

    /// Every position, in the order written.
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = Node> {
        (0..self.count()).map(|index| self.position(index))
    }
}

impl Family for Graph {
    type Position = Node;

    fn count(&self) -> usize {
        self.0.names.len()
    }

    fn position(&self, index: usize) -> Node {
        Node { graph: self.clone(), index }
    }

    fn index(&self, node: &Node) -> usize {
        if Arc::ptr_eq(&self.0, &node.graph.0) { node.index } else { usize::MAX }
    }
}

impl fmt::Debug for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Graph").field("count", &self.count()).finish_non_exhaustive()
    }
}

/// A position of a [`Graph`]. It prints as its name.
#[derive(Clone)]
pub struct Node {
    graph: Graph,
    index: usize,
}

impl Node {
    /// The position's name.
    pub fn name(&self) -> &str {
        &self.graph.0.names[self.index]
    }
}

impl Position for Node {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.graph.0.options(self.index, player).iter().map(|&index| self.graph.position(index))
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.graph.index(other) == self.index
    }
}

impl Eq for Node {}

impl Hash for Node {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.index.hash(state);
    }
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Node").field(&self.name()).finish()
    }
}
