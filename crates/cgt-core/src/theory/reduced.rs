//! Reduced canonical forms, after Grossman and Siegel's "Reductions of partizan games".

use ahash::AHashSet;

use super::memo::Memo;
use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::number::Dyadic;
use crate::player::{ByPlayer, Player};

impl Game {
    /// The reduced canonical form: the simplest game that differs from this by an infinitesimal.
    ///
    /// ```
    /// use cgt_core::{Budget, Game};
    ///
    /// let game = Game::from_options([Game::from(2) + Game::STAR], [Game::UP]);
    /// let switch = Game::from_options([Game::from(2)], [Game::ZERO]);
    /// assert_eq!(game.reduced(&Budget::unlimited())?, switch);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn reduced(&self, budget: &Budget) -> Result<Self> {
        let slack = Dyadic::ONE.halved(finest_place(self, &Memo::new(budget))? + 1);
        Reduction { slack, memo: Memo::new(budget) }.reduce(self)
    }
}

/// A number of binary places that is enough for the centre of every subposition.
fn finest_place(game: &Game, memo: &Memo<'_, u64>) -> Result<u64> {
    let below = match game.as_number_up_star() {
        Some(_) => 0,
        None => memo.answer(&game.centred(), |game| {
            memo.max_over_options(game, |option| finest_place(option, memo))
        })?,
    };
    Ok(below.max(game.centre().exponent()))
}

struct Reduction<'a> {
    /// Less than any stop but 0 of a difference of subpositions. So adding it outweighs the
    /// infinitesimals and nothing else.
    slack: Dyadic,
    memo: Memo<'a, Game>,
}

impl Reduction<'_> {
    fn reduce(&self, game: &Game) -> Result<Game> {
        if game.centred().is_infinitesimal() {
            return Ok(game.centre().clone().into());
        }
        self.memo.translated(game, |game| {
            let mut options = self.memo.map_options(game, |_, option| self.reduce(option))?;
            let ByPlayer { left, right } = ByPlayer::try_from_fn(|player| {
                self.simplify(std::mem::take(&mut options[player]), player, game)
            })?;
            Game::try_from_options(left, right, self.memo.budget)
        })
    }

    /// Drops and bypasses the options that are dominated or reversible up to an infinitesimal.
    fn simplify(&self, mut waiting: Vec<Game>, player: Player, game: &Game) -> Result<Vec<Game>> {
        let (mut kept, mut seen) = (Vec::new(), AHashSet::new());
        'options: while let Some(option) = waiting.pop() {
            if !seen.insert(option.clone()) {
                continue;
            }
            // As in a canonical form, what lies beyond a number is dominated anyway.
            let moves = |game: &Game, player| -> Vec<Game> {
                game.options(player).filter(|_| !game.is_number()).collect()
            };
            for reply in moves(&option, player.opponent()) {
                if self.nearly_as_good(player, game, &reply)? {
                    waiting.extend(moves(&reply, player));
                    continue 'options;
                }
            }
            kept.push(option);
        }
        for index in (0..kept.len()).rev() {
            let option = kept.swap_remove(index);
            let mut rivals = kept.iter().map(|rival| self.nearly_as_good(player, rival, &option));
            if rivals.find(|dominates| *dominates != Ok(false)).transpose()?.is_none() {
                kept.push(option);
            }
        }
        Ok(kept)
    }

    fn nearly_as_good(&self, player: Player, game: &Game, rival: &Game) -> Result<bool> {
        self.memo.budget.check()?;
        let helped = game.plus_number(&player.signed(self.slack.clone()));
        helped.as_good_for(player, rival, self.memo.budget)
    }
}
