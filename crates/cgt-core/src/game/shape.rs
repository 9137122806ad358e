//! What is left of a game once its centre is taken away.

use std::borrow::Cow;
use std::cmp::Ordering;

use super::Game;
use super::up_star::UpStar;
use crate::intern::{Interned, Store};
use crate::number::Dyadic;
use crate::player::{ByPlayer, Player};

/// Holds canonical forms only, so a node that is found here needs no simplifying.
pub(super) static NODES: Store<Node> = Store::new();

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Shape {
    UpStar(UpStar),
    Node(Interned<Node>),
}

/// A game that is no number, with the stops `spread` and `-spread`.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Node {
    pub(super) options: ByPlayer<Box<[Game]>>,
    pub(super) spread: Dyadic,
    /// The longest run of nodes from here. It settles most questions of structural order at once.
    depth: u32,
}

impl Node {
    pub(super) fn new(mut options: ByPlayer<Vec<Game>>, spread: Dyadic) -> Self {
        for player in Player::BOTH {
            options[player].sort_unstable_by(Game::structural_cmp);
        }
        let depths = options.left.iter().chain(&options.right).map(|option| option.shape.depth());
        let depth = depths.max().unwrap_or(0).saturating_add(1);
        Self { options: options.map(Vec::into_boxed_slice), spread, depth }
    }

    fn all_options(&self) -> impl Iterator<Item = &Game> {
        self.options.left.iter().chain(&self.options.right)
    }
}

impl Shape {
    #[inline]
    pub(super) fn is_zero(&self) -> bool {
        matches!(self, Self::UpStar(UpStar::ZERO))
    }

    #[inline]
    pub(super) fn spread(&self) -> &Dyadic {
        static ZERO: Dyadic = Dyadic::ZERO;
        match self {
            Self::UpStar(_) => &ZERO,
            Self::Node(node) => &node.spread,
        }
    }

    /// Names the shape in a cache, without keeping it alive.
    #[inline]
    pub(super) fn key(&self) -> u64 {
        match self {
            Self::UpStar(up_star) => up_star.bits() << 1,
            Self::Node(node) => node.id() << 1 | 1,
        }
    }

    #[inline]
    pub(super) fn options(&self, player: Player) -> impl Iterator<Item = Cow<'_, Game>> {
        let (stored, inline): (&[Game], _) = match self {
            Self::UpStar(up_star) => (&[], *up_star),
            Self::Node(node) => (&node.options[player], UpStar::ZERO),
        };
        let inline = inline.options(player).map(|option| Cow::Owned(Game::inline(option)));
        stored.iter().map(Cow::Borrowed).chain(inline)
    }

    fn depth(&self) -> u32 {
        match self {
            Self::UpStar(_) => 0,
            Self::Node(node) => node.depth,
        }
    }
}

impl Game {
    /// A total order, simplest first, that depends on the values alone and never on ids.
    pub(crate) fn structural_cmp(&self, other: &Self) -> Ordering {
        let (mut a, mut b) = (self, other);
        loop {
            let by_size =
                a.shape.depth().cmp(&b.shape.depth()).then_with(|| a.number.cmp(&b.number));
            match (&a.shape, &b.shape) {
                (Shape::UpStar(x), Shape::UpStar(y)) => {
                    let key =
                        |up_star: &UpStar| (up_star.ups().abs(), -up_star.ups(), up_star.nim());
                    return by_size.then_with(|| key(x).cmp(&key(y)));
                }
                (Shape::Node(x), Shape::Node(y)) if by_size.is_eq() && x != y => {
                    let counts = |node: &Node| (node.options.left.len(), node.options.right.len());
                    match x.all_options().zip(y.all_options()).find(|(x, y)| x != y) {
                        Some(first_difference) if counts(x) == counts(y) => {
                            (a, b) = first_difference
                        }
                        _ => return counts(x).cmp(&counts(y)),
                    }
                }
                _ => return by_size,
            }
        }
    }
}
