//! The checker on its own, with no search: `cargo mutants` holds it against these tests alone.

mod arithmetic;
mod board;
mod formula;
mod numbers;
mod rows;
mod z3;

use std::sync::LazyLock;

use cgt_core::{Budget, ByPlayer};
use cgt_rules::Rules;
use cgt_rules::numbers::NumberGame;
use cgt_rules::terms::{Guard, Term};

use super::arithmetic::Arithmetic;
use super::certificate::{Branch, Certificate, Ending, Link, Reply};
use super::numbers::Argument;
use crate::meter::Meter;

fn arithmetic() -> Arithmetic<'static> {
    static BUDGET: LazyLock<Budget> = LazyLock::new(Budget::unlimited);
    Arithmetic::new(Meter::new(200_000_000, &BUDGET))
}

fn rules(lines: &str) -> Rules {
    lines.replace("; ", "\n").parse().unwrap()
}

fn game(lines: &str) -> NumberGame {
    let Rules::Numbers(game) = rules(lines) else { panic!("{lines}") };
    game
}

fn guard(text: &str, names: &str) -> Guard {
    if text.is_empty() {
        Guard::TRUE
    } else {
        Guard::read(text, &Vec::from_iter(names.split(' '))).unwrap()
    }
}

fn term(text: &str, names: &str) -> Term {
    let comparison = guard(&format!("{text} = 0"), names);
    let Some(Guard::Compare(term, ..)) = comparison.conjuncts().last() else { panic!("{text}") };
    term.clone()
}

/// A certificate that shows only that play ends.
fn ending(ranks: &[&str], bound: &str, names: &str) -> Certificate {
    let ranks = ranks.iter().map(|rank| term(rank, names)).collect();
    let ending = Ending { ranks, bound: term(bound, names) };
    Certificate { ending, lemmas: Vec::new(), pairs: Vec::new(), formula: None }
}

fn reply(part: usize, written: usize, chosen: &[&str], names: &str) -> Option<Reply> {
    Some(Reply { part, written, chosen: chosen.iter().map(|it| term(it, names)).collect() })
}

fn link(low: usize, high: usize, lemma: Option<usize>) -> Link {
    Link { count: Term::ONE, low: Some(low), high: Some(high), lemma }
}

fn always(left: Option<Reply>, right: Option<Reply>, links: &[Link]) -> Branch {
    Branch { when: Guard::TRUE, replies: ByPlayer { left, right }, links: links.to_vec() }
}

/// The argument, or what the first obligation that fails is about.
fn check(lines: &str, certificate: Certificate) -> Result<Argument, String> {
    Argument::check(&game(lines), certificate, &mut arithmetic())
        .unwrap()
        .map_err(|unmet| unmet.about)
}

#[track_caller]
fn assert_refused(lines: &str, certificate: Certificate, fault: &str) {
    let about = check(lines, certificate).expect_err(fault);
    assert!(about.contains(fault), "{about}");
}
