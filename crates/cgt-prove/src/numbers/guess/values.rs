//! Inequalities that are false among larger positions than a table holds. They rule out the guesses
//! that hold in the table only because it ends.

use ahash::AHashMap;
use cgt_core::{Budget, Game, Result};
use cgt_rules::numbers::NumberGame;
use fastrand::Rng;

use crate::numbers::explorer::{Explorer, MODEST, wide};

/// How many pairs of positions are compared.
const SAMPLE: usize = 20_000;

/// For each shape, the entries of the two sides of each false inequality, with zeros for the game 0.
pub(in crate::numbers) struct Values {
    between: Vec<i128>,
    above_zero: Vec<i128>,
    below_zero: Vec<i128>,
}

impl Values {
    pub(in crate::numbers) fn new(game: &NumberGame, budget: &Budget) -> Result<Self> {
        let mut explorer = Explorer::new(game, MODEST, budget);
        explorer.sweep(true)?;
        let known = explorer.into_values()?;
        let by_entries: AHashMap<_, _> =
            known.iter().map(|(entries, value)| (&entries[..], value)).collect();
        let zeros = vec![0; game.syntax().arity()];
        let [mut between, mut above_zero, mut below_zero] = [const { Vec::new() }; 3];
        let note = |list: &mut Vec<_>, (x, low): (&[u64], &Game), (y, high): (&[u64], &Game)| {
            let is_false = low.try_cmp(high, budget)?.is_none_or(|order| order.is_gt());
            list.extend(is_false.then(|| wide(&[x, y].concat())).into_iter().flatten());
            Result::Ok(())
        };
        for (entries, value) in &known {
            note(&mut above_zero, (entries, value), (&zeros, &Game::ZERO))?;
            note(&mut below_zero, (&zeros, &Game::ZERO), (entries, value))?;
        }
        let (mut rng, count) = (Rng::with_seed(0), u32::try_from(known.len()).unwrap_or(u32::MAX));
        for _ in (0..SAMPLE).filter(|_| count > 0) {
            let [x, y] = [(); 2].map(|()| &known[rng.u32(..count) as usize].0);
            let entries = alike([&x[..], y].concat(), &mut rng);
            let (x, y) = entries.split_at(x.len());
            if let Some((low, high)) = by_entries.get(x).zip(by_entries.get(y)) {
                note(&mut between, (x, low), (y, high))?;
            }
        }
        Ok(Self { between, above_zero, below_zero })
    }

    pub(super) fn false_pairs(&self, sides: [bool; 2]) -> &[i128] {
        match sides {
            [true, true] => &self.between,
            [true, false] => &self.above_zero,
            [false, _] => &self.below_zero,
        }
    }
}

/// Makes some entries small, and some nearly equal to others, since guesses fail at such edges.
fn alike(mut entries: Vec<u64>, rng: &mut Rng) -> Vec<u64> {
    let count = u32::try_from(entries.len()).unwrap_or(u32::MAX);
    for _ in 0..rng.u32(..count) {
        let [own, other] = [(); 2].map(|()| rng.u32(..count) as usize);
        entries[own] = match rng.u8(..6) {
            0 | 1 => rng.u64(..5),
            2 | 3 => entries[other],
            4 => entries[other].saturating_add(rng.u64(1..3)),
            _ => entries[other] / 2,
        };
    }
    entries
}
