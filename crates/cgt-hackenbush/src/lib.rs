//! Hackenbush on strings, trees and graphs. Its blue-red positions are all numbers.
//!
//! # Rules
//! A drawing of coloured edges stands on the ground. Left cuts a blue edge, Right a red one, and
//! either may cut a green one. Whatever the cut leaves without a path to the ground disappears too.
//! These rules agree with CGSuite's.
//!
//! # Notation
//! `L` (or `B`) is a blue edge, `R` a red one, and `E` (or `G`) a green one.
//!
//! | position | written as | example | value |
//! |---|---|---|---|
//! | string | its edges from the ground up | `LRL` | 3/4 |
//! | tree | a string, then its branches in brackets, parted by `,` or `;` | `L(L,RL)` | 3/2 |
//! | forest | trees with commas between | `LR,R` | −1/2 |
//! | graph | its edges, with vertex 0 as the ground | `0-1:L,1-2:R,2-0:L` | 1 |
//!
//! A graph may have loops and parallel edges, and its vertices may have any numbers. From `LRL`
//! Left moves to the bare ground, worth 0, or to `LR`, worth 1/2. Right moves to `L`, worth 1.
//!
//! ```
//! use cgt_hackenbush::{Hackenbush, Player, Position};
//!
//! let string: Hackenbush = "LRL".parse()?;
//! assert_eq!(string.value()?.to_string(), "3/4");
//! let options: Vec<_> = string.options(Player::Left).map(|option| option.to_string()).collect();
//! assert_eq!(options, ["", "LR"]);
//!
//! let arch: Hackenbush = "0-1:L,1-2:R,2-0:L".parse()?;
//! assert_eq!(arch.value()?.to_string(), "1");
//! # Ok::<(), cgt_hackenbush::Error>(())
//! ```
//!
//! # Formula
//! A blue-red string spells the sign expansion of its value. Branches add, and an edge under a
//! branch makes an ordinal sum with it. So a blue-red tree of `n` edges takes `O(n log n)` time,
//! whatever its shape. Trees with green edges follow the same rule, at the cost of their canonical
//! forms.
//!
//! Graphs are NP-hard. Each part that hangs from one vertex is replaced by its value, before and
//! after every cut, so only cycles are searched. Where those are blue and red, every follower is a
//! number, and most moves are pruned. Where they are all green, the fusion principle applies.

mod census;
mod edge;
mod forest;
mod formula;
mod graph;
mod notation;
mod position;
mod strings;

pub use cgt_core::prelude::*;
pub use position::Hackenbush;

use cgt_core::kit::RowFamily;
use cgt_core::ruleset::{Check, Claim, Domain, RulesFile, Ruleset};

use census::Census;
use strings::Strings;

/// Hackenbush by name, with its claims.
pub fn ruleset() -> Ruleset {
    let numbers = || Claim::new("all values are numbers", "Example 2.2");
    let strings = Domain::builder("strings", "blue-red strings of up to N edges", 16, |size, _| {
        RowFamily::<Strings>::new(size, 2)
    })
    .claim(numbers(), Check::numbers())
    .claim(
        Claim::new("every pair is F1; identical", "Example 2.2"),
        Check::cases(|_, left, right| strings::split(left, right)),
    )
    .formula()
    .rules_file(RulesFile::new(include_str!("../hackenbush.rules"), "blue-red strings"))
    .snapshot(5);
    let trees = Domain::builder("trees", "blue-red trees of up to N edges", 7, Census::trees)
        .claim(numbers(), Check::numbers())
        .formula()
        .max_size(9)
        .snapshot(4);
    let graphs = Domain::builder("graphs", "blue-red graphs of up to N edges", 5, Census::graphs)
        .claim(numbers(), Check::numbers())
        .formula()
        .max_size(6)
        .snapshot(3);
    Ruleset::new::<Hackenbush>("hackenbush")
        .with_rules(
            "Left cuts a blue edge, Right a red one, and either may cut a green one. Whatever is \
             left without a path to the ground disappears too.",
        )
        .with_notation(
            "Edges are L (blue), R (red) or E (green). A string runs from the ground up, a tree has \
             its branches in brackets, as in L(L,RL), and a graph lists its edges with 0 as the \
             ground, as in 0-1:L,1-2:R,2-0:L.",
            "LRL",
        )
        .with_play("0-1:L,0-2:R,1-3:R,2-3:L,3-4:L,4-5:R,4-6:L,4-7:R,7-7:L,0-8:R,8-9:L,9-10:L,10-11:L,0-12:L,12-13:R,13-14:R", "Choose the edge to cut.")
        .with_domain(strings)
        .with_domain(trees)
        .with_domain(graphs)
}
