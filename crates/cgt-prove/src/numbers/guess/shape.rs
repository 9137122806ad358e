//! The conjunctions of atoms that hold only within a relation.

use ahash::AHashSet;
use cgt_core::Result;
use cgt_rules::numbers::File;
use cgt_rules::terms::Guard;
use smallvec::SmallVec;

use super::bits::Bits;
use super::{Table, Tier, Values, atoms};
use crate::meter::Meter;

/// The most guesses of one shape that are offered.
const MOST_LEMMAS: usize = 48;

/// A guess about two positions must hold for this many pairs of the table.
const FEWEST_PAIRS: u32 = 3;

/// The pairs that have a position, and not 0, on the same sides.
pub(super) struct Shape {
    pub(super) sides: [bool; 2],
    /// The place of each such pair in a relation of the table. They are shuffled, so that two sets
    /// which meet mostly do so in their first words.
    pairs: Vec<usize>,
    /// How many false inequalities between larger positions follow those pairs, in each set.
    false_pairs: usize,
    /// Each atom, and the pairs that meet it.
    atoms: Vec<(Guard, Bits)>,
    most_atoms: usize,
}

/// The places of some atoms, and at how many pairs of the table they all hold.
pub(super) struct Guess {
    atoms: SmallVec<[usize; 4]>,
    width: u32,
}

impl Shape {
    pub(super) fn new(
        file: &File,
        (table, values): (&Table, &Values),
        sides: [bool; 2],
        tier: Tier,
        meter: &mut Meter<'_>,
    ) -> Result<Self> {
        let (mut pairs, mut rng) = (table.pairs(sides), fastrand::Rng::with_seed(0));
        pairs.sort_by_cached_key(|_| rng.u32(..));
        let in_table = pairs.iter().flat_map(|&pair| table.entries_of_pair(pair));
        let points: Vec<_> = in_table.chain(values.false_pairs(sides).iter().copied()).collect();
        let (mut atoms, mut seen, width) = (Vec::new(), AHashSet::new(), 2 * file.arity());
        let count = points.len() / width;
        for atom in atoms::all(file, sides, tier) {
            meter.spend(3 * count)?;
            let bits = Bits::from_fn(count, |it| atom.holds(&points[it * width..][..width]));
            if seen.insert(bits.clone()) {
                atoms.push((atom, bits));
            }
        }
        Ok(Self {
            sides,
            false_pairs: count - pairs.len(),
            pairs,
            atoms,
            most_atoms: tier.most_atoms(),
        })
    }

    /// The guesses that hold only within `allowed`. What they cover is added to `covered`.
    pub(super) fn guesses(
        &self,
        allowed: &Bits,
        covered: &mut Bits,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Guess>> {
        let count = self.pairs.len();
        let bad = Bits::from_fn(count + self.false_pairs, |it| {
            it >= count || !allowed.has(self.pairs[it])
        });
        let good = Bits::from_fn(count, |it| !bad.has(it) && !covered.has(self.pairs[it]));
        let (chosen, found) = Default::default();
        let mut growth =
            Growth { shape: self, chosen, found, union: Bits::from_fn(count, |_| false) };
        growth.grow(&good, &bad, &Vec::from_iter(0..self.atoms.len()), meter)?;
        growth.union.iter().for_each(|member| covered.set(self.pairs[member], true));
        Ok(growth.found)
    }

    /// Those that say something that the wider ones do not.
    pub(super) fn widest(
        &self,
        mut guesses: Vec<Guess>,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Guard>> {
        guesses.iter_mut().for_each(|guess| guess.atoms.sort_unstable());
        guesses.sort_by_key(|it| {
            (std::cmp::Reverse(it.width), it.atoms.len(), it.atoms.iter().sum::<usize>())
        });
        let (all, mut kept) = (Bits::from_fn(self.pairs.len(), |_| true), Vec::new());
        let mut uncovered = all.clone();
        for guess in guesses {
            meter.spend(all.words() / 2)?;
            let members =
                guess.atoms.iter().fold(all.clone(), |all, &atom| all.and(&self.atoms[atom].1));
            if members.meets(&uncovered) && kept.len() < MOST_LEMMAS {
                uncovered.remove_all(&members);
                kept.push(Guard::all(guess.atoms.iter().map(|&atom| self.atoms[atom].0.clone())));
            }
        }
        Ok(kept)
    }
}

struct Growth<'a> {
    shape: &'a Shape,
    chosen: SmallVec<[usize; 4]>,
    found: Vec<Guess>,
    union: Bits,
}

impl Growth<'_> {
    /// `good` and `bad` are what the chosen atoms leave. Some further atom must rule out the first bad
    /// pair.
    fn grow(
        &mut self,
        good: &Bits,
        bad: &Bits,
        usable: &[usize],
        meter: &mut Meter<'_>,
    ) -> Result<()> {
        let shape = self.shape;
        meter.spend(bad.words() / 4 + usable.len())?;
        let Some(first_bad) = bad.iter().next() else { return self.keep(good, meter) };
        let is_last = self.chosen.len() + 1 == shape.most_atoms;
        // An atom that has been tried here needs no trying beside the later ones.
        let mut untried = if is_last { Vec::new() } else { usable.to_vec() };
        for &atom in usable {
            let bits = &shape.atoms[atom].1;
            if bits.has(first_bad) {
                continue;
            }
            untried.retain(|&other| other != atom);
            if !(is_last && bits.meets(bad)) && bits.meets(good) {
                self.chosen.push(atom);
                match is_last {
                    true => self.keep(&good.and(bits), meter)?,
                    false => self.grow(&good.and(bits), &bad.and(bits), &untried, meter)?,
                }
                self.chosen.pop();
            }
        }
        Ok(())
    }

    fn keep(&mut self, members: &Bits, meter: &mut Meter<'_>) -> Result<()> {
        let width = members.count();
        if width >= if self.shape.sides == [true; 2] { FEWEST_PAIRS } else { 1 } {
            self.union.insert_all(members);
            meter.budget.push(&mut self.found, Guess { atoms: self.chosen.clone(), width })?;
        }
        meter.spend(members.words() / 2)
    }
}
