//! Making a certificate shorter to read.

use cgt_core::Result;
use cgt_rules::numbers::File;
use cgt_rules::terms::Guard;

use crate::check::arithmetic::Arithmetic;
use crate::check::certificate::{Branch, Certificate};
use crate::check::goal::Goal;

pub(super) fn polished(
    rough: &Certificate,
    file: &File,
    arithmetic: &mut Arithmetic<'_>,
) -> Result<Certificate> {
    let mut each = |goals: Vec<(Goal, &[Branch])>| {
        goals
            .iter()
            .map(|(goal, branches)| fewest(goal, branches, arithmetic))
            .collect::<Result<Vec<_>>>()
    };
    let mut smooth = rough.clone();
    for (section, old) in smooth.lemmas.iter_mut().zip(&rough.lemmas) {
        section.branches = each(rough.goals_of_lemma(file, old))?;
    }
    for (section, old) in smooth.pairs.iter_mut().zip(&rough.pairs) {
        section.branches = each(Certificate::goals_of_pairs(file, old))?;
    }
    if let Some(branches) = &mut smooth.formula {
        *branches = each(rough.goals_of_formula(file))?;
    }
    Ok(smooth)
}

/// Drops each case that the others cover. The rest lose what the earlier cases already rule out,
/// so the last has no condition.
fn fewest(
    goal: &Goal,
    branches: &[Branch],
    arithmetic: &mut Arithmetic<'_>,
) -> Result<Vec<Branch>> {
    let (mut branches, mut open, names) =
        (branches.to_vec(), goal.given.simplified(), goal.names.len());
    for place in (0..branches.len()).rev() {
        let branch = branches.remove(place);
        let uncovered = Guard::all(branches.iter().map(|other| !other.when.clone()));
        if !arithmetic.rules_out(&(open.clone() & uncovered), names)? {
            branches.insert(place, branch);
        }
    }
    // A short condition is best met first.
    branches.sort_by_key(|branch| branch.when.comparisons().len());
    for branch in &mut branches {
        let whole = branch.when.clone();
        branch.when = trimmed(&whole, &open, names, arithmetic)?;
        open = open & !whole;
    }
    Ok(branches)
}

/// The condition without the parts that follow from the others, and from what is known.
pub(super) fn trimmed(
    condition: &Guard,
    known: &Guard,
    names: usize,
    arithmetic: &mut Arithmetic<'_>,
) -> Result<Guard> {
    let mut parts = condition.simplified().conjuncts().to_vec();
    parts.retain(|part| !known.conjuncts().contains(part));
    // The longest go first, so that the plainest way to say it is left.
    parts.sort_by_cached_key(|part| {
        let mut length = 0;
        part.visit(&mut |_| length += 1);
        length
    });
    for place in (0..parts.len()).rev() {
        let part = parts.remove(place);
        if !arithmetic
            .rules_out(&(known.clone() & Guard::all(parts.clone()) & !part.clone()), names)?
        {
            parts.insert(place, part);
        }
    }
    for place in 0..parts.len() {
        let Guard::Any(cases) = parts[place].clone() else { continue };
        parts[place] = Guard::TRUE;
        let (known, mut possible) = (known.clone() & Guard::all(parts.clone()), Vec::new());
        for case in cases {
            if !arithmetic.rules_out(&(known.clone() & case.clone()), names)? {
                possible.push(trimmed(&case, &known, names, arithmetic)?);
            }
        }
        parts[place] = Guard::any(possible);
    }
    Ok(Guard::all(parts))
}
