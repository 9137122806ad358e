//! The forms of one search. A value there is one word, with no count of references to keep, and
//! threads share the forms and all that is known of them. They are freed together.
//!
//! Not every value fits. An operation that meets one which does not gives `None`, and is then done
//! on [`Game`](super::Game)s.

mod convert;
mod forms;
mod growing;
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
use crate::shared_map::{Entries, SharedMap};

#[derive(Default)]
pub(crate) struct Arena {
    nodes: SharedMap<Node, Known>,
    verdicts: Verdicts,
    /// By the codes of the terms, the lesser first. `None` for a sum that does not fit.
    sums: SharedMap<(u32, u32), Option<Word>>,
    /// The stored twin of each node that has one, at the same place.
    unpacked: Entries<Stored>,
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
        let mut values = SmallVec::<[_; 64]>::new();
        for words in [options.left, options.right] {
            values.extend(words.iter().map(|word| word.value()));
        }
        let (left, right) = values.split_at_mut(options.left.len());
        fitted(algebra::canonical(&self.within(budget), ByPlayer { left, right }))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;
    use crate::number::Dyadic;
    use crate::player::Player;

    /// Values on each side of each limit of a word, with whether they fit.
    fn edges() -> Vec<(Game, bool)> {
        let number = |numerator: i64, places| Game::from(Dyadic::new(numerator, places));
        let switch = |size: Game| Game::from_options([size.clone()], [-size]);
        let ups = |count| Game::ups(count).unwrap();
        let edges = [
            (number((256 << 10) - 1, 10), number(256, 0)),
            (number(1, 10), number(1, 11)),
            (switch(number((64 << 10) - 1, 10)), switch(number(64, 0))),
            (switch(number(1, 10)), switch(number(1, 11))),
            (ups(511) + Game::STAR, ups(512)),
            (Game::UP + Game::nimber(3), Game::from_options([Game::ZERO], [number(-1, 10)])),
            (
                number(200, 0) + switch(number(63, 0)),
                Game::from_options(
                    [Game::ZERO],
                    [Game::from_options([Game::ZERO], [number(-300, 0)])],
                ),
            ),
        ];
        let both_signs = |game: Game, fits| [(-&game, fits), (game, fits)];
        edges
            .into_iter()
            .flat_map(|(fit, unfit)| [both_signs(fit, true), both_signs(unfit, false)])
            .flatten()
            .collect()
    }

    #[test]
    fn a_value_that_fits_comes_back_and_no_other_is_packed() -> Result<()> {
        let (arena, budget) = (Arena::default(), &Budget::unlimited());
        let nimbers = [(Game::nimber(65_535), true), (Game::nimber(65_536), false)];
        for (game, fits) in edges().into_iter().chain(nimbers) {
            let unpacked = arena.pack(&game, budget)?.map(|word| arena.unpack(word, budget));
            assert_eq!(unpacked.transpose()?, fits.then_some(game));
        }
        Ok(())
    }

    #[test]
    fn at_the_limits_arithmetic_is_exact_or_declines() -> Result<()> {
        let (arena, budget) = (Arena::default(), &Budget::unlimited());
        let mut outcomes = [0, 0];
        let mut assert_is = |found: Option<Word>, expected: Game| -> Result<()> {
            outcomes[usize::from(found.is_some())] += 1;
            if let Some(word) = found {
                assert_eq!(arena.unpack(word, budget)?, expected);
            }
            Ok(())
        };
        let packed = |(game, _)| Some((arena.pack(&game, budget).ok()??, game));
        let words = Vec::from_iter(edges().into_iter().filter_map(packed));
        for (a, first) in &words {
            assert_is(arena.negate(*a, budget)?, -first)?;
            for (b, second) in &words {
                let (home, [own, other]) = (arena.within(budget), [a, b].map(|it| it.value()));
                assert_eq!(
                    algebra::as_good_for(&home, Player::Left, &own, &other)?,
                    first >= second
                );
                assert_is(arena.add(*a, *b, budget)?, first + second)?;
                let braces = arena.with_options(ByPlayer { left: &[*a], right: &[*b] }, budget)?;
                assert_is(braces, Game::from_options([first.clone()], [second.clone()]))?;
            }
        }
        assert!(outcomes.iter().all(|&count| count > 50), "{outcomes:?}");
        Ok(())
    }
}
