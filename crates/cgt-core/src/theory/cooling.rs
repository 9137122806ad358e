//! Cooling and heating.

use std::rc::Rc;

use super::memo::Memo;
use super::thermograph::{Thermograph, centred_thermograph};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::number::Dyadic;
use crate::player::ByPlayer;

impl Game {
    /// The game cooled by `t`: every move is taxed by `t`, and a subposition whose temperature is
    /// below `t` freezes to its mean. The tax may be negative, if it is above −1.
    ///
    /// ```
    /// use cgt_core::{Budget, Dyadic, Game};
    ///
    /// let switch = Game::from_options([Game::from(1)], [Game::from(-1)]);
    /// assert_eq!(switch.cool(&Dyadic::ONE, &Budget::unlimited())?, Game::STAR);
    /// assert_eq!(switch.cool(&Dyadic::from(2), &Budget::unlimited())?, Game::ZERO);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `t` is −1 or less, or the budget runs out.
    pub fn cool(&self, t: &Dyadic, budget: &Budget) -> Result<Self> {
        if *t <= -Dyadic::ONE {
            let error = Error::input("a game cannot be cooled by -1 or less");
            return Err(error.with_help("a negative tax must be above -1; for more, use `heat`"));
        }
        if t.is_negative() {
            return cool_below_zero(self, t, &Memo::new(budget));
        }
        if t.is_zero() {
            return Ok(self.clone());
        }
        cool(self, t, &Memo::new(budget), &Memo::new(budget))
    }

    /// The game cooled by its own temperature, which leaves its mean plus an infinitesimal. An
    /// integer stays as it is.
    ///
    /// ```
    /// use cgt_core::{Budget, Game};
    ///
    /// let frozen = "{4|0}".parse::<Game>()?.freeze(&Budget::unlimited())?;
    /// assert_eq!(frozen, Game::from(2) + Game::STAR);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn freeze(&self, budget: &Budget) -> Result<Self> {
        if self.is_integer() {
            return Ok(self.clone());
        }
        self.cool(&self.temperature(budget)?, budget)
    }

    /// The game heated by `t`: a number stays as it is, and any other move earns `t`.
    ///
    /// ```
    /// use cgt_core::{Budget, Game};
    ///
    /// let switch = Game::from_options([Game::from(1)], [Game::from(-1)]);
    /// assert_eq!(Game::STAR.heat(&Game::from(1), &Budget::unlimited())?, switch);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the budget runs out, or a sum has too many ups.
    pub fn heat(&self, t: &Self, budget: &Budget) -> Result<Self> {
        if *t == Self::ZERO {
            return Ok(self.clone());
        }
        heat(self, &ByPlayer { left: t.clone(), right: t.try_neg(budget)? }, &Memo::new(budget))
    }
}

fn cool(
    game: &Game,
    tax: &Dyadic,
    thermographs: &Memo<'_, Rc<Thermograph>>,
    memo: &Memo<'_, Game>,
) -> Result<Game> {
    let thermograph = centred_thermograph(game, thermographs)?;
    if thermograph.temperature() < *tax {
        return Ok((thermograph.mean() + game.centre()).into());
    }
    memo.translated(game, |game| {
        memo.rebuild(game, |player, option| {
            Ok(cool(option, tax, thermographs, memo)?.plus_number(&player.signed(-tax)))
        })
    })
}

/// Only numbers are colder than a negative tax. The others thaw, so translates share no work.
fn cool_below_zero(game: &Game, tax: &Dyadic, memo: &Memo<'_, Game>) -> Result<Game> {
    if game.is_number() && game.temperature(memo.budget)? < *tax {
        return Ok(game.clone());
    }
    memo.answer(game, |game| {
        memo.rebuild(game, |player, option| {
            Ok(cool_below_zero(option, tax, memo)?.plus_number(&player.signed(-tax)))
        })
    })
}

fn heat(game: &Game, rewards: &ByPlayer<Game>, memo: &Memo<'_, Game>) -> Result<Game> {
    if game.is_number() {
        return Ok(game.clone());
    }
    let heat_options = |game: &Game| {
        memo.rebuild(game, |player, option| {
            heat(option, rewards, memo)?.try_add(&rewards[player], memo.budget)
        })
    };
    // Other rewards can open a gap between the options, whose simplest number does not translate.
    if rewards.left.centred().is_infinitesimal() && !rewards.left.centre().is_negative() {
        memo.translated(game, heat_options)
    } else {
        memo.answer(game, heat_options)
    }
}
