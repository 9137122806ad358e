//! Showing that no integers meet a guard.
//!
//! The guard becomes linear constraints, some of them within alternatives. Those that are certain are
//! solved by [`elimination`]. An alternative that the solution misses is split into its cases, and so
//! is a [fact](facts) about division that it breaks. Only the answer "never" is relied on.

mod elimination;
mod encoding;
pub(crate) mod facts;

use std::rc::Rc;

use cgt_core::Result;
use cgt_rules::terms::Guard;

use self::elimination::{Outcome, Reasons, Row};
use self::encoding::{Encoding, Formula};
use self::facts::Fact;
pub(crate) use self::facts::Instance;
use crate::meter::Meter;

pub(crate) enum Answer {
    /// No point meets the guard, given these facts.
    Never(Vec<Instance>),
    /// That was not shown. The point, if there is one, meets the guard as far as the facts can tell.
    Perhaps(Option<Vec<i128>>),
}

pub(crate) struct Arithmetic<'a> {
    facts: Vec<Fact>,
    pub(crate) meter: Meter<'a>,
}

impl<'a> Arithmetic<'a> {
    pub(crate) fn new(meter: Meter<'a>) -> Self {
        Self { facts: facts::all(), meter }
    }

    /// Looks for integers, one for each name, that meet the guard.
    pub(crate) fn solve(&mut self, guard: &Guard, names: usize) -> Result<Answer> {
        let mut size = 0;
        guard.visit(&mut |_| size += 1);
        self.meter.spend(20 * size)?;
        let (rows, choices, used, path) = Default::default();
        let mut split = Split { encoding: Encoding::new(names), rows, choices, used, path };
        let Some(formula) = split.encoding.with_definitions(guard) else {
            return Ok(Answer::Perhaps(None));
        };
        split.assume(&formula, 0);
        Ok(match split.refute(self)? {
            Outcome::Conflict(_) => Answer::Never(split.used.into_iter().map(|it| it.0).collect()),
            Outcome::Solution(values) => Answer::Perhaps(Some(values[..names].to_vec())),
            Outcome::TooHard => Answer::Perhaps(None),
        })
    }

    /// Whether the guard is shown to hold nowhere.
    pub(crate) fn rules_out(&mut self, guard: &Guard, names: usize) -> Result<bool> {
        Ok(matches!(self.solve(guard, names)?, Answer::Never(_)))
    }
}

/// What is assumed in one case.
struct Split {
    encoding: Encoding,
    rows: Vec<Row>,
    /// Of each list, some member holds.
    choices: Vec<(Rc<[Formula]>, Reasons)>,
    /// The facts that have been brought in, which hold in every case.
    used: Vec<(Instance, Rc<[Formula]>)>,
    /// The lists of which a member is being assumed. Each has one bit of the reasons.
    path: Vec<Rc<[Formula]>>,
}

impl Split {
    fn assume(&mut self, formula: &Formula, reasons: Reasons) {
        match formula {
            Formula::Row(row) => self.rows.push(Row { reasons, ..row.clone() }),
            Formula::All(parts) => parts.iter().for_each(|part| self.assume(part, reasons)),
            Formula::Any(cases) => self.choices.push((Rc::clone(cases), reasons)),
        }
    }

    fn refute(&mut self, arithmetic: &mut Arithmetic<'_>) -> Result<Outcome> {
        let width = self.encoding.variables();
        let (cases, mut reasons) =
            match elimination::solve(&self.rows, width, &mut arithmetic.meter)? {
                Outcome::Conflict(reasons) => return Ok(Outcome::Conflict(reasons)),
                // A remainder that is known turns two inequalities into an equation, which is easier.
                Outcome::TooHard => {
                    match self.encoding.remainders.iter().find(|it| self.is_open(it)) {
                        Some(cases) => (Rc::clone(cases), 0),
                        None => return Ok(Outcome::TooHard),
                    }
                }
                Outcome::Solution(values) => match self.missed(&values) {
                    Some(choice) => choice,
                    None => {
                        let Some(fact) = self.encoding.broken_fact(&values, arithmetic)? else {
                            return Ok(Outcome::Solution(values));
                        };
                        let Some(cases) = self.bring_in(fact, &arithmetic.facts) else {
                            return Ok(Outcome::TooHard);
                        };
                        (cases, 0)
                    }
                },
            };
        if self.path.len() == Reasons::BITS as usize {
            return Ok(Outcome::TooHard);
        }
        let own = 1 << self.path.len();
        for case in cases.iter() {
            let (rows, choices) = (self.rows.len(), self.choices.len());
            self.assume(case, own);
            self.path.push(Rc::clone(&cases));
            let outcome = self.refute(arithmetic)?;
            self.path.pop();
            self.rows.truncate(rows);
            self.choices.truncate(choices);
            match outcome {
                Outcome::Conflict(causes) if causes & own != 0 => reasons |= causes & !own,
                // A conflict that does not rest on this case refutes the others too.
                other => return Ok(other),
            }
        }
        Ok(Outcome::Conflict(reasons))
    }

    fn is_open(&self, cases: &Rc<[Formula]>) -> bool {
        !self.path.iter().any(|split| Rc::ptr_eq(split, cases))
    }

    /// The shortest list that is not split yet, and of which the values meet no member.
    fn missed(&self, values: &[i128]) -> Option<(Rc<[Formula]>, Reasons)> {
        let own = self.choices.iter().map(|(cases, reasons)| (cases, *reasons));
        let all = own.chain(self.used.iter().map(|(_, cases)| (cases, 0)));
        let open = all.filter(|(cases, _)| self.is_open(cases));
        let missed = open.filter(|(cases, _)| !cases.iter().any(|case| case.holds(values)));
        let (cases, reasons) = missed.min_by_key(|(cases, _)| cases.len())?;
        Some((Rc::clone(cases), reasons))
    }

    fn bring_in(&mut self, instance: Instance, facts: &[Fact]) -> Option<Rc<[Formula]>> {
        let cases = match self.encoding.with_definitions(&instance.guard(facts))? {
            Formula::Any(cases) => cases,
            other => Rc::new([other]),
        };
        self.used.push((instance, Rc::clone(&cases)));
        Some(cases)
    }
}
