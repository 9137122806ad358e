//! Pomax, a game on partial orders whose positions are all integers.
//!
//! # Rules
//! Each element of a partial order is Left's or Right's. A player removes one of their own that is
//! maximal: no element is above it. These rules are restated from the literature, where White is
//! Left.
//!
//! # Notation
//! An order is pairs `lower<upper` and every element's colour, as in `0<1,0:L,1:R`, with any numbers.
//! `0<1<2` is two pairs. A Young diagram is its rows from the top, joined by `/`, as in `L/RL`. A
//! square is below those that are at least as high and at least as far right.
//!
//! ```
//! use cgt_pomax::{Player, Pomax, Position};
//!
//! assert_eq!("0<1,0:L,1:R".parse::<Pomax>()?.value()?.to_string(), "0");
//! let diagram: Pomax = "L/RL".parse()?;
//! let options: Vec<_> = diagram.options(Player::Left).map(|option| option.to_string()).collect();
//! assert_eq!(options, ["L/R", "RL"]);
//! # Ok::<(), cgt_pomax::Error>(())
//! ```
//!
//! # Claims
//! An element stays maximal when another is removed. So any two moves can be made in either order,
//! and every pair is F2, by identical positions. By Theorem 3.5 of "A Note on Numbers", every value
//! is then an integer, and every pair is F1. No formula is known.

pub use cgt_core::prelude::*;

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

use cgt_core::Followers;
use cgt_core::kit::{Census, Graph};
use cgt_core::kit::{Digits, with_powers};
use cgt_core::picture::{Draw, Gesture, Picture};
use cgt_core::ruleset::{Case, Check, Claim, Domain, Ruleset};

/// A partial order of any size. A move is the number that a [`Graph`] gives its element.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pomax(Graph);

impl Position for Pomax {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.moves(player).map(|element| Self(self.0.without(element)))
    }

    fn components(&self) -> Option<impl Iterator<Item = Self>> {
        Some(self.0.parts()?.into_iter().map(Self))
    }

    fn representative(&self) -> Option<Self> {
        Some(Self(self.0.renumbered()))
    }
}

impl Play for Pomax {
    type Move = u64;

    fn moves(&self, player: Player) -> impl Iterator<Item = u64> {
        self.0.maximal().filter(move |&(_, owner)| owner == Some(player)).map(|(number, _)| number)
    }

    fn play(&self, player: Player, element: u64) -> Option<Self> {
        self.moves(player).any(|own| own == element).then(|| Self(self.0.without(element)))
    }
}

impl FromStr for Pomax {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        with_powers(text, Digits::Numbers, |text| Graph::read_order(text).map(Self))
    }
}

impl Draw for Pomax {
    fn picture(&self) -> Result<Picture> {
        self.0.picture()
    }

    fn gestures(&self, player: Player, _: &[Self]) -> Vec<Gesture> {
        let places: HashMap<_, _> =
            self.0.vertices().map(|(number, _)| number).zip(self.0.places()).collect();
        self.moves(player)
            .enumerate()
            .map(|(option, element)| Gesture::new(option, [places[&element]]))
            .collect()
    }
}

impl fmt::Display for Pomax {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Pomax by name, with its claims.
pub fn ruleset() -> Ruleset {
    let claim = |statement| Claim::new(statement, "its rules");
    let domain = |name, description, size, census: Census| {
        Domain::builder(name, description, size, move |size, budget| {
            Followers::<Pomax>::of(census.positions(size, budget)?, budget)
        })
        .claim(claim("all values are integers"), Check::integers())
        .claim(claim("every pair is F1"), Check::all_f1())
        .claim(
            claim("every pair is F2, by the same moves; identical"),
            Check::cases(|_, left, right| Case::F2(left, right)),
        )
    };
    let diagrams =
        domain("diagrams", "Young diagrams of up to N squares", 9, Census::Diagrams("LR"));
    let orders = domain("orders", "connected orders of up to N elements", 5, Census::Orders);
    Ruleset::new::<Pomax>("pomax")
        .with_rules("A player removes a maximal element of their colour from a partial order.")
        .with_notation(
            "Pairs lower<upper, and every element's colour. Or a Young diagram: its rows from the \
             top, joined by /, as in L/RL.",
            "0<1,0:L,1:R",
        )
        .with_play("LR/RL/LRR/RLLL", "Choose the element to remove.")
        .with_domain(diagrams.snapshot(4))
        .with_domain(orders.max_size(5).snapshot(3))
}
