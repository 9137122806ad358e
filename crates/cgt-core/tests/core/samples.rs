//! Random numbers, games and trees.

use cgt_core::{BigInt, BigRational, Dyadic, Game, Player};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::naive::Tree;

/// A few powers of two, added or subtracted, mostly from the edges of machine words.
pub(crate) fn rational() -> impl Strategy<Value = BigRational> {
    let edges = vec![0, 1, 2, 31, 32, 61, 62, 63, 64, 65, 126, 127, 128, 129];
    let size = prop_oneof![3 => select(edges), 1 => 0..200_i32];
    let power = (size, any::<bool>(), select(vec![-1, 1])).prop_map(|(size, tiny, sign)| {
        let two = BigRational::from(BigInt::from(2));
        two.pow(if tiny { -size } else { size }) * BigInt::from(sign)
    });
    vec(power, 0..4).prop_map(|powers| powers.into_iter().sum())
}

pub(crate) fn dyadic(rational: &BigRational) -> Dyadic {
    let exponent = rational.denom().bits() - 1;
    Dyadic::new(rational.numer().clone(), exponent)
}

pub(crate) fn any_dyadic() -> impl Strategy<Value = Dyadic> {
    rational().prop_map(|rational| dyadic(&rational))
}

/// A multiple of 1/4, from -4 to 4.
pub(crate) fn small_number() -> impl Strategy<Value = Dyadic> {
    (-4..=4, 0..3_u64).prop_map(|(numerator, exponent)| Dyadic::new(numerator, exponent))
}

pub(crate) fn up_star(ups: i64, nim: u32) -> Game {
    Game::ups(ups).unwrap() + Game::nimber(nim)
}

pub(crate) fn braces(left: impl Into<Game>, right: impl Into<Game>) -> Game {
    Game::from_options([left.into()], [right.into()])
}

fn small_up_star() -> impl Strategy<Value = Game> {
    prop_oneof![Just(Game::ZERO), (-2..=2_i64, 0..4_u32).prop_map(|(ups, nim)| up_star(ups, nim))]
}

/// Trees of three levels above these leaves, in which each player has at least `fewest` options.
fn above(leaves: impl Strategy<Value = Game> + 'static, fewest: usize) -> BoxedStrategy<Tree> {
    let leaves = leaves.prop_map(|leaf| Tree::of(&leaf)).boxed();
    (0..3).fold(leaves.clone(), |below, _| {
        let options = vec(prop_oneof![leaves.clone(), below], fewest..3);
        let sides = [options.clone(), options];
        sides.prop_map(|sides| Tree::new(|player| sides[player as usize].clone())).boxed()
    })
}

/// Trees whose options are close enough to be dominated or reversible in every way.
pub(crate) fn tree() -> impl Strategy<Value = Tree> {
    let leaf = || (small_number(), small_up_star()).prop_map(|(x, rest)| Game::from(x) + rest);
    let near_zero = prop_oneof![3 => small_up_star(), 1 => (-1..=1).prop_map(Game::from)];
    prop_oneof![above(leaf(), 0), above(leaf(), 1), above(near_zero, 1), hot_tree()]
}

/// Trees in which most moves gain something, so that few subpositions are numbers.
fn hot_tree() -> BoxedStrategy<Tree> {
    fn heated(tree: Tree, level: u32, lead: i32) -> Tree {
        match level.checked_sub(1) {
            Some(level) if tree.number().is_none() || tree != tree.canonical() => {
                Tree::new(|player| {
                    tree.options(player)
                        .map(move |next| heated(next, level, lead + player.signed(1)))
                })
            }
            _ => Tree::of(&(value(tree) + Game::from(lead))),
        }
    }
    above(small_number().prop_map(Game::from), 1).prop_map(|tree| heated(tree, 3, 0)).boxed()
}

pub(crate) fn game() -> impl Strategy<Value = Game> {
    tree().prop_map(value)
}

pub(crate) fn all_small_game() -> impl Strategy<Value = Game> {
    above(small_up_star(), 1).prop_map(value)
}

/// The value of a tree, by the code under test.
pub(crate) fn value(tree: Tree) -> Game {
    let [left, right] = Player::BOTH.map(|player| tree.options(player).map(value));
    Game::from_options(left, right)
}

/// All trees whose options are among these.
pub(crate) fn next_day(trees: &[Tree]) -> Vec<Tree> {
    let subset =
        |bits: usize| (0..trees.len()).filter(move |i| bits >> i & 1 == 1).map(|i| trees[i]);
    let tree = |bits: usize| Tree::new(|player| subset(player.pick(bits, bits >> trees.len())));
    (0..1 << (2 * trees.len())).map(tree).collect()
}
