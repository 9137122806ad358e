//! The ways in which a claim is checked.

use std::fmt;

use super::cases::{Case, check_cases};
use super::claim::Counterexample;
use crate::error::Result;
use crate::position::{Family, Play, Position};
use crate::verify::{Pair, PairWitness, Report, Survey, ValueClass, Valued, bounded_text};

/// The test behind a [`Claim`](super::Claim), over a family of the type `F`.
pub struct Check<F>(Box<Run<F>>);

type Run<F> = dyn Fn(&Survey<F>, &Report) -> Result<Finding> + Send + Sync;

pub(super) struct Finding {
    pub(super) pairs: Option<u64>,
    pub(super) counterexample: Option<Counterexample>,
}

impl<F: Family> Check<F> {
    /// Every value is a number.
    pub fn numbers() -> Self {
        Self::on_report(|report| {
            report.number_witness().map(|witness| counterexample(witness.position(), witness))
        })
    }

    /// Every value is an integer.
    pub fn integers() -> Self {
        Self::on_report(|report| {
            report
                .integer_witness()
                .map(|position| counterexample(position, format_args!("{position} is no integer")))
        })
    }

    /// Every value is in this class.
    pub fn all_in(class: ValueClass) -> Self {
        Self::on_report(move |report| {
            let outside = |position| format!("{position}, so not all values are {class}");
            report
                .witness_against(class)
                .map(|position| counterexample(position, outside(position)))
        })
    }

    /// Every pair is F1.
    pub fn all_f1() -> Self {
        Self::on_report(|report| report.f1_witness().map(|witness| failed_pair("F1", witness)))
    }

    /// Every pair is F2.
    pub fn all_f2() -> Self {
        Self::on_report(|report| report.f2_witness().map(|witness| failed_pair("F2", witness)))
    }

    /// Any statement about single positions. `fault` says how one fails it, if it does.
    pub fn each_position(
        fault: impl Fn(&F::Position, &Survey<F>) -> Result<Option<String>> + Send + Sync + 'static,
    ) -> Self {
        Self(Box::new(move |survey, _| {
            let finding = search(survey, |position, (), _, _| fault(position, survey))?;
            Ok(Finding { pairs: None, ..finding })
        }))
    }

    /// Any statement about pairs. `holds` gives `None` for a pair that the claim is not about.
    ///
    /// This lists every reply, so on a large family [`cases`](Self::cases) is much faster.
    pub fn each_pair(
        holds: impl Fn(&F::Position, &Pair) -> Option<bool> + Send + Sync + 'static,
    ) -> Self {
        Self(Box::new(move |survey, _| {
            search(survey, |position, (), covered, is_shown| {
                let mut fault = None;
                for pair in survey.working(position)?.pairs() {
                    let pair = pair?;
                    let Some(held) = holds(position, &pair) else { continue };
                    *covered += 1;
                    if !held && fault.is_none() {
                        let text = is_shown.then(|| bounded_text(&pair, survey.budget()));
                        fault = Some(text.transpose()?.unwrap_or_default());
                    }
                }
                Ok(fault)
            })
        }))
    }

    /// A case split: `split` takes a position, Left's move and Right's move, and says how that pair
    /// meets F1 or F2. A pair costs constant time. [`RowRules`](crate::kit::RowRules) has an example.
    pub fn cases<M>(split: impl Fn(&F::Position, M, M) -> Case<M> + Send + Sync + 'static) -> Self
    where
        F::Position: Play<Move = M>,
        M: Copy,
    {
        Self(Box::new(move |survey, _| {
            search(survey, |position, buffers, covered, _| {
                check_cases(survey, position, &split, buffers, covered)
            })
        }))
    }

    pub(super) fn formula() -> Self {
        Self::each_position(|position, survey| {
            let searched = survey.value(position)?;
            Ok(match position.closed_form(survey.budget())? {
                Some(formula) if formula == searched => None,
                Some(formula) => {
                    Some(format!("the formula gives {formula}, but search gives {searched}"))
                }
                None => Some("the formula does not apply".to_owned()),
            })
        })
    }

    fn on_report(find: impl Fn(&Report) -> Option<Counterexample> + Send + Sync + 'static) -> Self {
        Self(Box::new(move |_, report| {
            Ok(Finding { pairs: Some(report.pairs()), counterexample: find(report) })
        }))
    }

    pub(super) fn run(&self, survey: &Survey<F>, report: &Report) -> Result<Finding> {
        self.0(survey, report)
    }
}

impl<F> fmt::Debug for Check<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Check").finish_non_exhaustive()
    }
}

fn counterexample(position: &Valued, reason: impl fmt::Display) -> Counterexample {
    Counterexample { position: position.text().to_owned(), reason: reason.to_string() }
}

fn failed_pair(property: &str, witness: &PairWitness) -> Counterexample {
    counterexample(
        witness.position(),
        format_args!("this pair is not {property}:\n{}", witness.pair()),
    )
}

/// Finds a smallest member with a fault. `fault` has scratch space, and adds up the pairs it covers.
/// It is told whether its words will be shown, since most members may have a fault.
fn search<F: Family, Scratch: Default>(
    survey: &Survey<F>,
    fault: impl Fn(&F::Position, &mut Scratch, &mut u64, bool) -> Result<Option<String>> + Sync,
) -> Result<Finding> {
    let tally = survey.scan(|indices, tally| {
        let mut scratch = Scratch::default();
        for index in indices {
            survey.budget().check()?;
            let position = survey.family().position(index);
            if fault(&position, &mut scratch, &mut tally.pairs.all, false)?.is_some() {
                survey.offer(&mut tally.faulty, index);
            }
        }
        Ok(())
    })?;
    let describe = |index| -> Result<_> {
        let position = survey.family().position(index);
        let reason = fault(&position, &mut Scratch::default(), &mut 0, true)?.unwrap_or_default();
        Ok(Counterexample { position: bounded_text(&position, survey.budget())?, reason })
    };
    let counterexample = survey.smallest(&tally.faulty)?.map(describe).transpose()?;
    Ok(Finding { pairs: Some(tally.pairs.all), counterexample })
}
