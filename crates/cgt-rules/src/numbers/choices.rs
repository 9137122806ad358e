//! The legal choices in one move from one position, found a step at a time.

use cgt_core::kit::divisors;
use cgt_core::{Error, Result};
use num_integer::Integer;
use num_traits::Signed;
use smallvec::SmallVec;

use super::plan::{CHOICE_BITS, Plan};
use crate::terms::Term;
use crate::terms::range::Range;

/// It is quicker to test so few values than to rule them out together.
const FEW: i128 = 8;

/// It stands for no bound. It is far past every choice, and a sum of two does not overflow.
const FAR: i128 = 1 << 125;

pub(super) struct Choices<'a> {
    plan: &'a Plan,
    point: SmallVec<[i128; 6]>,
    /// The next to be tried is last.
    pending: SmallVec<[Pending; 2]>,
    /// A move with nothing to choose is made once.
    is_ready: bool,
    /// Steps that are owed for factorising, so that a count of steps bounds the time.
    owed: u64,
}

/// Values that the name of a stage may still take.
#[derive(Clone, Copy)]
struct Pending {
    stage: usize,
    low: i128,
    high: i128,
}

impl<'a> Choices<'a> {
    pub(super) fn new(plan: &'a Plan, entries: &[u64]) -> Self {
        let mut point: SmallVec<_> = entries.iter().map(|&entry| entry.into()).collect();
        point.resize(plan.ranges.len(), 0);
        let mut choices = Self { plan, point, pending: SmallVec::new(), is_ready: false, owed: 0 };
        choices.is_ready = plan.guard.holds(&choices.point) && choices.open(0);
        choices
    }

    pub(super) fn line(&self) -> usize {
        self.plan.line
    }

    /// Does a little work, and says whether that found a legal choice. `None` is the end.
    #[inline]
    pub(super) fn step(&mut self) -> Option<Result<bool>> {
        if std::mem::take(&mut self.is_ready) {
            return Some(Ok(true));
        }
        if self.owed > 0 {
            self.owed -= 1;
            return Some(Ok(false));
        }
        let next = self.pending.last_mut()?;
        let (Pending { stage: place, low, high }, plan) = (*next, self.plan);
        let stage = &plan.stages[place];
        if low >> CHOICE_BITS > 0 || (stage.outlook.is_some() && high - low > FEW) {
            return Some(self.narrow().map(|()| false));
        }
        next.low += 1;
        if low == high {
            self.pending.pop();
        }
        self.point[stage.name] = low;
        let holds = stage.guard.as_ref().is_none_or(|guard| guard.holds(&self.point));
        Some(Ok(holds && self.open(place + 1)))
    }

    /// The count and then the entries of each part, after the choice that was last found.
    #[inline]
    pub(super) fn words(&self) -> impl Iterator<Item = Result<u64>> {
        self.plan.words.iter().map(|term| {
            let word = term.value(&self.point).and_then(|value| value.try_into().ok());
            word.ok_or_else(|| self.past_the_limit("an entry or a number of copies", "2^64 - 1"))
        })
    }

    #[cold]
    fn past_the_limit(&self, what: &str, limit: &str) -> Error {
        let entries = &self.point[..self.point.len() - self.plan.stages.len()];
        let entries = entries.iter().map(i128::to_string).collect::<Vec<_>>().join(", ");
        let line = self.line();
        Error::limit(format_args!("in the move of line {line} from ({entries}), {what}"), limit)
    }

    /// Lists the values for a stage. Says whether there is no such stage, so that the choice is whole.
    #[inline]
    fn open(&mut self, place: usize) -> bool {
        let is_whole = place == self.plan.stages.len();
        if !is_whole {
            self.list(place);
        }
        is_whole
    }

    fn list(&mut self, place: usize) {
        let (stage, mut low, mut high) = (&self.plan.stages[place], 0, FAR);
        for (slope, rest) in &stage.bounds {
            let quotient = clamped_quotient(rest, slope.abs(), &self.point);
            if *slope > 0 { low = low.max(-quotient) } else { high = high.min(quotient) }
        }
        let multiple = stage.multiple.as_ref().and_then(|term| term.value(&self.point));
        let multiple = multiple.and_then(|it| u64::try_from(it.unsigned_abs()).ok());
        match multiple.filter(|&multiple| multiple > 0 && high - low > FEW) {
            Some(multiple) => {
                let all = divisors(multiple);
                self.owed += multiple.isqrt().isqrt() / 8 + all.len() as u64 / 8;
                let within =
                    all.iter().rev().map(|&it| it.into()).filter(|it| (low..=high).contains(it));
                self.pending.extend(within.map(|it| Pending { stage: place, low: it, high: it }));
            }
            None => {
                self.pending.extend((low <= high).then_some(Pending { stage: place, low, high }))
            }
        }
    }

    /// Rules out the last range, or else cuts it in two.
    fn narrow(&mut self) -> Result<()> {
        let Some(Pending { stage: place, low, high }) = self.pending.pop() else { return Ok(()) };
        let (stage, later) = (&self.plan.stages[place], &self.plan.stages[place + 1..]);
        let mut ranges: SmallVec<[_; 6]> =
            self.point.iter().map(|&it| Range::new(it, it)).collect();
        later.iter().for_each(|later| ranges[later.name] = self.plan.ranges[later.name]);
        let is_past = low >> CHOICE_BITS > 0;
        let range = Range::new(low, high);
        // A bound that was clamped may lie further out.
        ranges[stage.name] = if high >> CHOICE_BITS > 0 { Range::from(range.low) } else { range };
        if stage.outlook.as_ref().is_some_and(|outlook| !outlook.may_hold(&ranges)) {
            return Ok(());
        }
        if is_past {
            return Err(self.past_the_limit("a chosen number", &format!("2^{CHOICE_BITS}")));
        }
        // Most ranges end early, so the first half is kept short.
        let middle = low.midpoint(high).min(2 * low + FEW);
        let halves = [(middle + 1, high), (low, middle)];
        self.pending.extend(halves.map(|(low, high)| Pending { stage: place, low, high }));
        Ok(())
    }
}

/// The quotient is clamped, and not the term, so that two bounds never cross by it.
fn clamped_quotient(term: &Term, divisor: i128, point: &[i128]) -> i128 {
    let exact = || {
        let quotient = term.exact(point).div_floor(&divisor.into());
        (&quotient).try_into().unwrap_or(if quotient.is_negative() { -FAR } else { FAR })
    };
    term.value(point).map_or_else(exact, |value| value.div_euclid(divisor)).clamp(-FAR, FAR)
}
