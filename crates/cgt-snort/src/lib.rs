//! Snort, in which painting a vertex keeps its neighbours for oneself.
//!
//! # Rules
//! A player paints a free vertex of a graph that has no neighbour of the other colour. These rules
//! reproduce the published values in the tests of other tools, such as CGSuite.
//!
//! # Notation
//! A grid is `MxN`, or rows of `.`, `L`, `R` and `#` joined by `/`. A graph lists its edges, as in
//! `0-1-2`, and any vertices that are alone or painted, as in `7,2:L`.
//!
//! ```
//! use cgt_snort::{Player, Position, Snort};
//!
//! assert_eq!("1x3".parse::<Snort>()?.value()?.to_string(), "+-2");
//! let path: Snort = "0-1-2,0:L".parse()?;
//! assert!(path.options(Player::Right).eq(["0-1-2,0:L,2:R".parse()?]));
//! # Ok::<(), cgt_snort::Error>(())
//! ```
//!
//! # Claims
//! Not all values are numbers, as search finds: a lone vertex is `*`. No formula is known.

pub use cgt_core::prelude::*;

use cgt_core::kit::{Census, PaintPosition, PaintRules, Starts};
use cgt_core::ruleset::Ruleset;

/// A graph or a grid of any size.
pub type Snort = PaintPosition<Rules>;

/// The rules of [`Snort`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules;

impl PaintRules for Rules {
    const BARS_OWN_COLOUR: bool = false;
}

/// Snort by name, with its claims.
pub fn ruleset() -> Ruleset {
    let boards = Starts::new::<Snort>("boards", "both sides up to N", 3, Census::Rectangles);
    let graphs = Starts::new::<Snort>("graphs", "graphs of up to N vertices", 4, Census::Graphs);
    Ruleset::new::<Snort>("snort")
        .with_rules("A player paints a free vertex that has no neighbour of the other colour.")
        .with_notation(
            "A grid: MxN, or the rows from the top, joined by /, of L, R, . and #. Or a graph, as \
             in 0-1-2,2:L,7, where 2 is painted and 7 is alone.",
            "1x3",
        )
        .with_play("3x4", "Choose the vertex to paint.")
        .with_domain(boards.not_numbers_from(1).snapshot(3))
        .with_domain(graphs.not_numbers_from(1).max_size(5).snapshot(4))
}
