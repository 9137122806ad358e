//! Parallel passes over a family, with results that do not depend on how the work was split.

use std::fmt::Display;
use std::ops::Range;

use rayon::prelude::*;

use super::working::bounded_text;
use crate::budget::Budget;
use crate::error::Result;

/// The smallest position offered: the least height, then the shortest text, then the first text.
#[derive(Default)]
pub(crate) struct Lowest(Option<Candidate>);

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    height: u64,
    length: usize,
    text: String,
    index: usize,
}

impl Lowest {
    #[inline]
    pub(super) fn offer(
        &mut self,
        index: usize,
        height: u64,
        position: &dyn Display,
        budget: &Budget,
    ) -> Result<()> {
        if self.0.as_ref().is_none_or(|lowest| height <= lowest.height) {
            let text = bounded_text(position, budget)?;
            self.merge(Self(Some(Candidate { height, length: text.len(), text, index })));
        }
        Ok(())
    }

    fn merge(&mut self, other: Self) {
        self.0 = self.0.take().into_iter().chain(other.0).min();
    }

    pub(crate) fn index(&self) -> Option<usize> {
        self.0.as_ref().map(|lowest| lowest.index)
    }
}

/// `N` counts, and a smallest position for each of `M` kinds of failure.
pub(crate) type Tally<const N: usize, const M: usize> = ([u64; N], [Lowest; M]);

/// Runs `visit` on runs of indices below `count`, and merges what it finds.
pub(super) fn scan<const N: usize, const M: usize>(
    count: usize,
    budget: &Budget,
    visit: &(dyn Fn(Range<usize>, &mut Tally<N, M>) -> Result<()> + Sync),
) -> Result<Tally<N, M>> {
    crate::platform::prepare_threads();
    budget.begin("checked", Some(count));
    let empty = || ([0; N], std::array::from_fn(|_| Lowest::default()));
    let run = (count / 64).clamp(16, 1024);
    let tallies = (0..count.div_ceil(run)).into_par_iter().with_max_len(16).try_fold(
        empty,
        |mut tally, place| {
            let indices = place * run..count.min((place + 1) * run);
            visit(indices.clone(), &mut tally)?;
            budget.advance(indices.len());
            Ok(tally)
        },
    );
    tallies.try_reduce(empty, |mut total, (counts, failures)| {
        total.0.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
        total.1.iter_mut().zip(failures).for_each(|(total, lowest)| total.merge(lowest));
        Ok(total)
    })
}
