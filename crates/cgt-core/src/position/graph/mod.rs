//! A game whose moves have all been written down, by a file or by a program in another language.

mod builder;
mod node;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use ahash::AHashMap;
use once_cell::race::OnceBox;

pub use builder::{Cycle, GraphBuilder};
pub use node::Node;

use super::{Family, Form};
use crate::picture::Picture;
use crate::player::ByPlayer;

/// Numbered positions and the moves between them. It is cheap to clone.
///
/// An option is a sum of positions and their negatives. A position may also be a [`Form`], which
/// brings its own moves. A graph with no forms and no negatives is a [`Family`].
///
/// ```
/// use cgt_core::{GraphBuilder, Player, Position};
///
/// // From each heap Left can leave one token less, and Right two heaps of that size.
/// let mut builder = GraphBuilder::default();
/// let heaps = [builder.add_position()?, builder.add_position()?, builder.add_position()?];
/// while let Some(heap) = builder.open_next(heaps[2]).expect("heaps only shrink") {
///     if let Some(&smaller) = heaps[..heap].last() {
///         builder.add_option(Player::Left, &[smaller]);
///         builder.add_option(Player::Right, &[smaller, smaller]);
///     }
/// }
/// let graph = builder.finish(["a", "b", "c"].map(String::from).into(), Vec::new(), "nothing");
/// let start = graph.node(&[heaps[2]]);
/// assert_eq!(start.options(Player::Right).next().unwrap().to_string(), "b + b");
/// assert_eq!(start.value()?.to_string(), "v");
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone)]
pub struct MoveGraph(Arc<Contents>);

#[derive(Default)]
struct Contents {
    entries: Vec<Entry>,
    /// The terms of all options, end to end.
    links: Vec<Link>,
    /// Where in `links` each option ends.
    ends: Vec<usize>,
    names: Vec<String>,
    by_name: OnceBox<AHashMap<String, usize>>,
    pictures: Vec<Option<Picture>>,
    empty_sum: &'static str,
}

enum Entry {
    /// The numbers of each player's options.
    Moves(ByPlayer<Range<usize>>),
    Form(Arc<Form>),
}

impl Contents {
    /// Where the option with this number starts in `links`.
    fn start(&self, option: usize) -> usize {
        option.checked_sub(1).map_or(0, |before| self.ends[before])
    }
}

/// A position of a [`MoveGraph`] by its number, or the negative of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Link(u32);

impl Link {
    /// The position with this number.
    ///
    /// # Panics
    /// If no graph has so many.
    pub fn to(number: usize) -> Self {
        Self(u32::try_from(2 * number).expect("a graph has fewer than 2^31 positions"))
    }

    /// The number of the position. They count from 0, in the order that they were added.
    pub fn number(self) -> usize {
        (self.0 / 2) as usize
    }

    /// The negative if `negate` is set, and otherwise the same.
    #[must_use]
    pub fn negated_if(self, negate: bool) -> Self {
        Self(self.0 ^ u32::from(negate))
    }

    fn is_negated(self) -> bool {
        self.0 % 2 == 1
    }
}

impl MoveGraph {
    /// The sum of these positions.
    pub fn node(&self, links: &[Link]) -> Node {
        Node::new(self, links)
    }

    /// The position with exactly this name.
    pub fn find(&self, name: &str) -> Option<Node> {
        let numbered = || Box::new(self.names().iter().cloned().zip(0..).collect());
        self.0.by_name.get_or_init(numbered).get(name).map(|&number| self.position(number))
    }

    /// The name of each position.
    pub fn names(&self) -> &[String] {
        &self.0.names
    }
}

impl Family for MoveGraph {
    type Position = Node;

    fn count(&self) -> usize {
        self.0.entries.len()
    }

    fn position(&self, index: usize) -> Node {
        self.node(&[Link::to(index)])
    }

    fn index(&self, node: &Node) -> usize {
        node.link_in(self).filter(|link| !link.is_negated()).map_or(usize::MAX, Link::number)
    }

    fn is_member_at(&self, _: usize, _: &Node) -> bool {
        true
    }
}

impl fmt::Debug for MoveGraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MoveGraph").field("count", &self.count()).finish_non_exhaustive()
    }
}
