//! What a form is made of, for code that shows its working.

use indexmap::IndexSet;

use super::{Form, Repr};
use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::player::{ByPlayer, Player};
use crate::search::Position;

impl Form {
    /// The value, if the form is its canonical form.
    pub(crate) fn as_value(&self) -> Option<&Game> {
        if let Repr::Value(value) = &self.0 { Some(value) } else { None }
    }

    /// Whether it is braces, or their negative.
    pub(crate) fn is_braces(&self) -> bool {
        matches!(self.0, Repr::Braces { .. })
    }

    pub(crate) fn term_count(&self) -> usize {
        self.terms().len()
    }

    /// Whether it is drawn with a sign: it is a sum, or a position's negative.
    pub(crate) fn has_sign(&self) -> bool {
        self.term_count() > 1 || matches!(self.0, Repr::Position { side: Player::Right, .. })
    }

    /// The player's options with no repeats. `admit` is shown each new one, and can end the search.
    pub(crate) fn distinct_options(
        &self,
        player: Player,
        budget: &Budget,
        mut admit: impl FnMut(&Self) -> Result<()>,
    ) -> Result<Vec<Self>> {
        let mut distinct = IndexSet::<_, ahash::RandomState>::default();
        for option in self.options_within(player, budget) {
            let option = option?;
            if !distinct.contains(&option) {
                admit(&option)?;
                distinct.insert(option);
            }
        }
        Ok(Vec::from_iter(distinct))
    }

    /// Braces round just these options, even if some are repeated, or they spell a value.
    pub(crate) fn spelled_out(options: &ByPlayer<Vec<Self>>) -> Self {
        Self::braces(options.clone().map(Vec::into_boxed_slice))
    }
}
