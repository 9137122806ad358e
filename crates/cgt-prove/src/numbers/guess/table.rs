//! Some positions with their moves, and which of them pairing shows to be at most which.

use ahash::RandomState;
use cgt_core::{ByPlayer, Player, Position, Result};
use cgt_rules::PairTest;
use cgt_rules::numbers::NumberPosition;
use indexmap::IndexSet;
use smallvec::SmallVec;

use super::bits::Bits;
use crate::check::certificate::Pairs;
use crate::meter::Meter;
use crate::numbers::explorer::wide;
use crate::numbers::pairing::{Pairing, Ties};

/// So many copies of each of some nodes.
type Sum = SmallVec<[(i128, usize); 4]>;

/// Node 0 is the game 0, and each other comes after the parts of its options. A relation on the nodes
/// has a bit for each pair.
pub(in crate::numbers) struct Table {
    arity: usize,
    entries: IndexSet<Vec<i128>, RandomState>,
    options: Vec<ByPlayer<Vec<Sum>>>,
    /// What the replies in the proof of a lemma must do.
    test: Option<PairTest>,
    provable: Bits,
}

impl Table {
    /// Each of the positions is one tuple, and comes after the parts of its options.
    pub(in crate::numbers) fn new(
        positions: &[NumberPosition],
        arity: usize,
        among_numbers: bool,
        meter: &mut Meter<'_>,
    ) -> Result<Self> {
        let (test, provable) =
            ((!among_numbers).then_some(PairTest::F1), Bits::from_fn(0, |_| false));
        let entries = IndexSet::from_iter([Vec::new()]);
        let mut table = Self { arity, entries, options: vec![ByPlayer::default()], test, provable };
        for position in positions {
            let options = ByPlayer::try_from_fn(|player| {
                let options = position.options_within(player, meter.budget);
                options
                    .map(|option| Ok(table.sum(&option?).expect("its parts come earlier")))
                    .collect::<Result<_>>()
            })?;
            table.options.push(options);
            table.entries.extend(position.parts().map(|(_, entries)| wide(entries)));
        }
        let provable =
            table.provable_within(&Bits::from_fn(table.nodes().pow(2), |_| true), meter)?;
        Ok(Self { provable, ..table })
    }

    fn nodes(&self) -> usize {
        self.options.len()
    }

    fn sum(&self, position: &NumberPosition) -> Option<Sum> {
        position
            .parts()
            .map(|(count, it)| Some((count.into(), self.entries.get_index_of(&wide(it))?)))
            .collect()
    }

    pub(super) fn identity(&self) -> Bits {
        Bits::from_fn(self.nodes() * self.nodes(), |pair| {
            pair / self.nodes() == pair % self.nodes()
        })
    }

    /// Every pair that some lemmas could prove.
    pub(in crate::numbers) fn provable(&self) -> &Bits {
        &self.provable
    }

    /// The pairs that have a position, and not 0, on just these sides.
    pub(super) fn pairs(&self, sides: [bool; 2]) -> Vec<usize> {
        let [lows, highs] =
            sides.map(|is_position| if is_position { 1..self.nodes() } else { 0..1 });
        lows.flat_map(|low| highs.clone().map(move |high| low * self.nodes() + high)).collect()
    }

    /// The entries of the lower node and then of the higher, with zeros for node 0.
    pub(super) fn entries_of_pair(&self, pair: usize) -> impl Iterator<Item = i128> {
        let entries = |node: usize| {
            (0..self.arity).map(move |it| self.entries[node].get(it).copied().unwrap_or(0))
        };
        entries(pair / self.nodes()).chain(entries(pair % self.nodes()))
    }

    /// The pairs of a relation that can be proved from one another.
    pub(super) fn provable_within(&self, relation: &Bits, meter: &mut Meter<'_>) -> Result<Bits> {
        let mut provable = self.identity();
        // A proof uses only pairs that come no later on either side.
        for pair in relation.iter() {
            let holds = provable.has(pair) || self.is_provable(pair, &provable, meter)?;
            provable.set(pair, holds);
        }
        Ok(provable)
    }

    fn is_provable(&self, pair: usize, known: &Bits, meter: &mut Meter<'_>) -> Result<bool> {
        let nodes = [pair / self.nodes(), pair % self.nodes()];
        let [low, high] = nodes.map(|node| Sum::from_iter((node > 0).then_some((1, node))));
        let by_left = self.options[nodes[0]].left.iter().map(|option| (option, &high));
        let by_right = self.options[nodes[1]].right.iter().map(|option| (&low, option));
        for (low, high) in by_left.chain(by_right) {
            if self.closing(low, high, self.test, known, meter)?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The first position with a pair that a relation does not close, and the places of its options.
    pub(in crate::numbers) fn open_pair(
        &self,
        pairs: &Pairs,
        known: &Bits,
        meter: &mut Meter<'_>,
    ) -> Result<Option<(Vec<i128>, [usize; 2])>> {
        for node in (1..self.nodes()).filter(|&node| pairs.guard.holds(&self.entries[node])) {
            let ByPlayer { left, right } = &self.options[node];
            for [low, high] in
                (0..left.len()).flat_map(|low| (0..right.len()).map(move |high| [low, high]))
            {
                if self.closing(&left[low], &right[high], pairs.test, known, meter)?.is_none() {
                    return Ok(Some((self.entries[node].clone(), [low, high])));
                }
            }
        }
        Ok(None)
    }

    /// Inequalities that would close a pair, with no entries for 0. `None` if no lemma could.
    pub(in crate::numbers) fn wanted(
        &self,
        options: &ByPlayer<NumberPosition>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<[Vec<i128>; 2]>>> {
        let Some((low, high)) = self.sum(&options.left).zip(self.sum(&options.right)) else {
            return Ok(None);
        };
        let pairs = self.closing(&low, &high, None, &self.provable, meter)?;
        let unequal = |pairs: Partners| pairs.into_iter().filter(|[low, high]| low != high);
        Ok(pairs.map(|pairs| {
            unequal(pairs).map(|it| it.map(|node| self.entries[node].clone())).collect()
        }))
    }

    fn replies(&self, sum: &Sum, player: Player) -> impl Iterator<Item = Sum> {
        sum.iter().enumerate().flat_map(move |(place, &(_, node))| {
            self.options[node][player].iter().map(move |option| {
                let mut after = sum.clone();
                after[place].0 -= 1;
                after.extend_from_slice(option);
                after
            })
        })
    }

    /// The pairs of nodes by which some replies leave the lower sum at most the higher.
    fn closing(
        &self,
        low: &Sum,
        high: &Sum,
        test: Option<PairTest>,
        known: &Bits,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Partners>> {
        let mut work = 10;
        let mut pair_off = |low: &Sum, high: &Sum| self.pair_off(low, high, known, &mut work);
        let mut found = None;
        if test != Some(PairTest::F2) {
            found = self.replies(high, Player::Left).find_map(|high| pair_off(low, &high));
            found = found
                .or_else(|| self.replies(low, Player::Right).find_map(|low| pair_off(&low, high)));
        }
        if test != Some(PairTest::F1) && found.is_none() {
            let highs: Vec<_> = self.replies(high, Player::Left).collect();
            found = self
                .replies(low, Player::Right)
                .find_map(|low| highs.iter().find_map(|high| pair_off(&low, high)));
        }
        meter.spend(work).map(|()| found)
    }

    fn pair_off(&self, low: &Sum, high: &Sum, known: &Bits, work: &mut usize) -> Option<Partners> {
        let has = |low, high| known.has(low * self.nodes() + high);
        let nodes = |sum: &Sum| {
            SmallVec::<[_; 6]>::from_iter(
                sum.iter().filter(|it| it.0 > 0).map(|it| it.1).chain([0]),
            )
        };
        let (lows, highs) = (nodes(low), nodes(high));
        *work += 8;
        // Mostly some part has no partner at all.
        if !lows.iter().all(|&x| highs.iter().any(|&y| has(x, y)))
            || !highs.iter().all(|&y| lows.iter().any(|&x| has(x, y)))
        {
            return None;
        }
        let node = |sum: &Sum, place: Option<usize>| place.map_or(0, |place| sum[place].1);
        let mut order = |x, y| has(node(low, x), node(high, y)).into();
        let mut pairing =
            Pairing::new([low, high].map(|sum| sum.iter().map(|it| it.0).collect()), &mut order);
        let ties: Option<(_, Ties)> = pairing.best(1, 0);
        *work += 20 + 8 * pairing.steps;
        Some(ties?.1.iter().map(|tie| [node(low, tie.low), node(high, tie.high)]).collect())
    }
}

/// Pairs of nodes, the lower first.
type Partners = SmallVec<[[usize; 2]; 6]>;
