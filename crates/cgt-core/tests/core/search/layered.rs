//! Large seeded games in layers, with sums, negatives, delegates and, if wanted, cycles.

use std::collections::HashMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use cgt_core::{Budget, Dyadic, Game, Player, Position, Result, Visitor};

/// How many nodes each layer has, from the leaves up. A move goes down one layer or two.
const WIDTHS: [u64; 8] = [4000, 4000, 4000, 3000, 1000, 200, 30, 1];

pub(crate) struct Rules {
    pub(crate) seed: u64,
    /// Whether some moves go back up.
    pub(crate) has_cycles: bool,
    /// Told of each position whose moves are listed.
    pub(crate) on_expansion: Box<dyn Fn() + Send + Sync>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Node {
    layer: usize,
    number: u64,
    is_negated: bool,
}

/// A sum of nodes. One that is not `LOW` hands the lowest layers over to one that is.
#[derive(Clone)]
pub(crate) struct Layered<const LOW: bool = false> {
    rules: Arc<Rules>,
    nodes: Vec<Node>,
}

impl Rules {
    pub(crate) fn new(seed: u64) -> Self {
        Self { seed, has_cycles: false, on_expansion: Box::new(|| {}) }
    }

    pub(crate) fn root(self) -> Layered {
        let top = Node { layer: WIDTHS.len() - 1, number: 0, is_negated: false };
        Layered { rules: Arc::new(self), nodes: vec![top] }
    }

    fn dice(&self, node: Node, salt: u64) -> fastrand::Rng {
        fastrand::Rng::with_seed(
            ((self.seed * 8 + node.layer as u64) * 4096 + node.number) * 4 + salt,
        )
    }

    /// What each move leaves.
    fn moves(&self, node: Node, player: Player) -> Vec<Vec<Node>> {
        let mover = if node.is_negated { player.opponent() } else { player };
        let mut dice = self.dice(node, mover as u64);
        let count = if node.layer == 0 { 0 } else { dice.usize(1..=1 + node.layer) };
        let pick = |dice: &mut fastrand::Rng, layer: usize| Node {
            layer,
            number: dice.u64(..WIDTHS[layer]),
            is_negated: node.is_negated ^ (dice.u8(..4) == 0),
        };
        let one_move = |_| {
            let layer = node.layer.saturating_sub(1 + usize::from(dice.u8(..6) == 0));
            match dice.u16(..2000) {
                0 if self.has_cycles => vec![pick(&mut dice, 5)],
                1..300 if layer < 3 => vec![pick(&mut dice, layer), pick(&mut dice, layer / 2)],
                300..320 => vec![],
                _ => vec![pick(&mut dice, layer)],
            }
        };
        (0..count).map(one_move).collect()
    }

    /// Most are small. The rest lie on either side of each limit of a value in one word.
    fn leaf(&self, node: Node) -> Game {
        let mut dice = self.dice(node, 2);
        let number = match dice.u16(..1000) {
            0..4 => Dyadic::from(dice.choice([127, 128, 255, 256, 1 << 16]).unwrap()),
            4..8 => Dyadic::new(1, dice.choice([9, 10, 11, 43, 44, 70]).unwrap()),
            _ => Dyadic::new(dice.i8(-6..=6), dice.u64(..2)),
        };
        let rest = match dice.u8(..8) {
            0 => Game::nimber(dice.u32(1..4)),
            1 => Game::ups(dice.i64(-2..=2)).unwrap(),
            2 => Game::from_options([Game::from(1)], [Game::from(-dice.i8(0..3))]),
            _ => Game::ZERO,
        };
        let value = Game::from(number) + rest;
        if node.is_negated { -value } else { value }
    }
}

impl<const LOW: bool> Layered<LOW> {
    fn with<const OTHER: bool>(&self, nodes: Vec<Node>) -> Layered<OTHER> {
        Layered { rules: self.rules.clone(), nodes }
    }

    fn alone(&self) -> Option<Node> {
        self.nodes.first().copied().filter(|_| self.nodes.len() == 1)
    }

    /// Every follower with its value, by plain recursion on games, with no solver.
    pub(crate) fn by_recursion(&self) -> Vec<(Self, Game)> {
        fn value(rules: &Rules, node: Node, known: &mut HashMap<Node, Game>) -> Game {
            if let Some(game) = known.get(&node) {
                return game.clone();
            }
            let [left, right] = Player::BOTH.map(|player| {
                let sum = |terms: Vec<Node>| terms.iter().map(|&it| value(rules, it, known)).sum();
                Vec::<Game>::from_iter(rules.moves(node, player).into_iter().map(sum))
            });
            let game =
                if node.layer == 0 { rules.leaf(node) } else { Game::from_options(left, right) };
            known.entry(node).or_insert(game).clone()
        }
        let mut known = HashMap::new();
        value(&self.rules, self.nodes[0], &mut known);
        known.into_iter().map(|(node, game)| (self.with(vec![node]), game)).collect()
    }
}

impl<const LOW: bool> Position for Layered<LOW> {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        if player == Player::Left {
            (self.rules.on_expansion)();
        }
        let node = self.alone().expect("the solver splits sums");
        self.rules.moves(node, player).into_iter().map(|nodes| self.with(nodes))
    }

    fn components(&self) -> Option<impl Iterator<Item = Self>> {
        Some(self.nodes.iter().map(|&node| self.with(vec![node])))
    }

    fn negative_representative(&self) -> Option<Self> {
        let node = self.alone().filter(|node| node.is_negated)?;
        Some(self.with(vec![Node { is_negated: false, ..node }]))
    }

    fn closed_form(&self, _: &Budget) -> Result<Option<Game>> {
        Ok(self.alone().filter(|node| node.layer == 0).map(|node| self.rules.leaf(node)))
    }

    fn delegate<V: Visitor>(&self, visitor: V) -> Option<V::Output> {
        let hands_over = !LOW && self.rules.seed % 2 == 1;
        let low = self.alone().filter(|node| hands_over && node.layer < 3);
        low.map(|node| visitor.visit(&self.with::<true>(vec![node])))
    }
}

impl<const LOW: bool> PartialEq for Layered<LOW> {
    fn eq(&self, other: &Self) -> bool {
        self.nodes == other.nodes
    }
}

impl<const LOW: bool> Eq for Layered<LOW> {}

impl<const LOW: bool> Hash for Layered<LOW> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.nodes.hash(state);
    }
}

impl<const LOW: bool> fmt::Display for Layered<LOW> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.nodes.iter().try_for_each(|node| write!(f, "[{}:{}]", node.layer, node.number))
    }
}
