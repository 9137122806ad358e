//! The time of each built-in proof, and of the slowest in each of the prover's tables.

use std::time::{Duration, Instant};

use cgt_core::Budget;
use cgt_rulesets::Catalogue;
use cgt_rulesets::cgt_prove::prove;

const TABLES: [(&str, &str); 4] = [
    ("lemmas.tsv", include_str!("../../cgt-prove/tests/prove/lemmas.tsv")),
    ("rules.tsv", include_str!("../../cgt-prove/tests/prove/rules.tsv")),
    ("heaps.tsv", include_str!("../../cgt-prove/tests/prove/heaps.tsv")),
    ("claims.tsv", include_str!("../../cgt-prove/tests/prove/claims.tsv")),
];

/// The fastest of so many runs.
fn timed<T>(runs: usize, work: impl Fn() -> T) -> Duration {
    let once = |_| {
        let start = Instant::now();
        std::hint::black_box(work());
        start.elapsed()
    };
    (0..runs).map(once).min().unwrap_or_default()
}

fn main() -> cgt_core::Result<()> {
    let (catalogue, budget) = (Catalogue::built_in(), Budget::unlimited());
    for name in catalogue.rulesets().map(|ruleset| ruleset.name()) {
        if catalogue.rules(name, &budget)?.is_some() {
            println!("{name:12}{:10.1?}", timed(3, || catalogue.prove(name, &budget)));
        }
    }
    for (name, table) in TABLES {
        let mut times = Vec::new();
        for (line, row) in (1..).zip(table.lines()).skip(1) {
            let rules = row.split('\t').next().unwrap_or_default().replace("; ", "\n").parse()?;
            times.push((timed(1, || prove(&rules, &budget)), line));
        }
        times.sort_unstable();
        let ((median, _), (most, line)) = (times[times.len() / 2], times[times.len() - 1]);
        println!(
            "{name:12}{} rows: {median:.1?} at the median, and {most:.1?} at line {line}",
            times.len()
        );
    }
    Ok(())
}
