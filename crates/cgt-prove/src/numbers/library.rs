//! Lemmas that might be used, and the proofs that have been found so far.
//!
//! A proof may use any lemma on offer. Those that it does use are then proved in their turn. One
//! that cannot be is withdrawn, and whatever used it is tried again.

use std::collections::{BTreeMap, BTreeSet};

use cgt_core::Result;
use cgt_rules::numbers::{File, Lemma};
use cgt_rules::terms::Guard;
use cgt_rules::{PairTest, Statement};

use super::branches::{Offer, Splitter, Stuck};
use super::usable::usable;
use crate::check::arithmetic::Arithmetic;
use crate::check::certificate::{Branch, Certificate, Ending, Pairs, Section, Usable};
use crate::check::goal::{Goal, Need};
use crate::check::numbers::of_formula;
use crate::check::{Unmet, meet};
use crate::meter::within_limits;

type Branches = Vec<Vec<Branch>>;

/// What is to be proved.
#[derive(Clone, PartialEq)]
pub(super) enum Aim {
    Pairs(Pairs),
    /// The lemma at this place in the library.
    Lemma(usize),
    Formula,
}

pub(super) fn every_pair(test: Option<PairTest>) -> Aim {
    Aim::Pairs(Pairs { test, guard: Guard::TRUE })
}

impl Aim {
    /// The stated line that it would be, unless it is a lemma.
    pub(super) fn statement(&self) -> Option<Statement> {
        match self {
            Self::Pairs(Pairs { test, guard }) => {
                test.map(|test| Statement::Pairs(test, guard.clone()))
            }
            Self::Formula => Some(Statement::Formula),
            Self::Lemma(_) => None,
        }
    }
}

/// The cases for some aims, and for every lemma that they use.
type Proofs = Vec<(Aim, Branches)>;

pub(super) struct Library<'a> {
    file: &'a File,
    lemmas: Vec<(Usable, Offer)>,
    proofs: Proofs,
    /// Each goal that was not met, in the order met, with its aim.
    failures: Vec<(Aim, Stuck)>,
}

impl<'a> Library<'a> {
    pub(super) fn new(file: &'a File) -> Self {
        Self { file, lemmas: Vec::new(), proofs: Vec::new(), failures: Vec::new() }
    }

    /// The place of a lemma, which is added if it is new.
    pub(super) fn place_of(&mut self, lemma: &Lemma) -> usize {
        self.lemmas.iter().position(|(known, _)| known.lemma == *lemma).unwrap_or_else(|| {
            let (place, usable) = (self.lemmas.len(), usable(lemma, self.file.arity()));
            let offer = Offer::new(place, &usable, self.file.arity());
            self.lemmas.push((usable, offer));
            place
        })
    }

    fn lemma(&self, place: usize) -> &Lemma {
        &self.lemmas[place].0.lemma
    }

    pub(super) fn last_failure(&self) -> Option<&(Aim, Stuck)> {
        self.failures.last()
    }

    pub(super) fn into_lemmas_and_failures(self) -> (Vec<Lemma>, Vec<(Aim, Stuck)>) {
        (self.lemmas.into_iter().map(|(usable, _)| usable.lemma).collect(), self.failures)
    }

    pub(super) fn has_proved(&self, aim: &Aim) -> bool {
        self.proofs.iter().any(|(proved, _)| proved == aim)
    }

    /// Tries to prove an aim, with no lemmas but those at these places, and says whether it did.
    /// `among_numbers` is only for an aim that shows all values to be numbers, or once that is shown.
    pub(super) fn prove(
        &mut self,
        aim: &Aim,
        offered: &[usize],
        among_numbers: bool,
        arithmetic: &mut Arithmetic<'_>,
    ) -> Result<bool> {
        if self.has_proved(aim) {
            return Ok(true);
        }
        let found = within_limits(self.attempt(aim, offered.to_vec(), among_numbers, arithmetic))?;
        let Some(mut best) = found.flatten() else { return Ok(false) };
        // A reader is better served by fewer lemmas.
        let failures = self.failures.len();
        for spare in used_by(&best).into_iter().rev() {
            let mut fewer = used_by(&best);
            if fewer.remove(&spare) && !fewer.is_empty() && !self.has_proved(&Aim::Lemma(spare)) {
                let again = self.attempt(aim, Vec::from_iter(fewer), among_numbers, arithmetic);
                best = within_limits(again)?.flatten().unwrap_or(best);
            }
        }
        self.failures.truncate(failures);
        self.proofs.extend(best);
        Ok(true)
    }

    fn attempt(
        &mut self,
        aim: &Aim,
        mut offered: Vec<usize>,
        among_numbers: bool,
        arithmetic: &mut Arithmetic<'_>,
    ) -> Result<Option<Proofs>> {
        let mut found = Proofs::new();
        loop {
            let (needed, missing) = self.needs(aim, &found);
            let Some(next) = missing else {
                found.retain(|(proved, _)| needed.contains(proved));
                return Ok(Some(found));
            };
            let mut order = offered.clone();
            order.sort_by_key(|&place| !needed.contains(&Aim::Lemma(place)));
            match self.branches(&next, &order, among_numbers, arithmetic)? {
                Ok(branches) => found.push((next, branches)),
                Err(stuck) => {
                    self.failures.push((next.clone(), stuck));
                    let (Aim::Lemma(failed), false) = (next.clone(), next == *aim) else {
                        return Ok(None);
                    };
                    offered.retain(|&place| place != failed);
                    found.retain(|(_, branches)| lemmas_in(branches).all(|place| place != failed));
                }
            }
        }
    }

    /// What an aim rests on as far as is known, and the last of that which has no proof yet.
    fn needs(&self, aim: &Aim, found: &Proofs) -> (Vec<Aim>, Option<Aim>) {
        let (mut needed, mut missing, mut next) = (vec![aim.clone()], None, 0);
        while let Some(aim) = needed.get(next).cloned() {
            match found.iter().chain(&self.proofs).find(|(proved, _)| *proved == aim) {
                None => missing = missing.or(Some(aim)),
                Some((_, branches)) => lemmas_in(branches).map(Aim::Lemma).for_each(|lemma| {
                    if !needed.contains(&lemma) {
                        needed.push(lemma);
                    }
                }),
            }
            next += 1;
        }
        (needed, missing)
    }

    fn branches(
        &self,
        aim: &Aim,
        offered: &[usize],
        among_numbers: bool,
        arithmetic: &mut Arithmetic<'_>,
    ) -> Result<Result<Branches, Stuck>> {
        let file = self.file;
        if let (Aim::Formula, Some(formula)) = (aim, &file.formula)
            && let Err(Unmet { point, .. }) = meet(of_formula(file, formula), arithmetic)?
        {
            return Ok(Err(Stuck {
                goal: Goal::at_position(file, Guard::TRUE, Need::Test(None)),
                point,
            }));
        }
        let goals: Box<dyn Iterator<Item = Goal>> = match aim {
            Aim::Pairs(pairs) => Box::new(Goal::of_pairs(file, pairs)),
            &Aim::Lemma(place) => Box::new(Goal::of_lemma(file, self.lemma(place), among_numbers)),
            Aim::Formula => Box::new(file.formula.iter().flat_map(|it| Goal::of_formula(file, it))),
        };
        let lemmas: Vec<_> = self.lemmas.iter().map(|(usable, _)| usable).collect();
        let offers: Vec<_> = offered.iter().map(|&place| &self.lemmas[place].1).collect();
        let splitter = Splitter { file, lemmas: &lemmas, offers: &offers };
        goals.map(|goal| splitter.branches(&goal, arithmetic)).collect()
    }

    /// All that has been proved, with the lemmas numbered afresh.
    pub(super) fn certificate(&self, ending: Ending) -> Certificate {
        let proved = (0..self.lemmas.len()).filter(|&place| self.has_proved(&Aim::Lemma(place)));
        let numbers: BTreeMap<_, _> = proved.zip(0..).collect();
        let (mut lemmas, mut pairs, mut formula) = (BTreeMap::new(), Vec::new(), None);
        for (aim, mut branches) in self.proofs.iter().cloned() {
            for link in branches.iter_mut().flatten().flat_map(|branch| &mut branch.links) {
                link.lemma = link.lemma.map(|place| numbers[&place]);
            }
            match aim {
                Aim::Pairs(Pairs { test: None, .. })
                    if self.has_proved(&every_pair(Some(PairTest::F2))) => {}
                Aim::Pairs(shown) => pairs.push(Section { shown, branches }),
                Aim::Formula => formula = Some(branches),
                Aim::Lemma(place) => {
                    lemmas.insert(place, Section { shown: self.lemmas[place].0.clone(), branches });
                }
            }
        }
        Certificate { ending, lemmas: lemmas.into_values().collect(), pairs, formula }
    }
}

fn lemmas_in(branches: &Branches) -> impl Iterator<Item = usize> {
    branches.iter().flatten().flat_map(|branch| &branch.links).filter_map(|link| link.lemma)
}

fn used_by(proofs: &Proofs) -> BTreeSet<usize> {
    proofs.iter().flat_map(|(_, branches)| lemmas_in(branches)).collect()
}
