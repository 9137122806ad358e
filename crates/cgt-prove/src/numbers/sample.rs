//! Random points that meet a guard. They are the same on every machine.

use cgt_core::Result;
use cgt_rules::terms::Guard;
use fastrand::Rng;

use crate::meter::Meter;

/// Each point has one bit of a [`Points`](super::pairing::Points).
pub(super) const MOST_POINTS: usize = 64;

const ATTEMPTS: usize = 150;

/// Values are drawn from a range of one of these lengths.
const SPREADS: [u32; 4] = [5, 12, 25, 40];

/// Adds points that are small, or else near `centre`.
pub(super) fn add_points(
    points: &mut Vec<Vec<i128>>,
    guard: &Guard,
    centre: &[i128],
    meter: &mut Meter<'_>,
) -> Result<()> {
    let mut rng = Rng::with_seed(points.len() as u64);
    let ready = |name: usize| {
        let is_ready =
            |it: &&Guard| it.mentions(|own| own == name) && !it.mentions(|own| own > name);
        Guard::all(guard.conjuncts().iter().filter(is_ready).cloned())
    };
    let stages: Vec<_> = (0..centre.len()).map(ready).collect();
    for attempt in 0..ATTEMPTS {
        let (spread, mut point, mut work) = (SPREADS[attempt % SPREADS.len()], Vec::new(), 0);
        let is_whole = stages.iter().zip(centre).all(|(stage, &near)| {
            point.push(0);
            (0..spread).any(|_| {
                let starts = [0, near.saturating_sub(spread.into()).max(0), near];
                let start = starts[rng.u8(..3) as usize];
                *point.last_mut().expect("it was pushed") =
                    start.saturating_add(rng.u32(..spread).into());
                work += 10 + stage.conjuncts().len();
                stage.holds(&point)
            })
        });
        meter.spend(work)?;
        if points.len() == MOST_POINTS {
            break;
        }
        if is_whole && !points.contains(&point) && guard.holds(&point) {
            points.push(point);
        }
    }
    Ok(())
}
