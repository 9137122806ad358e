//! A shape in the store.

use std::borrow::Cow;
use std::cmp::Ordering;

use crate::game::algebra::{Options, Shape, Value};
use crate::game::up_star::UpStar;
use crate::intern::Interned;
use crate::number::Dyadic;
use crate::player::{ByPlayer, Player};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::game) enum Stored {
    UpStar(UpStar),
    Node(Interned<Node>),
}

/// A game that is no number, with the stops `spread` and `-spread`.
#[derive(PartialEq, Eq, Hash)]
pub(in crate::game) struct Node {
    options: ByPlayer<Box<[Value<Stored>]>>,
    spread: Dyadic,
    /// The longest run of nodes from here. It settles most questions of structural order at once.
    depth: u32,
}

impl Node {
    pub(super) fn new(options: Options<'_, Stored>, spread: Dyadic) -> Self {
        let options: ByPlayer<Box<[_]>> = options.map(|list| {
            list.sort_unstable_by(Value::structural_cmp);
            list.iter_mut().map(|option| std::mem::replace(option, Value::ZERO)).collect()
        });
        let depths = options.left.iter().chain(&options.right).map(|option| option.shape.depth());
        let depth = depths.max().unwrap_or(0).saturating_add(1);
        Self { options, spread, depth }
    }

    fn all_options(&self) -> impl Iterator<Item = &Value<Stored>> {
        self.options.left.iter().chain(&self.options.right)
    }
}

impl Shape for Stored {
    type Number = Dyadic;

    const ZERO: Self = Self::UpStar(UpStar::ZERO);

    #[inline]
    fn up_star(&self) -> Option<UpStar> {
        match self {
            Self::UpStar(up_star) => Some(*up_star),
            Self::Node(_) => None,
        }
    }

    #[inline]
    fn spread(&self) -> &Dyadic {
        static ZERO: Dyadic = Dyadic::ZERO;
        match self {
            Self::UpStar(_) => &ZERO,
            Self::Node(node) => &node.spread,
        }
    }
}

impl Stored {
    /// Names the shape in a cache, without keeping it alive.
    #[inline]
    pub(in crate::game) fn key(&self) -> u64 {
        match self {
            Self::UpStar(up_star) => up_star.bits() << 1,
            Self::Node(node) => node.id() << 1 | 1,
        }
    }

    #[inline]
    pub(in crate::game) fn options(
        &self,
        player: Player,
    ) -> impl Iterator<Item = Cow<'_, Value<Self>>> {
        let (listed, inline): (&[_], _) = match self {
            Self::UpStar(up_star) => (&[], *up_star),
            Self::Node(node) => (&node.options[player], UpStar::ZERO),
        };
        let inline = inline.options(player).map(|it| Cow::Owned(Value::centred(Self::UpStar(it))));
        listed.iter().map(Cow::Borrowed).chain(inline)
    }

    fn depth(&self) -> u32 {
        match self {
            Self::UpStar(_) => 0,
            Self::Node(node) => node.depth,
        }
    }
}

impl Value<Stored> {
    /// A total order, simplest first, that depends on the values alone and never on ids.
    fn structural_cmp(&self, other: &Self) -> Ordering {
        let (mut a, mut b) = (self, other);
        loop {
            let by_size =
                a.shape.depth().cmp(&b.shape.depth()).then_with(|| a.number.cmp(&b.number));
            match (&a.shape, &b.shape) {
                (Stored::UpStar(x), Stored::UpStar(y)) => {
                    let key =
                        |up_star: &UpStar| (up_star.ups().abs(), -up_star.ups(), up_star.nim());
                    return by_size.then_with(|| key(x).cmp(&key(y)));
                }
                (Stored::Node(x), Stored::Node(y)) if by_size.is_eq() && x != y => {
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
