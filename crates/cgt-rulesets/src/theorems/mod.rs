//! The paper's theorems, held against thousands of literal forms.

mod referee;
mod sample;
mod statements;

use std::time::Duration;

use cgt_core::{Budget, Result, Stopwatch};

use self::referee::Referee;
use self::sample::{DEEPER_FORMS, Sample, Subject};
use self::statements::{EXAMPLES, THEOREMS};

/// `None` if a form does not meet the hypothesis, or else whether it meets the conclusion.
type Test = fn(&Subject, &mut Referee) -> Result<Option<bool>>;

struct Statement {
    source: &'static str,
    text: &'static str,
    test: Test,
}

/// How one of the paper's theorems came out, on a sample of literal forms.
#[derive(Clone, Debug)]
pub struct TheoremCheck {
    source: &'static str,
    statement: &'static str,
    cases: u64,
    /// How many of the cases meet the hypothesis.
    met: u64,
    counterexample: Option<String>,
    time: Duration,
}

impl TheoremCheck {
    /// How many seeded forms are tried, beside all those born by day 2.
    pub const DEEPER_FORMS: usize = DEEPER_FORMS;

    /// What is stated.
    pub fn statement(&self) -> &str {
        self.statement
    }

    /// Where it is stated.
    pub fn source(&self) -> &str {
        self.source
    }

    /// How many of the forms meet the hypothesis.
    pub fn positions(&self) -> u64 {
        self.met
    }

    /// How many were tried.
    pub fn cases(&self) -> u64 {
        self.cases
    }

    /// The time taken.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// The first that fails the conclusion, if one does.
    pub fn counterexample(&self) -> Option<&str> {
        self.counterexample.as_deref()
    }

    /// Whether none fails. A hypothesis that is never met confirms nothing.
    pub fn is_confirmed(&self) -> bool {
        self.met > 0 && self.counterexample.is_none()
    }
}

pub(crate) fn check_all(budget: &Budget) -> Result<Vec<TheoremCheck>> {
    let mut checks = Vec::new();
    check_into(&mut checks, budget).map_err(|error| {
        // The count in the error is that of one small form's followers.
        budget.begin_counting("statements", "checked", Some(THEOREMS.len() + EXAMPLES.len()));
        budget.advance(checks.len());
        budget.check().err().unwrap_or(error)
    })?;
    Ok(checks)
}

fn check_into(checks: &mut Vec<TheoremCheck>, budget: &Budget) -> Result<()> {
    let sample = Sample::draw(budget)?;
    let mut referee = Referee::new(budget);
    for theorem in &THEOREMS {
        checks.push(theorem.check(sample.subjects(), &mut referee)?);
    }
    for (form, example) in &EXAMPLES {
        checks.push(example.check(&[Subject::new(form.parse()?, budget)?], &mut referee)?);
    }
    Ok(())
}

impl Statement {
    fn check(&self, subjects: &[Subject], referee: &mut Referee) -> Result<TheoremCheck> {
        let mut clock = Stopwatch::start();
        let (mut met, mut counterexample) = (0, None);
        for subject in subjects {
            let Some(held) = (self.test)(subject, referee)? else { continue };
            met += 1;
            if !held && counterexample.is_none() {
                counterexample = Some(subject.form.to_string());
            }
        }
        let (source, statement, cases) = (self.source, self.text, subjects.len() as u64);
        Ok(TheoremCheck { source, statement, cases, met, counterexample, time: clock.lap() })
    }
}

#[cfg(test)]
mod tests {
    use cgt_core::verify::ValueKind;

    use super::*;

    #[test]
    fn every_statement_holds_and_each_hypothesis_is_often_met() {
        for check in check_all(&Budget::unlimited()).unwrap() {
            assert!(check.is_confirmed() && check.met * 10 > check.cases, "{check:?}");
        }
    }

    #[test]
    fn false_statements_are_caught() {
        let budget = Budget::unlimited();
        let sample = Sample::draw(&budget).unwrap();
        let converse_of_3_5: Test = |subject, _| {
            Ok((subject.report.values() == ValueKind::Integers).then(|| subject.report.all_f2()))
        };
        let without_number_options: Test = |subject, referee| match subject.value.is_number() {
            true => statements::options_are_worse(subject, referee).map(Some),
            false => Ok(None),
        };
        for test in [converse_of_3_5, without_number_options] {
            let statement = Statement { source: "", text: "", test };
            let check = statement.check(sample.subjects(), &mut Referee::new(&budget)).unwrap();
            assert!(check.counterexample.is_some() && !check.is_confirmed());
        }
    }
}
