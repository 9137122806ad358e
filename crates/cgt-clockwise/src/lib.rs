//! Clockwise Hackenbush, whose blue-red positions are all numbers.
//!
//! # Rules
//! It is Hackenbush on trees, where only edges on the *trunk* may be cut. That is the path which
//! starts with the last tree, and always takes the last branch. Left cuts a blue edge, Right a red
//! one, and either a green one. What it carried goes too, and the trunk is found anew. These rules
//! are restated from the literature: the game is from "Ordinal Sums, Clockwise Hackenbush, and
//! Domino Shave" by Carvalho, Huggan, Nowakowski and Santos.
//!
//! # Notation
//! `L` is a blue edge, `R` a red one and `E` a green one. A tree is its stem from the ground up, and
//! then its branches in brackets. Commas part branches and trees. A move is the place of its edge
//! among the letters, counted from 0, and leaves just the edges that are written before it.
//!
//! ```
//! use cgt_clockwise::{Clockwise, Player, Position};
//!
//! let tree: Clockwise = "L(L,R)".parse()?;
//! assert_eq!(tree.value()?.to_string(), "1");
//! assert!(tree.options(Player::Right).eq(["LL".parse()?]));
//! assert!(tree.options(Player::Left).eq(["".parse()?]));
//! # Ok::<(), cgt_clockwise::Error>(())
//! ```
//!
//! # Claims
//! A cut leaves the trunk's lower edges on the trunk. So whoever cuts lower can still make that cut
//! after the other's, and every pair is F1, by identical positions. By Lemma 3.2 of "A Note on
//! Numbers", every blue-red value is then a number.
//!
//! # Formula
//! The followers are the prefixes of the tree as it is written, so one pass finds all their values.

pub use cgt_core::prelude::*;

use std::fmt;
use std::str::FromStr;

use cgt_core::kit::{Census, Forest};
use cgt_core::picture::{Draw, Gesture, Picture, Place};
use cgt_core::ruleset::{Case, Check, Claim, Domain, Ruleset};
use cgt_core::{ByPlayer, Followers};

/// Trees of any size, in their order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Clockwise(Forest);

impl Clockwise {
    /// The place and the owner of each edge of the trunk, from the top down.
    fn trunk(&self) -> impl Iterator<Item = (usize, Option<Player>)> {
        let mut lowest = usize::MAX;
        let twigs = self.0.twigs().iter().enumerate().rev();
        twigs.filter_map(move |(place, twig)| {
            let is_on_trunk = twig.height < lowest;
            lowest = lowest.min(twig.height);
            is_on_trunk.then_some((place, twig.owner))
        })
    }
}

impl Position for Clockwise {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.moves(player).map(|cut| Self(self.0.without(cut)))
    }

    /// The prefix that ends with an edge has the options of the one that ends with the edge below,
    /// and one more. So the prefixes are solved in turn, keeping only undominated options.
    fn closed_form(&self, budget: &Budget) -> Result<Option<Game>> {
        let (mut value, mut options) = (Game::ZERO, vec![ByPlayer::<Vec<Game>>::default()]);
        for (bottom, _, owner) in self.0.edges() {
            budget.check()?;
            let mut own = options[bottom].clone();
            for player in Player::BOTH.into_iter().filter(|&player| can_cut(player, owner)) {
                add_option(&mut own[player], &value, player, budget)?;
            }
            value = Game::try_from_options(own.left.clone(), own.right.clone(), budget)?;
            options.push(own);
        }
        Ok(Some(value))
    }
}

/// Adds an option unless another is as good for the player, and drops those that it betters.
fn add_option(best: &mut Vec<Game>, new: &Game, player: Player, budget: &Budget) -> Result<()> {
    for place in (0..best.len()).rev() {
        if best[place].as_good_for(player, new, budget)? {
            return Ok(());
        }
        if new.as_good_for(player, &best[place], budget)? {
            best.swap_remove(place);
        }
    }
    best.push(new.clone());
    Ok(())
}

impl Play for Clockwise {
    type Move = usize;

    fn moves(&self, player: Player) -> impl Iterator<Item = usize> {
        self.trunk().filter(move |&(_, owner)| can_cut(player, owner)).map(|(place, _)| place)
    }

    fn play(&self, player: Player, cut: usize) -> Option<Self> {
        self.moves(player).any(|open| open == cut).then(|| Self(self.0.without(cut)))
    }
}

fn can_cut(player: Player, owner: Option<Player>) -> bool {
    owner != Some(player.opponent())
}

impl FromStr for Clockwise {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text.parse().map(Self)
    }
}

impl fmt::Display for Clockwise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Draw for Clockwise {
    fn picture(&self) -> Result<Picture> {
        Picture::graph_with_trunk(self.0.edges(), |edge| self.trunk().any(|(on, _)| on == edge))
    }

    fn gestures(&self, player: Player, _: &[Self]) -> Vec<Gesture> {
        self.moves(player)
            .enumerate()
            .map(|(option, cut)| Gesture::new(option, [Place::Edge(cut)]))
            .collect()
    }
}

/// Clockwise Hackenbush by name, with its claims.
pub fn ruleset() -> Ruleset {
    let claim = |statement| Claim::new(statement, "its rules");
    let lower_cut = |_: &Clockwise, left: usize, right: usize| {
        Case::F1(if left < right { Player::Left } else { Player::Right }, left.min(right))
    };
    let trees = Domain::builder("trees", "blue-red forests of up to N edges", 7, |size, budget| {
        Followers::<Clockwise>::of(Census::Forests("LR").positions(size, budget)?, budget)
    })
    .claim(claim("all values are numbers"), Check::numbers())
    .claim(claim("every pair is F1, by the lower cut; identical"), Check::cases(lower_cut))
    .claim(Claim::new("every pair is F2", "search").refuted_from(2), Check::all_f2())
    .formula()
    .snapshot(3);
    Ruleset::new::<Clockwise>("clockwise")
        .with_rules(
            "Hackenbush on trees, in which only edges on the trunk may be cut: the path that starts \
             with the last tree, and always takes the last branch.",
        )
        .with_notation(
            "Edges are L (blue), R (red) or E (green). A tree runs from the ground up, with its \
             branches in brackets.",
            "L(L,R)",
        )
        .with_play("L(R,LR),R(LL,L(R,L))", "Choose the edge to cut.")
        .with_domain(trees)
}
