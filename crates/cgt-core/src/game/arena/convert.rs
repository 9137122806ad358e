//! Between games and words. Each node is converted once.

use super::forms::Stop;
use super::word::{Packed, Short, Word};
use super::{Arena, fitted};
use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::game::algebra::{Forms, Shape, Value, borrowed};
use crate::game::store::{InStore, Stored};
use crate::player::ByPlayer;

impl Arena {
    pub(crate) fn pack(&self, game: &Game, budget: &Budget) -> Result<Option<Word>> {
        fitted(self.pack_value(&game.0, budget))
    }

    /// As [`pack`](Self::pack), where that adds no node.
    pub(crate) fn find(&self, game: &Game) -> Option<Word> {
        let shape = match game.0.shape.up_star() {
            Some(up_star) => Packed::inline(up_star),
            None => *self.packed.get(&game.0.shape.key())?,
        };
        Word::of(&Value { number: Short::of(&game.0.number)?, shape: shape? })
    }

    pub(crate) fn unpack(&self, word: Word, budget: &Budget) -> Result<Game> {
        self.unpack_value(&word.value(), budget).map(Game)
    }

    fn pack_value(&self, value: &Value<Stored>, budget: &Budget) -> Result<Value<Packed>, Stop> {
        let number = Short::of(&value.number).ok_or(Stop::DoesNotFit)?;
        let shape = match value.shape.up_star() {
            Some(up_star) => Packed::inline(up_star),
            None => match self.packed.get(&value.shape.key()) {
                Some(&known) => known,
                None => budget.recurse(|| self.pack_node(&value.shape, budget))?,
            },
        };
        Ok(Value { number, shape: shape.ok_or(Stop::DoesNotFit)? })
    }

    fn pack_node(&self, node: &Stored, budget: &Budget) -> Result<Option<Packed>> {
        let pack = || {
            let spread = Short::of(node.spread()).ok_or(Stop::DoesNotFit)?;
            let mut lists = ByPlayer::try_from_fn(|player| {
                node.options(player).map(|option| self.pack_value(&option, budget)).collect()
            })?;
            self.within(budget).node(borrowed(&mut lists), spread).map(Value::centred)
        };
        let twin = fitted(pack())?.map(|word| word.value().shape);
        self.record(node, twin, budget).map(|()| twin)
    }

    fn unpack_value(&self, value: &Value<Packed>, budget: &Budget) -> Result<Value<Stored>> {
        let shape = match value.shape.up_star() {
            Some(up_star) => Stored::UpStar(up_star),
            None => match self.unpacked.get(value.shape.place()) {
                Some(known) => known.clone(),
                None => budget.recurse(|| self.unpack_node(value.shape, budget))?,
            },
        };
        Ok(Value { number: value.number.exact(), shape })
    }

    fn unpack_node(&self, node: Packed, budget: &Budget) -> Result<Stored> {
        let forms = self.within(budget);
        let mut lists = ByPlayer::try_from_fn(|player| {
            forms.options(&node, player).map(|option| self.unpack_value(&option, budget)).collect()
        })?;
        let twin = InStore(budget).node(borrowed(&mut lists), node.spread.exact())?;
        self.record(&twin, Some(node), budget).map(|()| twin)
    }

    fn record(&self, stored: &Stored, packed: Option<Packed>, budget: &Budget) -> Result<()> {
        self.packed.place_or_insert(stored.key(), packed, budget)?;
        if let Some(packed) = packed {
            self.unpacked.set(packed.place(), stored.clone(), budget)?;
        }
        Ok(())
    }
}
