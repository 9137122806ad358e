//! A game whose moves have all been written down.

use std::ops::Range;
use std::sync::Arc;

use cgt_core::{Budget, ByPlayer, Form, Game, Player, Result, Solver};

/// The number of a node, and whether the players' roles in it are swapped.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Link(u32);

impl Link {
    pub(crate) fn to(node: usize) -> Option<Self> {
        u32::try_from(node).ok()?.checked_mul(2).map(Self)
    }

    pub(crate) fn node(self) -> usize {
        (self.0 / 2) as usize
    }

    pub(crate) fn is_negated(self) -> bool {
        self.0 % 2 == 1
    }

    pub(crate) fn negated_if(self, negate: bool) -> Self {
        Self(self.0 ^ u32::from(negate))
    }
}

pub(crate) enum Node {
    /// The numbers of each player's options.
    Moves(ByPlayer<Range<usize>>),
    /// A position that the libraries know, or a value that an earlier search found.
    Form(Arc<Form>),
}

/// Each option is a sum of nodes.
#[derive(Default)]
pub(crate) struct Graph {
    pub(crate) nodes: Vec<Node>,
    /// The terms of all options, end to end.
    pub(crate) links: Vec<Link>,
    /// Where in `links` each option ends.
    pub(crate) ends: Vec<usize>,
    /// Each node's text, where positions are to be printed. No two are alike.
    pub(crate) names: Vec<String>,
}

impl Graph {
    pub(crate) fn option(&self, number: usize) -> &[Link] {
        let start = number.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.links[start..self.ends[number]]
    }

    /// Every node's value. `order` has each node with moves after its followers, so no search is
    /// needed, and no hashing.
    pub(crate) fn values(&self, order: &[usize], solver: &mut Solver) -> Result<Vec<Game>> {
        let of_form = |node: &Node| match node {
            Node::Form(form) => solver.value(&**form),
            Node::Moves(_) => Ok(Game::ZERO),
        };
        let mut values = self.nodes.iter().map(of_form).collect::<Result<Vec<_>>>()?;
        let (budget, mut found) = (solver.budget(), ByPlayer::<Vec<Game>>::default());
        budget.begin_counting("positions", "solved", Some(order.len()));
        for &node in order {
            let Node::Moves(options) = &self.nodes[node] else { continue };
            for player in Player::BOTH {
                for number in options[player].clone() {
                    found[player].push(total(self.option(number), &values, budget)?);
                }
            }
            values[node] =
                Game::try_from_options(found.left.drain(..), found.right.drain(..), budget)?;
            budget.advance(1);
            budget.check()?;
        }
        Ok(values)
    }

    /// The numbers of a player's options from a node that has them.
    pub(crate) fn moves(&self, link: Link, player: Player) -> Range<usize> {
        let mover = if link.is_negated() { player.opponent() } else { player };
        match &self.nodes[link.node()] {
            Node::Moves(options) => options[mover].clone(),
            Node::Form(_) => unreachable!("a part links only to a node with moves"),
        }
    }
}

/// The value of a sum of nodes.
#[inline]
pub(crate) fn total(links: &[Link], values: &[Game], budget: &Budget) -> Result<Game> {
    match *links {
        [only] if !only.is_negated() => Ok(values[only.node()].clone()),
        _ => links.iter().try_fold(Game::ZERO, |sum, link| match link.is_negated() {
            false => sum.try_add(&values[link.node()], budget),
            true => sum.try_sub(&values[link.node()], budget),
        }),
    }
}
