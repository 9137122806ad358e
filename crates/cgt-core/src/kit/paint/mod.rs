//! Games in which players paint the vertices of a graph, and paint bars the vertices next to it.

mod tinted;

use std::fmt::{self, Debug};
use std::hash::Hash;
use std::marker::PhantomData;
use std::str::FromStr;

use self::tinted::Bar;
use super::graph::Graph;
use super::grid::Square;
use crate::error::{Error, Result};
use crate::picture::{Draw, Gesture, Picture};
use crate::player::Player;
use crate::position::{Position, Visitor};

/// The rules of a game in which a move paints a free vertex in the player's colour. Implement it on
/// a unit struct, and [`PaintPosition`] is the game's position type.
///
/// ```
/// use cgt_core::Position;
/// use cgt_core::kit::{PaintPosition, PaintRules};
///
/// #[derive(Clone, Debug, PartialEq, Eq, Hash)]
/// struct Snort;
///
/// impl PaintRules for Snort {
///     const BARS_OWN_COLOUR: bool = false;
/// }
///
/// assert_eq!("0-1-2".parse::<PaintPosition<Snort>>()?.value()?.to_string(), "+-2");
/// # Ok::<(), cgt_core::Error>(())
/// ```
pub trait PaintRules: Clone + Debug + Eq + Hash + Send + Sync + 'static {
    /// Whether a player may not paint next to their own colour, or else next to the other's.
    const BARS_OWN_COLOUR: bool;
}

/// A [`Graph`] or a grid, of which some vertices are painted. It reads, prints, draws, and
/// implements [`Position`]. [`PaintRules`] has an example.
///
/// A component is a set of free vertices that can still bar each other, and the paint next to them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PaintPosition<Rules> {
    graph: Graph,
    rules: PhantomData<Rules>,
}

impl<Rules: PaintRules> PaintPosition<Rules> {
    const BAR: Bar = Bar { own_colour: Rules::BARS_OWN_COLOUR };

    fn new(graph: Graph) -> Self {
        Self { graph, rules: PhantomData }
    }

    /// The graph, whose owners are the paint.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }
}

impl<Rules: PaintRules> Position for PaintPosition<Rules> {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        let tints = Self::BAR.tints(&self.graph.network).into_iter().enumerate();
        tints.filter(move |(_, tint)| tint.has_bit_of(player)).map(move |(vertex, _)| {
            let mut graph = self.graph.clone();
            graph.network.marks[vertex] = Square::piece(player);
            Self::new(graph)
        })
    }

    fn components(&self) -> Option<impl Iterator<Item = Self>> {
        Some(Self::BAR.parts(&self.graph).into_iter().map(Self::new))
    }

    fn delegate<V: Visitor>(&self, visitor: V) -> Option<V::Output> {
        Some(Self::BAR.show(&self.graph, visitor))
    }
}

impl<Rules: PaintRules> FromStr for PaintPosition<Rules> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text.parse().map(Self::new)
    }
}

impl<Rules> fmt::Display for PaintPosition<Rules> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.graph, f)
    }
}

impl<Rules> Draw for PaintPosition<Rules> {
    fn picture(&self) -> Result<Picture> {
        self.graph.picture()
    }

    fn gestures(&self, _: Player, options: &[Self]) -> Vec<Gesture> {
        let (places, before) = (self.graph.places(), &self.graph.network.marks);
        let painted = |(option, after): (usize, &Self)| {
            let vertex =
                before.iter().zip(&after.graph.network.marks).position(|(old, new)| old != new);
            Gesture::new(option, vertex.map(|vertex| places[vertex]))
        };
        options.iter().enumerate().map(painted).collect()
    }
}
