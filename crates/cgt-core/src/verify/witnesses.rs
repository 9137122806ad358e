//! From a tally to a report. None of it is hot, so it is compiled once for all families.

use super::class::ValueClass;
use super::report::{NumberWitness, PairWitness, Report};
use super::tally::{Lowest, Tally};
use super::working::{Pair, Valued, Working};
use crate::budget::Budget;
use crate::error::Result;

/// A solved family, whose members go by their numbers.
pub(super) trait Members {
    fn count(&self) -> usize;
    fn smallest(&self, lowest: &Lowest) -> Result<Option<usize>>;
    fn valued(&self, index: usize) -> Result<Valued>;
    fn working_of(&self, index: usize) -> Result<Working>;
    /// Where every member is a number or a switch, an option that is a sum and is neither.
    fn sum_that_is_no_switch(&self) -> Result<Option<Valued>>;
}

impl Report {
    pub(super) fn new(tally: &Tally, members: &dyn Members, budget: &Budget) -> Result<Self> {
        let valued = |lowest: &Lowest| {
            members.smallest(lowest)?.map(|index| members.valued(index)).transpose()
        };
        let mut not_in = tally.not_in.iter().map(valued).collect::<Result<Vec<_>>>()?;
        // With no switch but `x*`, every sum is a number or a switch.
        if not_in[ValueClass::Switches as usize].is_none()
            && not_in[ValueClass::NumbersOrStars as usize].is_some()
        {
            not_in[ValueClass::Switches as usize] = members.sum_that_is_no_switch()?;
        }
        let not_number =
            valued(&tally.not_number)?.map(|lowest| NumberWitness::new(lowest, budget));
        Ok(Self {
            positions: members.count() as u64,
            pairs: tally.pairs.all,
            f1_pairs: tally.pairs.f1,
            f2_pairs: tally.pairs.f2,
            not_f1: failing_pair(members, &tally.not_f1, |pair| pair.f1().is_none())?,
            not_f2: failing_pair(members, &tally.not_f2, |pair| pair.f2().is_none())?,
            not_integer: valued(&tally.not_integer)?,
            not_number: not_number.transpose()?,
            not_in,
        })
    }
}

fn failing_pair(
    members: &dyn Members,
    lowest: &Lowest,
    fails: fn(&Pair) -> bool,
) -> Result<Option<PairWitness>> {
    let Some(index) = members.smallest(lowest)? else { return Ok(None) };
    let working = members.working_of(index)?;
    let pair = working.pairs().find(|pair| pair.as_ref().map_or(true, fails)).transpose()?;
    Ok(pair.map(|pair| PairWitness { position: working.position().clone(), pair }))
}
