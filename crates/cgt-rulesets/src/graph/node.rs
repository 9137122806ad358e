//! A position of a graph, or a sum of them.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use cgt_core::{Player, Position};

use super::adjacency::Adjacency;

/// A position of a [`Graph`](super::Graph), which prints as its name. An option may also be a sum
/// of positions, which prints as `a + b`, or as `[]` if it has none.
#[derive(Clone)]
pub struct Node {
    graph: Arc<Adjacency>,
    place: Place,
}

#[derive(Clone)]
enum Place {
    Named(usize),
    Sum(Arc<Sum>),
}

struct Sum {
    /// In order, and never just one.
    parts: Vec<usize>,
    text: OnceLock<String>,
}

impl Node {
    pub(super) fn named(graph: &Arc<Adjacency>, index: usize) -> Self {
        Self { graph: Arc::clone(graph), place: Place::Named(index) }
    }

    /// The number of the position, if it is one of that graph's own.
    pub(super) fn index_in(&self, graph: &Arc<Adjacency>) -> Option<usize> {
        match self.place {
            Place::Named(index) if Arc::ptr_eq(&self.graph, graph) => Some(index),
            _ => None,
        }
    }

    /// The position's name, or the sum as it prints.
    pub fn name(&self) -> &str {
        match &self.place {
            &Place::Named(index) => &self.graph.names[index],
            Place::Sum(sum) => sum.text.get_or_init(|| {
                let names: Vec<&str> = sum.parts.iter().map(|&it| &*self.graph.names[it]).collect();
                if names.is_empty() { "[]".into() } else { names.join(" + ") }
            }),
        }
    }

    fn parts(&self) -> &[usize] {
        match &self.place {
            Place::Named(index) => std::slice::from_ref(index),
            Place::Sum(sum) => &sum.parts,
        }
    }

    fn sum(&self, lists: [&[usize]; 3]) -> Self {
        let mut parts = lists.into_iter().flatten();
        if let (Some(&only), None) = (parts.next(), parts.next()) {
            return Self::named(&self.graph, only);
        }
        let mut parts = lists.concat();
        parts.sort_unstable();
        let place = Place::Sum(Arc::new(Sum { parts, text: OnceLock::new() }));
        Self { graph: Arc::clone(&self.graph), place }
    }
}

impl Position for Node {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        let parts = self.parts();
        (0..parts.len()).flat_map(move |moved| {
            let options = self.graph.options(parts[moved], player);
            options.map(move |option| self.sum([&parts[..moved], option, &parts[moved + 1..]]))
        })
    }

    fn components(&self) -> Option<impl Iterator<Item = Self>> {
        let alone = |&index: &usize| Self::named(&self.graph, index);
        matches!(self.place, Place::Sum(_)).then(|| self.parts().iter().map(alone))
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.graph, &other.graph) && self.parts() == other.parts()
    }
}

impl Eq for Node {}

impl Hash for Node {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.parts().iter().for_each(|part| part.hash(state));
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
