//! Reading and valuing huge positions, each at two sizes that are ten times apart.

use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode, criterion_group, criterion_main};
use fastrand::Rng;

/// Writes a random position of a given size.
type Writer = fn(u64, &mut Rng) -> String;

const CASES: [(&str, u64, Writer); 10] = [
    ("hackenbush string", 1_000_000, |size, rng| row("LR", size, rng)),
    ("shove", 1_000_000, |size, rng| row(".LR", size, rng)),
    ("cherries", 1_000_000, |size, rng| row("LR", size, rng)),
    ("hackenbush tree", 100_000, tree),
    ("turtles", 100_000, |size, rng| row("01", size, rng)),
    ("shave", 100_000, dominoes),
    ("cutcake", u64::MAX, entries),
    ("erosion", u64::MAX, entries),
    ("divisors", u64::MAX, entries),
    // A product of two primes of one size is the hardest to factorise.
    ("divisors semiprime", u64::MAX, |size, _| {
        let mut primes = (2..size.isqrt()).rev().filter(|&n| (2..=n.isqrt()).all(|d| n % d != 0));
        let product = primes.next().unwrap() * primes.next().unwrap();
        format!("{product},{}", product / 2)
    }),
];

fn row(symbols: &str, size: u64, rng: &mut Rng) -> String {
    (0..size).map(|_| char::from(*rng.choice(symbols.as_bytes()).unwrap())).collect()
}

fn tree(edges: u64, rng: &mut Rng) -> String {
    if edges < 3 {
        return row("LR", edges, rng);
    }
    let first = rng.u64(1..edges - 1);
    format!("{}({},{})", row("LR", 1, rng), tree(first, rng), tree(edges - 1 - first, rng))
}

fn dominoes(size: u64, rng: &mut Rng) -> String {
    let domino = |_| {
        let left = rng.u64(0..size);
        format!("{left}:{}", (left + rng.u64(1..size)) % size)
    };
    (0..size).map(domino).collect::<Vec<_>>().join(",")
}

fn entries(size: u64, rng: &mut Rng) -> String {
    format!("{},{}", rng.u64(size / 2..size), rng.u64(1..size / 1000))
}

fn closed_forms(criterion: &mut Criterion) {
    for (name, largest, write) in CASES {
        let mut group = criterion.benchmark_group(name);
        group.sample_size(10).sampling_mode(SamplingMode::Flat);
        group.warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(1));
        let ruleset = name.split(' ').next().unwrap();
        for size in [largest / 10, largest] {
            let text = format!("{ruleset}({})", write(size, &mut Rng::with_seed(size)));
            group.bench_function(BenchmarkId::from_parameter(size), |b| {
                b.iter(|| cgt_rulesets::value(&text).unwrap());
            });
        }
    }
}

criterion_group!(benches, closed_forms);
criterion_main!(benches);
