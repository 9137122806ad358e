//! From lists of options to the canonical form.

use std::ops::Bound;

use ahash::AHashSet;
use smallvec::SmallVec;

use super::Game;
use super::shape::{NODES, Node, Shape};
use super::up_star::UpStar;
use crate::budget::{Budget, unbudgeted};
use crate::error::Result;
use crate::intern::Interned;
use crate::number::Dyadic;
use crate::player::{ByPlayer, Player};

impl Game {
    /// The value of the game `{left|right}`.
    ///
    /// ```
    /// use cgt_core::Game;
    ///
    /// assert_eq!(Game::from_options([Game::from(-2)], [Game::ZERO]), Game::from(-1));
    /// assert_eq!(Game::from_options([Game::STAR], [Game::STAR]), Game::ZERO);
    /// ```
    pub fn from_options(
        left: impl IntoIterator<Item = Self>,
        right: impl IntoIterator<Item = Self>,
    ) -> Self {
        unbudgeted(|budget| Self::try_from_options(left, right, budget))
    }

    /// The value of the game `{left|right}`, within a budget.
    ///
    /// # Errors
    /// If the budget runs out, or the value has too many ups.
    pub fn try_from_options(
        left: impl IntoIterator<Item = Self>,
        right: impl IntoIterator<Item = Self>,
        budget: &Budget,
    ) -> Result<Self> {
        let left = budget.collect(left.into_iter().map(Ok))?;
        let right = budget.collect(right.into_iter().map(Ok))?;
        canonical(ByPlayer { left, right }, budget)
    }
}

pub(super) fn canonical(mut options: ByPlayer<Vec<Game>>, budget: &Budget) -> Result<Game> {
    if let Some(nimber) = by_mex_rule(&options) {
        return Ok(nimber);
    }
    for player in Player::BOTH {
        keep_undominated(&mut options[player], player, budget)?;
    }
    let stops = ByPlayer::from_fn(|player| {
        let stops = options[player].iter().map(|option| option.stop(player.opponent()));
        stops.reduce(|a, b| player.best(a, b))
    });
    if let Some(number) = as_number(&options, &stops, budget)? {
        return Ok(number.into());
    }
    let ByPlayer { left: Some(left_stop), right: Some(right_stop) } = stops else {
        unreachable!("a game in which a player has no option is an integer");
    };
    let spread = (&left_stop - right_stop).halved(1);
    let number = left_stop - &spread;
    for option in options.left.iter_mut().chain(&mut options.right) {
        option.number -= &number;
    }
    Ok(Game { number, shape: simplify(Node::new(options, spread), budget)? })
}

/// The value, if every option is one number plus a nimber, and both players lack the same least
/// nimber. No two such options are comparable, so trying them in pairs would be wasted.
fn by_mex_rule(options: &ByPlayer<Vec<Game>>) -> Option<Game> {
    let number = &options.left.first()?.number;
    let heap = |option: &Game| match option.as_number_up_star()? {
        (own, 0, nim) if own == number => Some(nim),
        _ => None,
    };
    let mex = |player| {
        let mut heaps: SmallVec<[u32; 16]> =
            options[player].iter().map(heap).collect::<Option<_>>()?;
        heaps.sort_unstable();
        heaps.into_iter().try_fold(0_u32, |least, heap| least.checked_add((heap == least).into()))
    };
    let nim = mex(Player::Left).filter(|&nim| nim > 0 && mex(Player::Right) == Some(nim))?;
    Some(Game::nimber(nim).plus_number(number))
}

/// Removes repeats, and each option that another is at least as good as.
pub(crate) fn keep_undominated(
    options: &mut Vec<Game>,
    player: Player,
    budget: &Budget,
) -> Result<()> {
    let mut kept = 0;
    'candidates: for next in 0..options.len() {
        budget.check()?;
        let mut rival = 0;
        while rival < kept {
            if options[rival].as_good_for(player, &options[next], budget)? {
                continue 'candidates;
            }
            if options[next].as_good_for(player, &options[rival], budget)? {
                kept -= 1;
                options.swap(rival, kept);
            } else {
                rival += 1;
            }
        }
        options.swap(kept, next);
        kept += 1;
    }
    options.truncate(kept);
    Ok(())
}

/// The simplicity theorem: if for some number no Left option is as large and no Right option as
/// small, the game is the simplest such number. If there is none, the game is no number.
fn as_number(
    options: &ByPlayer<Vec<Game>>,
    stops: &ByPlayer<Option<Dyadic>>,
    budget: &Budget,
) -> Result<Option<Dyadic>> {
    if stops.left.as_ref().zip(stops.right.as_ref()).is_some_and(|(left, right)| left > right) {
        return Ok(None);
    }
    let bounds = ByPlayer::try_from_fn(|player| -> Result<_> {
        let Some(stop) = &stops[player] else { return Ok(Bound::Unbounded) };
        let end = Game::from(stop.clone());
        for option in &options[player] {
            if option.as_good_for(player, &end, budget)? {
                return Ok(Bound::Excluded(stop));
            }
        }
        Ok(Bound::Included(stop))
    })?;
    Ok(Dyadic::simplest_in(bounds.left, bounds.right))
}

/// The canonical form of a node that has no dominated options.
fn simplify(node: Node, budget: &Budget) -> Result<Shape> {
    if let Some(up_star) = as_up_star(&node)? {
        return Ok(Shape::UpStar(up_star));
    }
    if let Some(known) = NODES.find(&node) {
        return Ok(Shape::Node(known));
    }
    budget.count_form();
    let draft = Interned::unique(node);
    let game = Game { number: Dyadic::ZERO, shape: Shape::Node(draft.clone()) };
    let options = ByPlayer::try_from_fn(|player| {
        bypass_reversible(draft.options[player].to_vec(), player, &game, budget)
    })?;
    let node = Node::new(options, draft.spread.clone());
    Ok(as_up_star(&node)?.map_or_else(|| Shape::Node(NODES.intern(node)), Shape::UpStar))
}

/// The player's canonical options in `game`, which is no number.
///
/// Numbers are given no options here. A number that is reversible, or that an option reverses to,
/// lies beyond the game's stops, so it is dominated anyway.
fn bypass_reversible(
    mut waiting: Vec<Game>,
    player: Player,
    game: &Game,
    budget: &Budget,
) -> Result<Vec<Game>> {
    let mut kept = Vec::with_capacity(waiting.len());
    let mut replacements = AHashSet::new();
    while let Some(option) = waiting.pop() {
        let Some(reply) = reversing_reply(&option, player.opponent(), game, budget)? else {
            kept.push(option);
            continue;
        };
        for replacement in reply.shape.options(player) {
            let replacement = replacement.plus_number(&reply.number);
            if replacements.insert(replacement.clone()) {
                budget.push(&mut waiting, replacement)?;
            }
        }
    }
    if !replacements.is_empty() {
        keep_undominated(&mut kept, player, budget)?;
    }
    Ok(kept)
}

fn reversing_reply(
    option: &Game,
    replier: Player,
    game: &Game,
    budget: &Budget,
) -> Result<Option<Game>> {
    // Every reply in ups and a nimber has the option's own stops, which may settle them all.
    let lead = replier.signed(&option.number - &game.number);
    if matches!(option.shape, Shape::UpStar(_)) && lead < *game.shape.spread() {
        return Ok(None);
    }
    for reply in option.shape.options(replier) {
        budget.check()?;
        let reply = reply.plus_number(&option.number);
        if reply.as_good_for(replier, game, budget)? {
            return Ok(Some(reply));
        }
    }
    Ok(None)
}

fn as_up_star(node: &Node) -> Result<Option<UpStar>> {
    let options = ByPlayer::from_fn(|player| -> Option<SmallVec<[UpStar; 4]>> {
        let inline = node.options[player].iter().map(|option| match option.shape {
            Shape::UpStar(up_star) if option.number.is_zero() => Some(up_star),
            _ => None,
        });
        inline.collect()
    });
    match options {
        ByPlayer { left: Some(left), right: Some(right) } => UpStar::with_options(&left, &right),
        _ => Ok(None),
    }
}
