//! What ruleset crates share: a reader for their notations, and kinds of position.
//!
//! | a position that is | its type | its rules | all of them up to a size |
//! |---|---|---|---|
//! | a row of cells | [`RowPosition`] | [`RowRules`] | [`RowFamily`] |
//! | two positive integers | [`PairPosition`] | [`PairRules`] | [`PairFamily`] |
//! | a sum of pieces that moves can split | [`SumPosition`] | [`SumRules`] | [`Followers`](crate::Followers) |
//! | a board of squares | [`GridPosition`] | [`GridRules`] | [`Starts`] |
//! | a graph or a board that is painted | [`PaintPosition`] | [`PaintRules`] | [`Starts`] |
//! | another game on a graph, an order or trees | your own, round a [`Graph`] or a [`Forest`] | | [`Census`] |
//!
//! Nothing here is needed to use a ruleset, or to write a small one.

mod census;
mod divisors;
mod doubts;
mod forest;
mod graph;
mod grid;
mod paint;
mod pairs;
mod powers;
mod reader;
mod rows;
mod starts;
mod sum;

pub use crate::position::unpaced;
pub use census::Census;
pub use divisors::{divisors, prime_factors};
pub use forest::{Forest, Twig};
pub use graph::Graph;
pub use grid::{
    Board, Direction, GridPosition, GridRules, Links, Negation, Pointing, Rewrite, Square, Squares,
    Symmetry, Wide,
};
pub use paint::{PaintPosition, PaintRules};
pub use pairs::{PairFamily, PairNotation, PairPosition, PairRules};
pub use powers::{Digits, with_powers};
pub use reader::Reader;
pub use rows::{
    Alphabet, Long, Packed, Row, RowFamily, RowNumbering, RowPosition, RowRules, RowSpelling, Word,
};
pub use starts::Starts;
pub use sum::{SumPosition, SumRules, splits};
