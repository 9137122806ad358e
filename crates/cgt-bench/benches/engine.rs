//! Numbers, canonical forms, the theory, the solver and the verifier.

use std::hint::black_box;

use cgt_core::{Budget, Dyadic, Game, Solver, verify};
use cgt_rulesets::Catalogue;
use criterion::{BatchSize, Bencher, Criterion, criterion_group, criterion_main};

/// Times work that starts with empty caches.
fn cold<T>(bencher: &mut Bencher<'_>, mut work: impl FnMut() -> T) {
    bencher.iter_batched(cgt_core::release_memory, |()| work(), BatchSize::PerIteration);
}

fn switches(count: i32) -> Game {
    (1..=count).map(|n| Game::from_options([Game::from(n)], [Game::from(-n)])).sum()
}

fn numbers(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("numbers");
    for (name, places) in [("inline", 30), ("big", 300)] {
        let (low, high) = (Dyadic::new(12_345, places), Dyadic::new(12_347, places));
        group.bench_function(format!("add/{name}"), |b| {
            b.iter(|| black_box(&low) + black_box(&high))
        });
        group.bench_function(format!("compare/{name}"), |b| {
            b.iter(|| black_box(&low) < black_box(&high))
        });
        group.bench_function(format!("between/{name}"), |b| {
            b.iter(|| Game::from_options([black_box(&low).clone().into()], [high.clone().into()]));
        });
        group.bench_function(format!("print/{name}"), |b| b.iter(|| black_box(&low).to_string()));
    }
}

fn forms(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("forms");
    group.sample_size(10);
    let budget = Budget::unlimited();
    group.bench_function("sum of 12 switches", |b| cold(b, || switches(12)));
    group.bench_function("sum of uptimals", |b| {
        cold(b, || "^[9] + v<5> + Tiny(1) + *3 - ^<7>".parse::<Game>().unwrap());
    });
    group.bench_function("temperature of 24 switches", |b| {
        cold(b, || switches(24).temperature(&budget).unwrap());
    });
    group.bench_function("atomic weight of ^[200]", |b| {
        cold(b, || "atomic_weight(^[200])".parse::<Game>().unwrap());
    });
}

fn search(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("search");
    group.sample_size(10);
    let budget = Budget::unlimited();
    for (name, size) in [("turtles", 16), ("push", 10), ("cutcake", 64), ("euclid", 100)] {
        let domain = Catalogue::built_in().domain(name, None).unwrap().clone();
        group.bench_function(format!("solve/{name} to {size}"), |b| {
            cold(b, || domain.table_by_search(size, &budget).unwrap());
        });
        group.bench_function(format!("verify/{name} to {size}"), |b| {
            cold(b, || domain.verify(size, &budget).unwrap());
        });
    }
    for root in ["push(RLRLRLRLRLRL)", "splittles(1,3;2,3;12)"] {
        let form = Catalogue::built_in().form(root, &mut Solver::default()).unwrap();
        group.bench_function(format!("solve/{root}"), |b| {
            cold(b, || Solver::default().without_closed_forms().value(&form).unwrap());
        });
        group.bench_function(format!("verify/{root}"), |b| {
            cold(b, || verify::followers([form.clone()], &budget).unwrap());
        });
    }
}

criterion_group!(benches, numbers, forms, search);
criterion_main!(benches);
