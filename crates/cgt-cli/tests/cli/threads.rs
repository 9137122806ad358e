//! The number of threads changes no answer.

use crate::run::cgt;

/// A smaller family is solved on one thread, whatever is asked for.
const SHARED_FROM: usize = 16_384;

fn table(ruleset: &str, family: &str, size: usize, threads: &str) -> String {
    let command = format!(
        "table {ruleset} --family {family} --size {size} --search --format csv --threads {threads}"
    );
    cgt(&command.split(' ').collect::<Vec<_>>()).output()
}

#[test]
fn every_family_has_one_table_at_any_number_of_threads() {
    for ruleset in crate::CATALOGUE.as_slice() {
        for domain in ruleset.domains() {
            let at = |size, threads| table(ruleset.name(), domain.name(), size, threads);
            let mut size = 1;
            let alone = loop {
                let alone = at(size, "1");
                if alone.lines().count() > SHARED_FROM || size == domain.size_for(None) {
                    break alone;
                }
                size = (size + 1 + size / 16).min(domain.size_for(None));
            };
            for threads in ["3", "8"] {
                let (ruleset, family) = (ruleset.name(), domain.name());
                assert!(at(size, threads) == alone, "{ruleset} {family} on {threads} threads");
            }
        }
    }
}

/// Their options are members only once the vertices are renumbered.
#[test]
fn large_families_of_hackenbush_are_solved_on_many_threads() {
    for (family, size) in [("trees", 8), ("graphs", 6)] {
        let alone = table("hackenbush", family, size, "1");
        assert!(alone.lines().count() > SHARED_FROM);
        for threads in ["3", "8"] {
            assert!(table("hackenbush", family, size, threads) == alone, "{family} on {threads}");
        }
    }
}
