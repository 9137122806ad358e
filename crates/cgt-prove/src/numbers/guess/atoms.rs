//! The simple conditions on two positions from which lemmas are built.

use cgt_rules::numbers::File;
use cgt_rules::terms::{Guard, Operator, Term};

use crate::check::numbers::any_move;

/// With more entries than this, only those in the same place are compared.
const MOST_MIXED: usize = 8;

/// How far the atoms go.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(in crate::numbers) enum Tier {
    /// Entries in the same place or the same position are compared, and tested as the moves test them.
    Plain,
    /// Any two entries are compared, and with small numbers, and with doubles and neighbours.
    Wider,
    /// So are sums and differences.
    Widest,
}

impl Tier {
    pub(in crate::numbers) const ALL: [Self; 3] = [Self::Plain, Self::Wider, Self::Widest];

    pub(super) fn most_atoms(self) -> usize {
        if self == Self::Plain { 4 } else { 3 }
    }
}

/// The plainest come first. The lower position's entries have the first places, and `sides` says
/// which of the two are positions, and not 0.
pub(super) fn all(file: &File, sides: [bool; 2], tier: Tier) -> Vec<Guard> {
    let arity = file.arity();
    let positions: Vec<_> = (0..2)
        .filter(|&it| sides[it])
        .map(|it| Term::names(it * arity..(it + 1) * arity))
        .collect();
    let entries = positions.concat();
    let alike: Vec<_> = match &positions[..] {
        [low, high] => low.iter().cloned().zip(high.iter().cloned()).collect(),
        _ => Vec::new(),
    };
    let mixed = if entries.len() > MOST_MIXED { &[] } else { &entries[..] };
    let both_ways = |pairs: &[(Term, Term)]| -> Vec<_> {
        pairs.iter().cloned().flat_map(|(x, y)| [(x.clone(), y.clone()), (y, x)]).collect()
    };
    let (own, moduli) = from_the_file(file);

    let within: Vec<_> =
        positions.iter().filter(|_| !mixed.is_empty()).flat_map(|it| couples(it)).collect();

    let mut atoms: Vec<_> =
        alike.iter().chain(&within).flat_map(|(x, y)| comparisons(x, y)).collect();
    for entries in &positions {
        atoms.extend(own.iter().flat_map(|atom| [atom.at(entries), !atom.at(entries)]));
    }
    for modulus in moduli.iter().copied() {
        let rest = |term: &Term| term.clone().remainder(Term::Number(modulus));
        let sums = positions.iter().map(|entries| entries.iter().cloned().sum());
        for term in entries.iter().cloned().chain(sums) {
            atoms.extend((0..modulus).map(|it| rest(&term).equals(Term::Number(it))));
        }
        atoms.extend(alike.iter().map(|(x, y)| rest(x).equals(rest(y))));
    }
    atoms.extend(both_ways(&alike).into_iter().map(|(x, y)| x.divides(y)));
    atoms.extend(both_ways(&alike).into_iter().map(|(x, y)| x.equals(y + Term::ONE)));
    let numbers = (0..if tier == Tier::Plain { 2 } else { 5 }).map(Term::Number);
    for (entry, number) in
        numbers.flat_map(|it| entries.iter().map(move |entry| (entry, it.clone())))
    {
        let is_above = entry.clone().above(number.clone());
        atoms.extend([entry.clone().equals(number), !is_above.clone(), is_above]);
    }
    if tier == Tier::Plain {
        return atoms;
    }

    atoms.extend(couples(mixed).iter().flat_map(|(x, y)| comparisons(x, y)));
    for (x, y) in both_ways(&alike) {
        for modulus in moduli.iter().copied().map(Term::Number) {
            atoms.push(x.clone().quotient(modulus.clone()).at_most(y.clone().quotient(modulus)));
        }
    }
    for (x, y) in both_ways(&[alike, within].concat()) {
        for image in [y.clone() + Term::ONE, Term::Number(2) * y] {
            atoms.extend(comparisons(&x, &image));
        }
    }
    for (x, (y, z)) in mixed.iter().flat_map(|x| couples(mixed).into_iter().map(move |it| (x, it)))
    {
        let kinds = if *x == y || *x == z {
            0
        } else if tier == Tier::Wider {
            1
        } else {
            5
        };
        atoms.extend(comparisons(x, &(y + z)).into_iter().take(kinds));
    }
    if let ([low, high], false) = (&positions[..], mixed.is_empty()) {
        for ((x, y), (u, v)) in couples(low).into_iter().zip(couples(high)) {
            atoms.extend(comparisons(&(x.clone() - y.clone()), &(u.clone() - v.clone())));
            atoms.extend(
                comparisons(&(x + y), &(u + v)).into_iter().filter(|_| tier == Tier::Widest),
            );
        }
    }
    atoms
}

fn couples(terms: &[Term]) -> Vec<(Term, Term)> {
    (0..terms.len())
        .flat_map(|y| (0..y).map(move |x| (terms[x].clone(), terms[y].clone())))
        .collect()
}

fn comparisons(x: &Term, y: &Term) -> [Guard; 5] {
    let (x, y) = (|| x.clone(), || y.clone());
    let equation = match (x(), y()) {
        (first @ Term::Name(_), second @ Term::Name(_)) => second.equals(first),
        (first, second) => first.equals(second),
    };
    [equation, x().at_most(y()), x().at_least(y()), x().below(y()), x().above(y())]
}

/// What the moves ask of the entries alone, and the small numbers that they step or divide by.
fn from_the_file(file: &File) -> (Vec<Guard>, Vec<i128>) {
    let (mut own, mut moduli) = (Vec::new(), vec![2]);
    for place in 0..file.moves.len() {
        let given = any_move(file, place).0.given.simplified();
        let comparisons = given.comparisons().into_iter();
        own.extend(comparisons.filter(|it| !it.mentions(|name| name >= file.arity())).cloned());
        let mut note = |term: &Term| {
            if let Term::Apply(Operator::Minus | Operator::Div | Operator::Mod, operands) = term
                && let Term::Number(modulus @ 3..8) = operands[1]
            {
                moduli.push(modulus);
            }
        };
        file.moves[place].guard.visit(&mut note);
        file.moves[place]
            .parts
            .iter()
            .flat_map(|part| &part.entries)
            .for_each(|it| it.visit(&mut note));
    }
    own.sort_unstable();
    own.dedup();
    moduli.sort_unstable();
    moduli.dedup();
    (own, moduli)
}
