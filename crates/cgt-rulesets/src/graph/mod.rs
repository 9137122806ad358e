//! Games that any program can write down, as JSON.
//!
//! A graph is one object, with a key for each position. Each position lists, by name, where Left
//! and Right can move to. A missing or `null` list is empty, and a whole number in a list stands
//! for the name with those digits. An option may be a list of names, which is their sum.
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

mod adjacency;
mod json;
mod node;

use std::fmt;
use std::sync::Arc;

use cgt_core::ruleset::{Domain, Table};
use cgt_core::text::EMPTY;
use cgt_core::{Budget, Family, Result};
pub use node::Node;

use self::adjacency::Adjacency;

/// A short game, given as its named positions and the moves between them. It is cheap to clone.
///
/// The [module's page](self) has the format and an example.
#[derive(Clone)]
pub struct Graph(Arc<Adjacency>);

impl Graph {
    /// Reads a graph.
    ///
    /// # Errors
    /// If the text is no such JSON, or has an unknown key, an unknown or repeated name, or a cycle.
    /// The error's span is within `text`. Also if the budget runs out.
    pub fn from_json(text: &str, budget: &Budget) -> Result<Self> {
        Ok(Self(Arc::new(json::read(text, budget)?)))
    }

    /// The position with exactly this name. `(empty)` is the name with no characters, as it
    /// prints, unless a position has that very name.
    ///
    /// # Errors
    /// If there is none. The error suggests a near match.
    pub fn node(&self, name: &str) -> Result<Node> {
        let unnamed = |error| self.0.names.get_index_of("").filter(|_| name == EMPTY).ok_or(error);
        Ok(self.position(self.0.index_of(name).or_else(unnamed)?))
    }

    /// Every position, in the order written.
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = Node> {
        (0..self.count()).map(|index| self.position(index))
    }

    /// The value of every position, in the order written.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn table(&self, budget: &Budget) -> Result<Table> {
        let graph = self.clone();
        Domain::from(Domain::builder("", "", 0, move |_, _| Ok(graph.clone()))).table(0, budget)
    }
}

impl Family for Graph {
    type Position = Node;

    fn count(&self) -> usize {
        self.0.names.len()
    }

    fn position(&self, index: usize) -> Node {
        Node::named(&self.0, index)
    }

    fn index(&self, node: &Node) -> usize {
        node.index_in(&self.0).unwrap_or(usize::MAX)
    }
}

impl fmt::Debug for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Graph").field("count", &self.count()).finish_non_exhaustive()
    }
}
