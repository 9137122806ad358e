//! Reading and valuing huge positions, each at two sizes that are ten times apart, and
//! Hackenbush graphs.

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

/// A spanning tree on 5 to 15 vertices above the ground, and more edges up to 20.
fn graph(rng: &mut Rng) -> String {
    let last = rng.usize(5..=15);
    let edge = |index: usize| {
        let to = if index < last { index + 1 } else { rng.usize(1..=last) };
        format!("{}-{to}:{}", rng.usize(..to), row("LR", 1, rng))
    };
    format!("hackenbush({})", (0..20).map(edge).collect::<Vec<_>>().join(","))
}

/// Seven legs, each blue and then red, with their tops joined by red paths and stars.
fn redwood_bed() -> String {
    let joints = ["AB", "AD", "AF", "CF", "CG", "BDE", "EFG"];
    let edges = (1..).zip(joints).flat_map(|(leg, joint): (u8, _)| {
        let ties = joint.bytes().map(move |top| format!("{}-{}:R", 8 + top - b'A', 14 + leg));
        ties.chain([format!("0-{leg}:L,{leg}-{}:R", 7 + leg)])
    });
    format!("hackenbush({})", edges.collect::<Vec<_>>().join(","))
}

fn graphs(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("hackenbush graphs");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    let random = (0..100).map(|seed| graph(&mut Rng::with_seed(seed))).collect();
    for (name, texts) in [("100 of 20 edges", random), ("redwood bed", vec![redwood_bed()])] {
        group.bench_function(name, |b| {
            b.iter(|| Vec::from_iter(texts.iter().map(|text| cgt_rulesets::value(text).unwrap())));
        });
    }
}

criterion_group!(benches, closed_forms, graphs);
criterion_main!(benches);
