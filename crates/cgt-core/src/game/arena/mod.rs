//! The forms of one search. A value there is one word, with no count of references to keep, and
//! threads share the forms and all that is known of them. They are freed together.
//!
//! Not every value fits. An operation that meets one which does not gives `None`, and is then done
//! on [`Game`](super::Game)s.

mod convert;
mod forms;
mod verdicts;
mod word;

use smallvec::SmallVec;

use self::forms::{InArena, Known, Node, Stop};
use self::verdicts::Verdicts;
use self::word::Packed;
pub(crate) use self::word::Word;
use super::algebra::{self, Value};
use super::store::Stored;
use crate::budget::Budget;
use crate::error::Result;
use crate::player::ByPlayer;
use crate::shared_map::SharedMap;

#[derive(Default)]
pub(crate) struct Arena {
    nodes: SharedMap<Node, Known>,
    verdicts: Verdicts,
    /// By the codes of the terms, the lesser first.
    sums: SharedMap<(u32, u32), Word>,
    /// The stored twin of each node that has one, by its code.
    unpacked: SharedMap<u32, Stored>,
    /// By the key of a stored node, its twin here, or `None` if it does not fit.
    packed: SharedMap<u64, Option<Packed>>,
}

impl Arena {
    #[inline]
    pub(crate) fn add(&self, a: Word, b: Word, budget: &Budget) -> Result<Option<Word>> {
        fitted(algebra::add(&self.within(budget), &a.value(), &b.value()))
    }

    #[inline]
    pub(crate) fn negate(&self, word: Word, budget: &Budget) -> Result<Option<Word>> {
        fitted(algebra::negate(&self.within(budget), &word.value()))
    }

    /// The value of a game with these options.
    pub(crate) fn with_options(
        &self,
        options: ByPlayer<&[Word]>,
        budget: &Budget,
    ) -> Result<Option<Word>> {
        let ByPlayer { mut left, mut right }: ByPlayer<SmallVec<[_; 32]>> =
            options.map(|words| words.iter().map(|word| word.value()).collect());
        let options = ByPlayer { left: &mut left[..], right: &mut right[..] };
        fitted(algebra::canonical(&self.within(budget), options))
    }

    #[inline]
    fn within<'a>(&'a self, budget: &'a Budget) -> InArena<'a> {
        InArena { arena: self, budget }
    }
}

#[inline]
fn fitted(result: Result<Value<Packed>, Stop>) -> Result<Option<Word>> {
    match result {
        Ok(value) => Ok(Word::of(&value)),
        Err(Stop::DoesNotFit) => Ok(None),
        Err(Stop::Failed(error)) => Err(error),
    }
}
