//! Col, a game whose every position is a number, or a number plus `*`.
//!
//! # Rules
//! A player paints a free vertex of a graph that has no neighbour of their own colour. These rules
//! reproduce the published values in the tests of other tools, such as CGSuite.
//!
//! # Notation
//! A graph is a list of edges and vertices, with any numbers: `0-1-2-0` is three edges, `7` is a
//! vertex, and `2:L` is one that Left has painted. A grid is `MxN`, or its rows from the top joined
//! by `/`, of `.`, `L`, `R` and `#` for no vertex. Its squares are joined along rows and columns.
//!
//! ```
//! use cgt_col::{Col, Player, Position};
//!
//! assert_eq!("0-1-2".parse::<Col>()?.value()?.to_string(), "0");
//! assert!("L..".parse::<Col>()?.options(Player::Left).eq(["L.L".parse()?]));
//! # Ok::<(), cgt_col::Error>(())
//! ```
//!
//! # Claims
//! That every value is a number or a number plus `*` is a classical theorem. It is checked against
//! search, and is not proved here. A lone vertex is `*`, so not all values are numbers.

pub use cgt_core::prelude::*;

use cgt_core::kit::{Census, PaintPosition, PaintRules, Starts};
use cgt_core::ruleset::{Check, Claim, Ruleset};
use cgt_core::verify::ValueClass;

/// A graph or a grid of any size.
pub type Col = PaintPosition<Rules>;

/// The rules of [`Col`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules;

impl PaintRules for Rules {
    const BARS_OWN_COLOUR: bool = true;
}

/// Col by name, with its claims.
pub fn ruleset() -> Ruleset {
    let with_claims = |starts: Starts| {
        let claim = Claim::new("all values are numbers, or numbers plus *", "known theorem");
        starts.claim(claim, Check::all_in(ValueClass::NumbersOrStars)).not_numbers_from(1)
    };
    let boards = Starts::new::<Col>("boards", "both sides up to N", 3, Census::Rectangles);
    let graphs = Starts::new::<Col>("graphs", "graphs of up to N vertices", 4, Census::Graphs);
    Ruleset::new::<Col>("col")
        .with_rules("A player paints a free vertex that has no neighbour of their own colour.")
        .with_notation(
            "A graph, as in 0-1-2,2:L,7, where 2 is painted and 7 is alone. Or a grid: MxN, or the \
             rows from the top, joined by /, of L, R, . and #.",
            "0-1-2",
        )
        .with_play("0-1-2-3-4-0,0-5,1-6,2-7,3-8,4-9,5:R", "Choose the vertex to paint.")
        .with_domain(with_claims(boards).snapshot(4))
        .with_domain(with_claims(graphs).max_size(5).snapshot(4))
}
