//! Atomic weights, by the calculus in Winning Ways.

use std::cmp::Ordering;

use super::memo::Memo;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::number::Dyadic;
use crate::player::Player;

impl Game {
    /// The atomic weight of an all-small game: how many ups it is worth. That is itself a game, and
    /// need not be a number.
    ///
    /// ```
    /// use cgt_core::{Budget, Game};
    ///
    /// let game = Game::ups(3)? + Game::nimber(2);
    /// assert_eq!(game.atomic_weight(&Budget::unlimited())?, Game::from(3));
    /// assert!(Game::from(1).atomic_weight(&Budget::unlimited()).is_err());
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game is not [all-small](Self::is_all_small), if no nimber is large enough to be
    /// remote from it, or if the budget runs out.
    pub fn atomic_weight(&self, budget: &Budget) -> Result<Self> {
        if !self.is_all_small(budget)? {
            let reason = if self.is_infinitesimal() {
                "it is infinitesimal, but has a subposition in which only one player can move"
            } else {
                "it is not even infinitesimal"
            };
            return Err(Error::input(format_args!(
                "atomic weight needs an all-small game, and this is not one: {reason}"
            )));
        }
        atomic_weight(self, &Memo::new(budget), &Memo::new(budget))
    }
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
        let remote = largest_nimber(game, stars)?.checked_add(1);
        let remote = remote.ok_or_else(|| Error::limit("the remote star", u32::MAX))?;
        let winner = match game.try_cmp(&Game::nimber(remote), budget)? {
            Some(Ordering::Greater) => Player::Left,
            Some(Ordering::Less) => Player::Right,
            _ => return Ok(Game::ZERO),
        };
        let loser = winner.opponent();
        let bounds =
            options[loser].iter().map(|option| last_integer_short_of(option, winner, budget));
        let bound = budget.collect(bounds)?.into_iter().reduce(|a, b| loser.best(a, b));
        Ok(bound.expect("both players can move in an all-small game").into())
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
