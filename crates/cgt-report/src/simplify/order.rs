//! A value against a form, by the definition of order. The form's own value is never asked for.

use ahash::AHashMap;
use cgt_core::{Budget, ByPlayer, Game, Player, Result};

/// A form, given by its options.
pub(super) struct Order<'a> {
    options: ByPlayer<Vec<Game>>,
    known: AHashMap<(Game, Player), bool>,
    budget: &'a Budget,
}

impl<'a> Order<'a> {
    pub(super) fn new(options: ByPlayer<Vec<Game>>, budget: &'a Budget) -> Self {
        Self { options, known: AHashMap::new(), budget }
    }

    /// Whether `game` is at least as good for the player as the form: the player has no option in
    /// the form that is as good as `game`, and the opponent none in `game` as good as the form.
    pub(super) fn is_matched_by(&mut self, game: &Game, player: Player) -> Result<bool> {
        let key = (game.clone(), player);
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        let answer = self.budget.recurse(|| {
            for option in &self.options[player] {
                if option.as_good_for(player, game, self.budget)? {
                    return Ok(false);
                }
            }
            for option in game.options(player.opponent()) {
                if self.is_matched_by(&option, player.opponent())? {
                    return Ok(false);
                }
            }
            Ok(true)
        })?;
        self.budget.make_room(&mut self.known)?;
        self.known.insert(key, answer);
        Ok(answer)
    }
}
