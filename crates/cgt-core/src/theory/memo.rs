//! The traversal that all the theory shares.

use std::cell::RefCell;
use std::hash::Hash;

use ahash::AHashMap;

use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::player::{ByPlayer, Player};

/// The answers of one recursive function, for the subpositions that it has met.
pub(super) struct Memo<'a, T, Key = Game> {
    answers: RefCell<AHashMap<Key, T>>,
    pub(super) budget: &'a Budget,
}

impl<'a, T: Clone, Key: Clone + Eq + Hash> Memo<'a, T, Key> {
    pub(super) fn new(budget: &'a Budget) -> Self {
        Self { answers: RefCell::default(), budget }
    }

    /// The known answer for `game`, or else that of `compute`, which may recurse to any depth.
    pub(super) fn answer(&self, game: &Key, compute: impl FnOnce(&Key) -> Result<T>) -> Result<T> {
        if let Some(answer) = self.answers.borrow().get(game) {
            return Ok(answer.clone());
        }
        let answer = self.budget.recurse(|| compute(game))?;
        let mut answers = self.answers.borrow_mut();
        self.budget.make_room(&mut answers)?;
        answers.insert(game.clone(), answer.clone());
        Ok(answer)
    }

    /// Applies `visit` to each canonical option of each player.
    pub(super) fn map_options<U>(
        &self,
        game: &Game,
        visit: impl Fn(Player, &Game) -> Result<U>,
    ) -> Result<ByPlayer<Vec<U>>> {
        ByPlayer::try_from_fn(|player| {
            self.budget.collect(game.options(player).map(|option| visit(player, &option)))
        })
    }
}

impl<T: Clone + Ord + Default> Memo<'_, T> {
    /// The greatest result of `visit` on an option of either player.
    pub(super) fn max_over_options(
        &self,
        game: &Game,
        visit: impl Fn(&Game) -> Result<T>,
    ) -> Result<T> {
        let mut options = Player::BOTH.into_iter().flat_map(|player| game.options(player));
        options.try_fold(T::default(), |most, option| Ok(most.max(visit(&option)?)))
    }
}

impl Memo<'_, Game> {
    /// As [`answer`](Self::answer), for a function with `f(G + x) = f(G) + x` for each number `x`.
    /// All translates then share one entry.
    pub(super) fn translated(
        &self,
        game: &Game,
        compute: impl FnOnce(&Game) -> Result<Game>,
    ) -> Result<Game> {
        Ok(self.answer(&game.centred(), compute)?.plus_number(game.centre()))
    }

    /// The game whose options are the results of `visit` on those of `game`.
    pub(super) fn rebuild(
        &self,
        game: &Game,
        visit: impl Fn(Player, &Game) -> Result<Game>,
    ) -> Result<Game> {
        let options = self.map_options(game, visit)?;
        Game::try_from_options(options.left, options.right, self.budget)
    }
}
