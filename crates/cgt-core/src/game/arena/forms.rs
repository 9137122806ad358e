//! The nodes of an arena, as the algebra uses them.

use std::borrow::Cow;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::{Acquire, Release};

use smallvec::SmallVec;

use super::verdicts::Question;
use super::word::{Packed, Short, Word};
use super::{Arena, fitted};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::algebra::{Forms, Options, Shape, Value};
use crate::game::up_star::UpStar;
use crate::player::Player;

/// Left's options and then Right's, each in the order of their words.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Node {
    options: SmallVec<[Word; 6]>,
    lefts: usize,
}

/// Two threads may work out the same thing at once. They find the same code, so neither waits.
#[derive(Default)]
pub(super) struct Known {
    /// A node stays here after it is simplified, so it is simplified only once.
    canonical: Twin,
    negative: Twin,
}

/// One more than the code of a shape with the same spread, or 0 while that is unknown.
#[derive(Default)]
struct Twin(AtomicU32);

impl Twin {
    #[inline]
    fn get(&self, spread: Short) -> Option<Packed> {
        Some(Packed { code: self.0.load(Acquire).checked_sub(1)?, spread })
    }

    #[inline]
    fn set(&self, shape: Packed) -> Packed {
        self.0.store(shape.code + 1, Release);
        shape
    }
}

pub(super) enum Stop {
    DoesNotFit,
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// Work on the forms of an arena, within a budget.
pub(super) struct InArena<'a> {
    pub(super) arena: &'a Arena,
    pub(super) budget: &'a Budget,
}

impl InArena<'_> {
    fn draft(&self, lists: Options<'_, Packed>, spread: Short) -> Result<Packed, Stop> {
        // The verdicts rely on the spread fitting, as they do on the options.
        word(&Value::centred(Packed { code: 0, spread }))?;
        let (mut options, lefts) = (SmallVec::new(), lists.left.len());
        options.reserve_exact(lefts + lists.right.len());
        for option in lists.left.iter().chain(lists.right.iter()) {
            options.push(word(option)?);
        }
        options[..lefts].sort_unstable();
        options[lefts..].sort_unstable();
        let nodes = &self.arena.nodes;
        if nodes.len() >= Packed::MOST_NODES {
            return Err(Stop::DoesNotFit);
        }
        let place =
            nodes.place_or_insert(Node { options, lefts }, Known::default(), self.budget)?;
        Packed::node(place, spread).ok_or(Stop::DoesNotFit)
    }

    #[inline]
    fn known(&self, node: Packed) -> &Known {
        self.arena.nodes.value(node.place())
    }
}

#[inline]
fn word(value: &Value<Packed>) -> Result<Word, Stop> {
    Word::of(value).ok_or(Stop::DoesNotFit)
}

impl Forms<Packed> for InArena<'_> {
    type Error = Stop;

    #[inline]
    fn budget(&self) -> &Budget {
        self.budget
    }

    #[inline]
    fn inline(&self, up_star: UpStar) -> Result<Packed, Stop> {
        Packed::inline(up_star).ok_or(Stop::DoesNotFit)
    }

    fn node(&self, options: Options<'_, Packed>, spread: Short) -> Result<Packed, Stop> {
        let node = self.draft(options, spread)?;
        Ok(self.known(node).canonical.set(node))
    }

    fn simplified(
        &self,
        options: Options<'_, Packed>,
        spread: Short,
        simplify: impl FnOnce(Packed) -> Result<Packed, Stop>,
    ) -> Result<Packed, Stop> {
        let draft = self.draft(options, spread)?;
        let canonical = &self.known(draft).canonical;
        canonical.get(spread).map_or_else(|| Ok(canonical.set(simplify(draft)?)), Ok)
    }

    #[inline(always)]
    fn options<'a>(
        &'a self,
        shape: &'a Packed,
        player: Player,
    ) -> impl Iterator<Item = Cow<'a, Value<Packed>>>
    where
        Packed: 'a,
    {
        let (listed, inline): (&[_], _) = match shape.up_star() {
            Some(up_star) => (&[], up_star),
            None => {
                let node = self.arena.nodes.key(shape.place());
                let (left, right) = node.options.split_at(node.lefts);
                (player.pick(left, right), UpStar::ZERO)
            }
        };
        let inline = inline.options(player).map(|option| {
            Value::centred(Packed::inline(option).expect("an option needs no more bits"))
        });
        listed.iter().map(|word| word.value()).chain(inline).map(Cow::Owned)
    }

    #[inline]
    fn leads(
        &self,
        high: &Packed,
        lead: &Short,
        low: &Packed,
        play: impl FnOnce() -> Result<bool>,
    ) -> Result<bool> {
        let (verdicts, question) = (&self.arena.verdicts, Question::new(*high, *lead, *low));
        if let Some(answer) = verdicts.get(question) {
            return Ok(answer);
        }
        let answer = self.budget.recurse(play)?;
        verdicts.set(question, answer, self.budget).map(|()| answer)
    }

    #[inline]
    fn expect(&self, high: &Packed, lead: &Short, low: &Packed) {
        self.arena.verdicts.expect(Question::new(*high, *lead, *low));
    }

    #[inline]
    fn sum(
        &self,
        a: &Packed,
        b: &Packed,
        add: impl FnOnce() -> Result<Value<Packed>, Stop>,
    ) -> Result<Value<Packed>, Stop> {
        let (sums, codes) = (&self.arena.sums, (a.code.min(b.code), a.code.max(b.code)));
        let sum = match sums.get(&codes) {
            Some(&known) => known,
            None => {
                let sum = self.budget.recurse(|| fitted(add()))?;
                sums.place_or_insert(codes, sum, self.budget).map(|_| sum)?
            }
        };
        sum.map(Word::value).ok_or(Stop::DoesNotFit)
    }

    #[inline]
    fn negative(
        &self,
        node: &Packed,
        negate: impl FnOnce() -> Result<Packed, Stop>,
    ) -> Result<Packed, Stop> {
        if let Some(negative) = self.known(*node).negative.get(node.spread) {
            return Ok(negative);
        }
        let negative = self.budget.recurse(|| Ok(negate()))??;
        self.known(negative).negative.set(*node);
        Ok(self.known(*node).negative.set(negative))
    }
}
