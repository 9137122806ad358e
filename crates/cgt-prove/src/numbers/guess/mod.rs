//! Guessing lemmas from the values of small positions.
//!
//! A guess is a conjunction of simple [`atoms`] that implies an inequality, both in a [`Table`] of the
//! smallest positions and in a [sample](Values) of larger ones. An inequality of the table that the
//! guesses together do not prove is struck out, and the guesses are made again until none is.

mod atoms;
mod bits;
mod shape;
mod table;
mod values;

use cgt_core::Result;
use cgt_rules::numbers::{File, Lemma};
use cgt_rules::terms::{Guard, Relation, Term};

pub(super) use self::atoms::Tier;
use self::shape::Shape;
pub(super) use self::table::Table;
pub(super) use self::values::Values;
use crate::check::certificate::Pairs;
use crate::meter::Meter;

/// The lemmas, widest first. There are none if they would leave open one of the pairs that are wanted.
pub(super) fn lemmas(
    file: &File,
    (table, values): (&Table, &Values),
    tier: Tier,
    wanted: Option<&Pairs>,
    meter: &mut Meter<'_>,
) -> Result<Vec<Lemma>> {
    let shapes = [[true, true], [true, false], [false, true]];
    let shapes = shapes.map(|sides| Shape::new(file, (table, values), sides, tier, meter));
    let shapes: Vec<_> = shapes.into_iter().collect::<Result<_>>()?;
    let mut allowed = table.provable().clone();
    loop {
        let mut guessed = table.identity();
        let guesses = shapes.iter().map(|shape| shape.guesses(&allowed, &mut guessed, meter));
        let guesses: Vec<_> = guesses.collect::<Result<_>>()?;
        allowed = table.provable_within(&guessed, meter)?;
        if let Some(pairs) = wanted
            && table.open_pair(pairs, &allowed, meter)?.is_some()
        {
            return Ok(Vec::new());
        }
        if allowed == guessed {
            let mut lemmas = Vec::new();
            for (shape, guesses) in shapes.iter().zip(guesses) {
                let guards = shape.widest(guesses, meter)?;
                lemmas.extend(guards.iter().map(|guard| lemma(file, shape.sides, guard)));
            }
            return Ok(lemmas);
        }
    }
}

/// An equation that gives an entry is written into that entry.
fn lemma(file: &File, sides: [bool; 2], guard: &Guard) -> Lemma {
    let arity = file.arity();
    let (mut entries, mut guard) = (Term::names(0..2 * arity), guard.clone());
    while let Some((name, value)) = guard.conjuncts().iter().find_map(given_entry) {
        let mut change = Term::names(0..2 * arity);
        change[name] = value;
        entries = entries.iter().map(|entry| entry.at(&change)).collect();
        let changed = guard.conjuncts().iter().map(|atom| atom.at(&change));
        guard = Guard::all(changed.filter(|atom| atom.simplified() != Guard::TRUE));
    }
    let (mut names, mut places) = (Vec::new(), vec![Term::ZERO; 2 * arity]);
    for name in (0..2 * arity).filter(|&it| sides[it / arity] && entries[it] == Term::Name(it)) {
        let spellings = std::iter::successors(Some(file.entries[name % arity].clone()), |it| {
            Some(format!("{it}'"))
        });
        places[name] = Term::Name(names.len());
        let spelling = spellings.into_iter().find(|it| !names.contains(it));
        names.extend(spelling);
    }
    let side = |it: usize| {
        sides[it].then(|| entries[it * arity..][..arity].iter().map(|it| it.at(&places)).collect())
    };
    Lemma { names, low: side(0), high: side(1), guard: guard.at(&places) }
}

fn given_entry(atom: &Guard) -> Option<(usize, Term)> {
    let Guard::Compare(Term::Name(name), Relation::Equal, value) = atom else { return None };
    (!value.mentions(|other| other == *name)).then(|| (*name, value.clone()))
}
