//! The nim values of one game's heaps, by the *sparse space* method of Berlekamp, Conway and Guy.
//!
//! Call a value *common* if it has an odd number of the bits of some mask, and *rare* otherwise. Two
//! heaps have a common sum only if just one is rare. So the few rare heaps give all the common values
//! among a heap's options, and the least common value that is missing is mostly the heap's own. To be
//! sure, other splits are tried until each smaller rare value has turned up, which is soon.

use cgt_core::theory::Periodicity;
use cgt_core::{Budget, Result};

use crate::code::{Code, NONE, ONE, TWO};

/// How many splits are tried between looks at what is still missing.
const BATCH: usize = 64;

/// The nim values of the heaps from 0, as far as they have been asked for. They take four bytes a heap.
///
/// ```
/// use cgt_core::theory::Periodicity;
/// use cgt_octal::{Budget, NimValues};
///
/// let mut dawson = NimValues::new("0.07".parse()?);
/// let found = dawson.find_period(1000, &Budget::unlimited())?;
/// assert!(matches!(found, Periodicity::Proved { period: 34, preperiod: 53, .. }));
/// assert_eq!(dawson.known()[..6], [0, 0, 1, 1, 2, 0]);
/// # Ok::<(), cgt_octal::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct NimValues {
    code: Code,
    values: Vec<u32>,
    /// What the values proved when they were last looked at.
    periodicity: Periodicity,
    /// It is 0 if too many heaps are rare under every mask. No value is then common.
    mask: usize,
    /// The heaps from 1 whose values are rare, if there is a mask.
    rare: Vec<usize>,
    /// Which values are among one heap's options. Its length is a power of 2 above every value.
    is_seen: Vec<bool>,
}

impl NimValues {
    /// None has been found yet.
    pub fn new(code: Code) -> Self {
        let (values, mask, rare) = Default::default();
        Self {
            code,
            values,
            periodicity: Periodicity::NeedsHeap(0),
            mask,
            rare,
            is_seen: vec![false],
        }
    }

    /// The game's code.
    pub fn code(&self) -> &Code {
        &self.code
    }

    /// The values that have been found.
    pub fn known(&self) -> &[u32] {
        &self.values
    }

    /// The nim value of one heap. Past a proved period, that takes no work.
    ///
    /// # Errors
    /// If the budget runs out. What has been found is kept.
    pub fn of(&mut self, heap: u64, budget: &Budget) -> Result<u32> {
        let like = match *self.find_period(heap, budget)? {
            Periodicity::Proved { period, preperiod, .. } if heap > preperiod => {
                preperiod + (heap - preperiod) % period
            }
            _ => heap,
        };
        Ok(self.values[usize::try_from(like).unwrap_or(usize::MAX)])
    }

    /// Goes on until the period is proved, or to the heap `last`.
    ///
    /// # Errors
    /// If the budget runs out. What has been found is kept.
    pub fn find_period(&mut self, last: u64, budget: &Budget) -> Result<&Periodicity> {
        while let Periodicity::NeedsHeap(needed) = self.periodicity {
            // With no splits a heap takes one step, and a look at them all must not come after each.
            let len = self.values.len() as u64;
            let wanted = if self.code.moves().splits { needed } else { needed.max(len + len / 4) };
            while self.values.len() as u64 <= wanted.min(last) {
                self.add_heap(budget)?;
            }
            if needed > last {
                break;
            }
            self.periodicity = self.code.moves().periodicity(0, &self.values, budget)?;
        }
        Ok(&self.periodicity)
    }

    fn is_common(&self, value: usize) -> bool {
        (value & self.mask).count_ones() % 2 == 1
    }

    fn add_heap(&mut self, budget: &Budget) -> Result<()> {
        let heap = self.values.len();
        if heap.is_power_of_two() {
            self.choose_mask();
        }
        let value = self.least_missing(heap, budget)?;
        budget.push(
            &mut self.values,
            u32::try_from(value).expect("a value is below a count of options"),
        )?;
        if value == self.is_seen.len() {
            self.is_seen.resize(2 * value, false);
        }
        if self.mask != 0 && heap > 0 && !self.is_common(value) {
            self.rare.push(heap);
        }
        budget.advance(1);
        Ok(())
    }

    fn least_missing(&mut self, heap: usize, budget: &Budget) -> Result<usize> {
        let mut is_seen = std::mem::take(&mut self.is_seen);
        let found = self.mark_options(heap, &mut is_seen, budget);
        is_seen.fill(false);
        self.is_seen = is_seen;
        found
    }

    fn mark_options(&self, heap: usize, is_seen: &mut [bool], budget: &Budget) -> Result<usize> {
        let values = &self.values[..];
        let rests =
            self.code.digits().map_while(|(taken, digit)| Some((heap.checked_sub(taken)?, digit)));
        for (rest, digit) in rests.clone() {
            if digit & if rest == 0 { NONE } else { ONE } != 0 {
                is_seen[values[rest] as usize] = true;
            }
            for &rare in self.rare.iter().take_while(|&&rare| digit & TWO != 0 && rare < rest) {
                is_seen[(values[rare] ^ values[rest - rare]) as usize] = true;
            }
        }
        let mut least = 0;
        let mut is_settled = |is_seen: &[bool]| {
            least += is_seen[least..].iter().take_while(|&&it| it).count();
            (least == is_seen.len() || self.is_common(least), least)
        };
        for (rest, _) in rests.filter(|it| it.1 & TWO != 0 && it.0 > 1) {
            let (small, large) = (&values[1..=rest / 2], &values[rest - rest / 2..rest]);
            for (small, large) in small.chunks(BATCH).zip(large.rchunks(BATCH)) {
                if let (true, least) = is_settled(is_seen) {
                    return Ok(least);
                }
                budget.check()?;
                small
                    .iter()
                    .zip(large.iter().rev())
                    .for_each(|(a, b)| is_seen[(a ^ b) as usize] = true);
            }
        }
        Ok(is_settled(is_seen).1)
    }

    /// The Walsh–Hadamard transform of the counts gives the rare heaps less the common, for each mask.
    fn choose_mask(&mut self) {
        let mut excess = vec![0_i64; self.is_seen.len()];
        self.values.iter().for_each(|&value| excess[value as usize] += 1);
        for bit in (0..excess.len().ilog2()).map(|place| 1 << place) {
            for low in (0..excess.len()).filter(|it| it & bit == 0) {
                (excess[low], excess[low | bit]) =
                    (excess[low] + excess[low | bit], excess[low] - excess[low | bit]);
            }
        }
        let best = (0..excess.len()).min_by_key(|&mask| excess[mask]).unwrap_or(0);
        // With a quarter of the heaps rare, they alone cost half of what all the splits do.
        self.mask =
            if -2 * excess[best] > excess[0] && self.code.moves().splits { best } else { 0 };
        let is_rare = |&heap: &usize| self.mask != 0 && !self.is_common(self.values[heap] as usize);
        self.rare = (1..self.values.len()).filter(is_rare).collect();
    }
}
