//! Overheating, and Norton's product, which is a case of it with several rewards.

use super::memo::Memo;
use crate::budget::Budget;
use crate::error::Result;
use crate::game::{Game, keep_undominated};
use crate::player::{ByPlayer, Player};

impl Game {
    /// The game overheated from `unit` to `reward`: an integer n becomes n copies of `unit`, and
    /// any other move earns `reward`.
    ///
    /// ```
    /// use cgt_core::{Budget, Game};
    ///
    /// let (half, one_star) = ("1/2".parse::<Game>()?, "1*".parse::<Game>()?);
    /// let hot = half.overheat(&one_star, &Game::from(1), &Budget::unlimited())?;
    /// assert_eq!(hot.to_string(), "{1|*}");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the budget runs out, or a sum has too many ups.
    pub fn overheat(&self, unit: &Self, reward: &Self, budget: &Budget) -> Result<Self> {
        Overheating::new(unit, vec![reward.clone()], budget)?.of(self)
    }

    /// Norton's product: this game's worth of copies of `unit`. It is additive in this game if
    /// `unit` is positive.
    ///
    /// It is [overheating](Self::overheat) from `U`, with every `U^L` and every `2·U - U^R` of the
    /// canonical form as a reward.
    ///
    /// ```
    /// use cgt_core::{Budget, Game};
    ///
    /// let half_up = "1/2".parse::<Game>()?.norton(&Game::UP, &Budget::unlimited())?;
    /// assert_eq!(&half_up + &half_up, Game::UP);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`overheat`](Self::overheat).
    pub fn norton(&self, unit: &Self, budget: &Budget) -> Result<Self> {
        if self.is_integer() {
            return self.overheat(unit, &Self::ZERO, budget);
        }
        let twice = unit.times(2, budget)?;
        let from_right = unit.options(Player::Right).map(|option| twice.try_sub(&option, budget));
        let mut rewards = budget.collect(unit.options(Player::Left).map(Ok).chain(from_right))?;
        keep_undominated(&mut rewards, Player::Left, budget)?;
        Overheating::new(unit, rewards, budget)?.of(self)
    }
}

struct Overheating<'a> {
    unit: &'a Game,
    rewards: ByPlayer<Vec<Game>>,
    memo: Memo<'a, Game>,
}

impl<'a> Overheating<'a> {
    fn new(unit: &'a Game, left: Vec<Game>, budget: &'a Budget) -> Result<Self> {
        let right = budget.collect(left.iter().map(|reward| reward.try_neg(budget)))?;
        Ok(Self { unit, rewards: ByPlayer { left, right }, memo: Memo::new(budget) })
    }

    fn of(&self, game: &Game) -> Result<Game> {
        let budget = self.memo.budget;
        self.memo.answer(game, |game| {
            if game.is_integer() {
                return self.unit.times(game.centre().numerator(), budget);
            }
            let options = self.memo.map_options(game, |player, option| {
                let (option, rewards) = (self.of(option)?, &self.rewards[player]);
                budget.collect(rewards.iter().map(|reward| option.try_add(reward, budget)))
            })?;
            Game::try_from_options(options.left.concat(), options.right.concat(), budget)
        })
    }
}
