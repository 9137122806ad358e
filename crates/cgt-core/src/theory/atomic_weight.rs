//! Atomic weights, by the calculus in Winning Ways.

use std::cmp::Ordering;

use super::memo::Memo;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::number::Dyadic;
use crate::player::Player;

impl Game {
    /// The atomic weight: how many ups the game is worth, as far as a remote star can tell. That is
    /// itself a game, and need not be a number.
    ///
    /// Every [all-small](Self::is_all_small) game has one. Any other infinitesimal has the weight
    /// `g` that the same recursion gives, if it differs from [`g.norton(^)`](Self::norton) by less
    /// than an up plus a remote star.
    ///
    /// ```
    /// use cgt_core::{Budget, Game};
    ///
    /// let game = Game::ups(3)? + Game::nimber(2);
    /// assert_eq!(game.atomic_weight(&Budget::unlimited())?, Game::from(3));
    /// assert_eq!("Tiny(1)".parse::<Game>()?.atomic_weight(&Budget::unlimited())?, Game::ZERO);
    /// assert!(Game::from(1).atomic_weight(&Budget::unlimited()).is_err());
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// Of the kind [`Input`](crate::ErrorKind::Input) if the game is outside that domain. Also if no
    /// nimber is large enough to be remote from it, or if the budget runs out.
    pub fn atomic_weight(&self, budget: &Budget) -> Result<Self> {
        let refusal = |reason| Error::input(format_args!("no atomic weight was found: {reason}"));
        if !self.is_infinitesimal() {
            return Err(refusal("the game is not all-small, and not even infinitesimal"));
        }
        let stars = Memo::new(budget);
        let weight = atomic_weight(self, &stars, &Memo::new(budget))?;
        if self.is_all_small(budget)? || is_worth(self, &weight, &stars)? {
            return Ok(weight);
        }
        Err(refusal("the game is not all-small, and the usual recursion fails for it"))
    }
}

/// Whether the game less `weight` ups lies strictly between `v` and `^`, each plus a remote star.
fn is_worth(game: &Game, weight: &Game, stars: &Memo<'_, u32>) -> Result<bool> {
    let budget = stars.budget;
    let error = game.try_sub(&weight.norton(&Game::UP, budget)?, budget)?;
    let high = remote_star(&error, stars)?.try_add(&Game::UP, budget)?;
    // A remote star is no subposition of the error, so neither bound can equal it.
    Ok(high.at_least(&error, budget)? && error.at_least(&high.try_neg(budget)?, budget)?)
}

fn remote_star(game: &Game, stars: &Memo<'_, u32>) -> Result<Game> {
    let remote = largest_nimber(game, stars)?.checked_add(1);
    remote.map(Game::nimber).ok_or_else(|| Error::limit("the remote star", u32::MAX))
}

fn atomic_weight(game: &Game, stars: &Memo<'_, u32>, memo: &Memo<'_, Game>) -> Result<Game> {
    if let Some((_, ups, _)) = game.as_number_up_star() {
        return Ok(ups.into());
    }
    memo.answer(game, |game| {
        let budget = memo.budget;
        let options = memo.map_options(game, |player, option| {
            Ok(atomic_weight(option, stars, memo)?.plus_number(&player.signed(-2).into()))
        })?;
        let weight = Game::try_from_options(options.left.clone(), options.right.clone(), budget)?;
        if !weight.is_integer() {
            return Ok(weight);
        }
        let winner = match game.try_cmp(&remote_star(game, stars)?, budget)? {
            Some(Ordering::Greater) => Player::Left,
            Some(Ordering::Less) => Player::Right,
            _ => return Ok(Game::ZERO),
        };
        let loser = winner.opponent();
        let bounds =
            options[loser].iter().map(|option| last_integer_short_of(option, winner, budget));
        let bound = budget.collect(bounds)?.into_iter().reduce(|a, b| loser.best(a, b));
        Ok(bound.expect("both players can move in a game that is no number").into())
    })
}

/// The player's best integer that is not as good for them as `game`.
fn last_integer_short_of(game: &Game, player: Player, budget: &Budget) -> Result<Dyadic> {
    let integer = player.signed(player.signed(game.stop(player)).floor());
    let reaches = Game::from(integer.clone()).as_good_for(player, game, budget)?;
    Ok(if reaches { integer - player.signed(Dyadic::ONE) } else { integer })
}

/// A bound on the nimbers among the subpositions. Any larger one is remote.
fn largest_nimber(game: &Game, memo: &Memo<'_, u32>) -> Result<u32> {
    if let Some((_, _, nim)) = game.as_number_up_star() {
        return Ok(nim | 1);
    }
    memo.answer(game, |game| memo.max_over_options(game, |option| largest_nimber(option, memo)))
}
