//! Whether a file's terms are small enough to be put into one another.
//!
//! A lemma's side goes into a move, that into a reply, that into a lemma, and that into a guard. The
//! result is walked before any meter can count it.

use cgt_rules::Statement;
use cgt_rules::numbers::File;
use cgt_rules::terms::{Guard, Term};

/// The most names that a guard may have after all that.
const MOST_NAMES: usize = 20_000_000;

fn names_in(guard: &Guard) -> usize {
    let mut count = 0;
    guard.visit(&mut |term| count += usize::from(matches!(term, Term::Name(_))));
    count
}

pub(super) fn is_manageable(file: &File, stated: &[&Statement]) -> bool {
    let parts = file.moves.iter().flat_map(|written| &written.parts);
    let mut terms: Vec<_> = parts.flat_map(|part| &part.entries).collect();
    let mut guards: Vec<_> = file.moves.iter().map(|it| &it.guard).chain([&file.guard]).collect();
    for statement in stated {
        let Statement::Lemmas(lemmas) = statement else { continue };
        terms.extend(lemmas.iter().flat_map(|it| [&it.low, &it.high]).flatten().flatten());
        guards.extend(lemmas.iter().map(|lemma| &lemma.guard));
    }
    let of_term = |term: &Term| names_in(&term.clone().equals(Term::ZERO));
    let of_formula = file.formula.as_ref().map(|formula| of_term(&formula.numerator));
    let longest = terms.into_iter().map(of_term).max().unwrap_or(0);
    let widest = guards.into_iter().map(names_in).chain(of_formula).max().unwrap_or(0);
    longest.saturating_pow(4).saturating_mul(widest + file.arity()) <= MOST_NAMES
}
