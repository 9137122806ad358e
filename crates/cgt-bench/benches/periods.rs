//! The period of the octal game 0.16, beside a plain mex loop over as many heaps.

use std::time::Instant;

use cgt_core::Budget;
use cgt_rulesets::cgt_octal::NimValues;

/// A move takes a heap of one, or takes two and leaves one heap or two.
fn by_plain_mex(heaps: usize) -> Vec<u32> {
    let mut values = vec![0, 1, 0];
    for rest in 1..heaps - 2 {
        let mut is_seen = [false; 256];
        is_seen[values[rest] as usize] = true;
        for (small, large) in values[1..=rest / 2].iter().zip(values[..rest].iter().rev()) {
            is_seen[(small ^ large) as usize] = true;
        }
        values.extend((0..).zip(is_seen).find(|it| !it.1).map(|it| it.0));
    }
    values
}

fn main() -> cgt_core::Result<()> {
    let (mut values, start) = (NimValues::new("0.16".parse()?), Instant::now());
    let found = values.find_period(u64::MAX, &Budget::unlimited())?.clone();
    let (ours, start) = (start.elapsed(), Instant::now());
    let plain = by_plain_mex(values.known().len());
    let theirs = start.elapsed();
    assert!(plain == values.known(), "the values differ");
    println!("{found:?}, from {} heaps", plain.len());
    println!(
        "{ours:.2?}, and {theirs:.2?} by plain mex: {:.0} times as fast",
        theirs.div_duration_f64(ours)
    );
    Ok(())
}
