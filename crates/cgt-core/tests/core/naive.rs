//! Game trees, with every operation written straight from its definition.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fmt;
use std::ops::{Add, Neg};

use ahash::AHashMap;
use cgt_core::{Dyadic, Game, Player};
use indexmap::IndexSet;
use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2021), failure_persistence: None, ..Config::default() }
}

/// A literal game tree. Two are `==` only if they are identical.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Tree(usize);

thread_local! {
    static TREES: RefCell<IndexSet<[BTreeSet<Tree>; 2], ahash::RandomState>> = RefCell::default();
}

/// Remembers the answers of one function, which would otherwise take exponential time.
macro_rules! memoised {
    ($key:ident: $key_type:ty => $answer_type:ty, $compute:expr) => {{
        thread_local! {
            static KNOWN: RefCell<AHashMap<$key_type, $answer_type>> = RefCell::default();
        }
        KNOWN.with_borrow(|known| known.get(&$key).cloned()).unwrap_or_else(|| {
            let answer = $compute;
            KNOWN.with_borrow_mut(|known| known.entry($key.to_owned()).or_insert(answer).to_owned())
        })
    }};
}

impl Tree {
    pub(crate) fn new<I: IntoIterator<Item = Self>>(options: impl FnMut(Player) -> I) -> Self {
        let options = Player::BOTH.map(options).map(BTreeSet::from_iter);
        Self(TREES.with_borrow_mut(|trees| trees.insert_full(options).0))
    }

    pub(crate) fn zero() -> Self {
        Self::new(|_| [])
    }

    /// The tree that a value spells out through its options.
    pub(crate) fn of(game: &Game) -> Self {
        memoised!(game: Game => Tree, Self::new(|player| {
            game.options(player).map(|option| Self::of(&option))
        }))
    }

    pub(crate) fn options(self, player: Player) -> impl Iterator<Item = Self> + Clone {
        TREES
            .with_borrow(|trees| Vec::from_iter(trees[self.0][player as usize].clone()))
            .into_iter()
    }

    pub(crate) fn height(self) -> u64 {
        let options = Player::BOTH.into_iter().flat_map(|player| self.options(player));
        memoised!(self: Tree => u64, options.map(|option| option.height() + 1).max().unwrap_or(0))
    }

    /// Whether `self >= other` for Left, and `self <= other` for Right.
    pub(crate) fn as_good_for(self, player: Player, other: Self) -> bool {
        let pair @ (high, low) = player.orient(self, other);
        memoised!(pair: (Tree, Tree) => bool, {
            !high.options(Player::Right).any(|option| low.as_good_for(Player::Left, option))
                && !low.options(Player::Left).any(|option| option.as_good_for(Player::Left, high))
        })
    }

    pub(crate) fn wins_moving_first(self, player: Player) -> bool {
        let start = (self, player);
        memoised!(start: (Tree, Player) => bool, {
            self.options(player).any(|option| !option.wins_moving_first(player.opponent()))
        })
    }

    pub(crate) fn canonical(self) -> Self {
        memoised!(self: Tree => Tree, Self::new(|player| {
            let options = self.options(player).map(Self::canonical);
            let options = BTreeSet::from_iter(options.flat_map(|option| self.bypass(option, player)));
            let dominated = |option: Self| {
                options.iter().any(|&rival| rival != option && rival.as_good_for(player, option))
            };
            Vec::from_iter(options.iter().copied().filter(|&option| !dominated(option)))
        }))
    }

    fn bypass(self, option: Self, player: Player) -> Vec<Self> {
        match option.options(player.opponent()).find(|&reply| self.as_good_for(player, reply)) {
            Some(reply) => {
                reply.options(player).flat_map(|next| self.bypass(next, player)).collect()
            }
            None => vec![option],
        }
    }

    /// The number that the tree equals, if it is one.
    pub(crate) fn number(self) -> Option<Dyadic> {
        let numbers = |player| self.canonical().options(player).map(Self::number).collect();
        memoised!(self: Tree => Option<Dyadic>, {
            let [left, right]: [Option<Vec<_>>; 2] = Player::BOTH.map(numbers);
            left.zip(right).and_then(|(left, right)| match (&left[..], &right[..]) {
                ([], []) => Some(Dyadic::ZERO),
                ([left], []) => Some(left + Dyadic::ONE),
                ([], [right]) => Some(right - Dyadic::ONE),
                ([left], [right]) if left < right => Some((left + right).halved(1)),
                _ => None,
            })
        })
    }
}

impl Add for Tree {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let terms = (self, other);
        memoised!(terms: (Tree, Tree) => Tree, Self::new(|player| {
            let in_first = self.options(player).map(|option| option + other);
            in_first.chain(other.options(player).map(|option| self + option))
        }))
    }
}

impl Neg for Tree {
    type Output = Self;

    fn neg(self) -> Self {
        memoised!(self: Tree => Tree, Self::new(|player| {
            self.options(player.opponent()).map(Neg::neg)
        }))
    }
}

impl fmt::Debug for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(number) = self.number().filter(|_| *self == self.canonical()) {
            return write!(f, "{number}");
        }
        let [left, right] = Player::BOTH.map(|player| {
            Vec::from_iter(self.options(player).map(|option| format!("{option:?}"))).join(",")
        });
        write!(f, "{{{left}|{right}}}")
    }
}
