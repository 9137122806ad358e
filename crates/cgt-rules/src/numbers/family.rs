//! All positions with entries up to a size, and their followers.

use ahash::AHashMap;
use cgt_core::ruleset::Domain;
use cgt_core::{Budget, Error, Family, Result};
use smallvec::SmallVec;

use super::choices::Choices;
use super::position::single;
use super::{NumberGame, NumberPosition};

/// The slot of a tuple that is no position.
const NO_MEMBER: u32 = u32::MAX;

pub(super) fn domain(game: &NumberGame) -> Domain {
    let (names, own) = (&game.syntax().entries, game.clone());
    let default_size = [30, 12, 5, 3].get(names.len() - 1).copied().unwrap_or(1);
    let covers = "all entries up to N, with their followers";
    let family = move |size, budget: &Budget| Tuples::new(&own, size, budget);
    let domain = Domain::builder("entries", covers, default_size, family);
    match &names[..] {
        [row, column] => domain.grid(row, column, |it| (it.words[1], it.words[2])).into(),
        _ => domain.into(),
    }
}

/// Steps to the next tuple in dictionary order with no entry above `most`, if there is one.
fn advance(entries: &mut [u64], most: u64) -> bool {
    let Some(place) = entries.iter().rposition(|&entry| entry < most) else { return false };
    entries[place] += 1;
    entries[place + 1..].fill(0);
    true
}

/// Every tuple of so many entries, by its greatest entry and then in dictionary order.
///
/// ```
/// let first: Vec<_> = cgt_rules::numbers::tuples_by_size(2).take(6).collect();
/// assert_eq!(first, [[0, 0], [0, 1], [1, 0], [1, 1], [0, 2], [1, 2]]);
/// ```
pub fn tuples_by_size(arity: usize) -> impl Iterator<Item = Vec<u64>> {
    std::iter::successors(Some(vec![0; arity]), |entries| {
        let (mut next, most) = (entries.clone(), entries.iter().copied().max()?);
        if !advance(&mut next, most) {
            next.fill(0);
            next[entries.len() - 1] = most + 1;
        } else if !next.contains(&most) {
            next[entries.len() - 1] = most;
        }
        Some(next)
    })
}

struct Tuples {
    game: NumberGame,
    side: usize,
    /// The entries of each member, end to end. Those within the size come first, in order.
    entries: Vec<u64>,
    /// The number of each tuple within the size, in dictionary order.
    slots: Vec<u32>,
    /// The numbers of the other members.
    beyond: AHashMap<Box<[u64]>, usize>,
}

impl Tuples {
    fn new(game: &NumberGame, size: usize, budget: &Budget) -> Result<Self> {
        let (arity, side) = (game.syntax().arity(), size.saturating_add(1));
        let tuples = (0..arity).try_fold(1_u32, |all, _| all.checked_mul(side.try_into().ok()?));
        let too_many = || Error::limit(format_args!("the number of tuples up to {size}"), u32::MAX);
        let tuples = tuples.ok_or_else(too_many)?;
        let (entries, slots, beyond) = Default::default();
        let mut family = Self { game: game.clone(), side, entries, slots, beyond };
        let (mut tuple, mut members) = (vec![0; arity], 0);
        for _ in 0..tuples {
            budget.check()?;
            let is_member = game.0.is_position(&tuple);
            budget.push(&mut family.slots, if is_member { members } else { NO_MEMBER })?;
            if is_member {
                family.push(&tuple, budget)?;
                members += 1;
            }
            advance(&mut tuple, size as u64);
        }
        let mut next = 0;
        while next < family.count() {
            family.add_options_of(next, budget)?;
            budget.advance(1);
            next += 1;
        }
        Ok(family)
    }

    fn push(&mut self, tuple: &[u64], budget: &Budget) -> Result<()> {
        tuple.iter().try_for_each(|&entry| budget.push(&mut self.entries, entry))
    }

    fn add_options_of(&mut self, member: usize, budget: &Budget) -> Result<()> {
        let (from, mut words) = (self.position(member), SmallVec::<[u64; 8]>::new());
        for plan in &from.rules.plans {
            let mut choices = Choices::new(plan, &from.words[1..]);
            while let Some(is_legal) = choices.step() {
                budget.check()?;
                if !is_legal? {
                    continue;
                }
                words.clear();
                choices.words().try_for_each(|word| word.map(|word| words.push(word)))?;
                for part in words.chunks(from.words.len()).filter(|part| part[0] > 0) {
                    if self.find(&part[1..]).is_none() {
                        budget.make_room(&mut self.beyond)?;
                        self.beyond.insert(part[1..].into(), self.count());
                        self.push(&part[1..], budget)?;
                    }
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn find(&self, entries: &[u64]) -> Option<usize> {
        let slot = entries.iter().try_fold(0, |slot, &entry| {
            Some(slot * self.side + usize::try_from(entry).ok().filter(|&it| it < self.side)?)
        });
        match slot {
            Some(slot) => {
                Some(self.slots[slot]).filter(|&it| it != NO_MEMBER).map(|it| it as usize)
            }
            None => self.beyond.get(entries).copied(),
        }
    }
}

impl Family for Tuples {
    type Position = NumberPosition;

    fn count(&self) -> usize {
        self.entries.len() / self.game.syntax().arity()
    }

    fn position(&self, index: usize) -> NumberPosition {
        let arity = self.game.syntax().arity();
        self.game.with_words(single(&self.entries[index * arity..][..arity]))
    }

    #[inline]
    fn index(&self, position: &NumberPosition) -> usize {
        position.entries().and_then(|entries| self.find(entries)).unwrap_or(usize::MAX)
    }

    #[inline]
    fn is_member_at(&self, _: usize, _: &NumberPosition) -> bool {
        true
    }
}
