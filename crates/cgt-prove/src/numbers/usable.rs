//! Finding a lemma's names from the two positions that it is to compare.

use cgt_rules::numbers::Lemma;
use cgt_rules::terms::{Guard, Relation, Term};

use crate::check::certificate::Usable;

/// A name that no equation gives is taken as 0, which only makes the lemma apply less often.
pub(super) fn usable(lemma: &Lemma, arity: usize) -> Usable {
    // The entries of the two positions have the places after the lemma's own names.
    let own = lemma.names.len();
    let side = |place: usize, side: &Option<Vec<Term>>| {
        let entries = Term::names(own + place * arity..own + (place + 1) * arity);
        side.as_ref().map_or(Guard::TRUE, |side| Guard::same(side, &entries))
    };
    let equations = side(0, &lemma.low) & side(1, &lemma.high) & lemma.guard.clone();
    let (mut values, mut unknown): (_, Vec<_>) =
        (Term::names(0..own + 2 * arity), (0..own).collect());
    while let Some(&first) = unknown.first() {
        let solutions = equations.conjuncts().iter().flat_map(|equation| {
            unknown.iter().filter_map(|&name| Some((name, solved(&equation.at(&values), name)?)))
        });
        let mut whole = solutions.filter(|(_, value)| !value.mentions(|it| unknown.contains(&it)));
        let (name, value) = whole.next().unwrap_or((first, Term::ZERO));
        values[name] = value;
        unknown.retain(|&other| other != name);
    }
    let entries = [vec![Term::ZERO; own], Term::names(0..2 * arity)].concat();
    let arguments = values[..own].iter().map(|value| value.at(&entries)).collect();
    Usable { lemma: lemma.clone(), arguments }
}

fn solved(equation: &Guard, name: usize) -> Option<Term> {
    let Guard::Compare(x, Relation::Equal, y) = equation else { return None };
    // As k in `n = k*m`.
    let by_factor = |product: &Term, other: &Term| match product {
        Term::Apply(cgt_rules::terms::Operator::Times, factors) => {
            let place = factors.iter().position(|factor| *factor == Term::Name(name))?;
            Some(other.clone().quotient(factors[1 - place].clone()))
        }
        _ => None,
    };
    match equation.against_zero()?.0.split(name) {
        None => by_factor(x, y).or_else(|| by_factor(y, x)),
        Some((0, _)) => None,
        Some((slope, rest)) => {
            let multiple = Term::Number(-slope.signum()) * rest;
            Some(multiple.quotient(Term::Number(slope.abs())).simplified())
        }
    }
}
