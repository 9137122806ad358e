//! One side of a thermograph.

use smallvec::{SmallVec, smallvec};

use crate::number::Dyadic;

/// What a player can secure at each tax `t >= 0`, signed so that more is better for that player.
/// It is continuous, and each stretch is level or falls as fast as the tax rises.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Wall {
    /// In order from 0, and alternately level and falling.
    stretches: SmallVec<[Stretch; 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Stretch {
    start: Dyadic,
    /// Where the line would be at `t = 0`.
    intercept: Dyadic,
    falls: bool,
}

impl Stretch {
    fn at(&self, tax: &Dyadic) -> Dyadic {
        if self.falls { &self.intercept - tax } else { self.intercept.clone() }
    }
}

impl Wall {
    pub(super) fn level(value: Dyadic) -> Self {
        Self {
            stretches: smallvec![Stretch { start: Dyadic::ZERO, intercept: value, falls: false }],
        }
    }

    /// The value at a tax that is not negative.
    pub(super) fn at(&self, tax: &Dyadic) -> Dyadic {
        self.stretches[self.stretches.partition_point(|stretch| stretch.start <= *tax) - 1].at(tax)
    }

    /// The tax and the value at the start of each stretch.
    pub(super) fn corners(&self) -> impl Iterator<Item = (&Dyadic, Dyadic)> {
        self.stretches.iter().map(|stretch| (&stretch.start, stretch.at(&stretch.start)))
    }

    /// What the other player gets by paying the tax to move here and collecting `gain`.
    pub(super) fn entered(&self, gain: &Dyadic) -> Self {
        let stretches = self.stretches.iter().map(|stretch| Stretch {
            start: stretch.start.clone(),
            intercept: gain - &stretch.intercept,
            falls: !stretch.falls,
        });
        Self { stretches: stretches.collect() }
    }

    /// The better of the two at each tax.
    pub(super) fn best(&self, other: &Self) -> Self {
        let mut best = Self { stretches: SmallVec::new() };
        for (start, end, a, b) in self.side_by_side(other) {
            let a_leads = (a.at(start), !a.falls) >= (b.at(start), !b.falls);
            let (leader, rival) = if a_leads { (a, b) } else { (b, a) };
            best.turn(start, leader);
            let crossing = &leader.intercept - &rival.intercept;
            if leader.falls && !rival.falls && end.is_none_or(|end| crossing < *end) {
                best.turn(&crossing, rival);
            }
        }
        best
    }

    /// The least tax at which this meets the other player's scaffold, which it must do.
    pub(super) fn meeting(&self, other: &Self) -> Dyadic {
        let meeting = self.side_by_side(other).find_map(|(start, end, a, b)| {
            let gap = a.at(start) + b.at(start);
            let tax = match (a.falls, b.falls) {
                _ if gap.is_zero() => start.clone(),
                (false, false) => return None,
                (true, true) => start + gap.halved(1),
                _ => start + gap,
            };
            end.is_none_or(|end| tax < *end).then_some(tax)
        });
        meeting.expect("scaffolds start together or end by falling")
    }

    /// The same up to `tax`, and level from there.
    pub(super) fn frozen(mut self, tax: &Dyadic) -> Self {
        let mast = Stretch { start: tax.clone(), intercept: self.at(tax), falls: false };
        self.stretches.retain(|stretch| stretch.start < *tax);
        self.turn(tax, &mast);
        self
    }

    fn turn(&mut self, start: &Dyadic, line: &Stretch) {
        if self.stretches.last().is_none_or(|last| last.falls != line.falls) {
            self.stretches.push(Stretch { start: start.clone(), ..line.clone() });
        }
    }

    /// The start and end of each interval in which neither turns, with the stretch of each.
    fn side_by_side<'a>(
        &'a self,
        other: &'a Self,
    ) -> impl Iterator<Item = (&'a Dyadic, Option<&'a Dyadic>, &'a Stretch, &'a Stretch)> {
        let mut rest = [&self.stretches[..], &other.stretches[..]];
        std::iter::from_fn(move || {
            let (a, b) = (rest[0].first()?, rest[1].first()?);
            let ends = rest.map(|stretches| stretches.get(1).map(|next| &next.start));
            let end = ends.into_iter().flatten().min();
            for (stretches, _) in rest.iter_mut().zip(ends).filter(|(_, own_end)| *own_end == end) {
                *stretches = &stretches[1..];
            }
            Some(((&a.start).max(&b.start), end, a, b))
        })
    }
}
