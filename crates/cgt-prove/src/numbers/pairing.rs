//! Pairing off the parts of two sums.

use smallvec::SmallVec;

/// A set of sample points, one to a bit.
pub(super) type Points = u64;

/// The search gives up after so many links, which only sums of many parts reach.
const MOST_STEPS: usize = 300;

/// All that is left of one part goes to one other, or to 0.
#[derive(Clone, Copy)]
pub(super) struct Tie {
    pub(super) low: Option<usize>,
    pub(super) high: Option<usize>,
    /// Whether it is the lower part that is used up.
    pub(super) ends_low: bool,
}

pub(super) type Ties = SmallVec<[Tie; 8]>;

/// Gives the points at which a part of the lower sum is at most one of the higher.
pub(super) type Order<'a> = dyn FnMut(Option<usize>, Option<usize>) -> Points + 'a;

/// Whether ties that were found at one point also use up these counts, with none below 0 on the way.
pub(super) fn uses_up(ties: &Ties, mut counts: [SmallVec<[i128; 6]>; 2]) -> bool {
    for tie in ties {
        let (ends, side) = ([tie.low, tie.high], usize::from(!tie.ends_low));
        let count = ends[side].map_or(0, |leaf| counts[side][leaf]);
        if count < 0 {
            return false;
        }
        for (counts, place) in counts.iter_mut().zip(ends) {
            place.inspect(|&it| counts[it] = counts[it].saturating_sub(count));
        }
    }
    counts.iter().flatten().all(|&count| count == 0)
}

pub(super) struct Pairing<'a> {
    /// How many copies are left of each part, in the lower sum and in the higher.
    counts: [SmallVec<[i128; 6]>; 2],
    order: &'a mut Order<'a>,
    /// Gives the points at which some ties fit the counts, where those vary.
    pub(super) fits: Option<&'a dyn Fn(&Ties) -> Points>,
    ties: Ties,
    /// A pairing must hold at more points than this.
    to_beat: u32,
    best: Option<(Points, Ties)>,
    pub(super) steps: usize,
}

impl<'a> Pairing<'a> {
    pub(super) fn new(counts: [SmallVec<[i128; 6]>; 2], order: &'a mut Order<'a>) -> Self {
        Self { counts, order, fits: None, ties: Ties::new(), to_beat: 0, best: None, steps: 0 }
    }

    /// The pairing that holds at the first point and at most others, if that is more than `to_beat`.
    pub(super) fn best(&mut self, points: Points, to_beat: u32) -> Option<(Points, Ties)> {
        self.to_beat = to_beat;
        self.extend(points);
        self.best.take()
    }

    /// If parts pair off at all, they do so along a forest, and its leaves can be tied one by one.
    /// A single copy is always a leaf.
    fn extend(&mut self, points: Points) {
        if points & 1 == 0 || points.count_ones() <= self.to_beat || self.steps > MOST_STEPS {
            return;
        }
        let parts = (0..2).flat_map(|side| (0..self.counts[side].len()).map(move |it| (side, it)));
        let left = parts.filter(|&(side, place)| self.counts[side][place] > 0);
        let leaves: SmallVec<[_; 8]> =
            match left.clone().find(|&(side, it)| self.counts[side][it] == 1) {
                Some(single) => [single].into_iter().collect(),
                None => left.collect(),
            };
        if leaves.is_empty() {
            let points = self.fits.map_or(points, |fits| points & fits(&self.ties));
            if points.count_ones() > self.to_beat {
                (self.to_beat, self.best) =
                    (points.count_ones(), Some((points, self.ties.clone())));
            }
        }
        for (side, leaf) in leaves {
            let count = std::mem::take(&mut self.counts[side][leaf]);
            for other in (0..self.counts[1 - side].len()).map(Some).chain([None]) {
                if other.is_some_and(|other| self.counts[1 - side][other] < count) {
                    continue;
                }
                let (low, high) = if side == 0 { (Some(leaf), other) } else { (other, Some(leaf)) };
                let holding = points & (self.order)(low, high);
                self.steps += 1;
                other.inspect(|&other| self.counts[1 - side][other] -= count);
                self.ties.push(Tie { low, high, ends_low: side == 0 });
                self.extend(holding);
                self.ties.pop();
                other.inspect(|&other| self.counts[1 - side][other] += count);
            }
            self.counts[side][leaf] = count;
        }
    }
}
