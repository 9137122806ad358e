//! From guards to linear constraints. Each term that is not linear becomes a variable of its own.

use std::rc::Rc;

use ahash::AHashMap;
use cgt_core::Result;
use cgt_rules::terms::{Guard, Operator, Relation, Term};

use super::Arithmetic;
use super::elimination::Row;
use super::facts::{Division, Instance};

const SMALL_DIVISOR: i128 = 12;

pub(super) enum Formula {
    Row(Row),
    All(Vec<Formula>),
    Any(Rc<[Formula]>),
}

impl Formula {
    pub(super) fn holds(&self, values: &[i128]) -> bool {
        match self {
            Self::Row(row) => {
                row.value(values).is_some_and(|it| it == 0 || it > 0 && !row.is_equation)
            }
            Self::All(parts) => parts.iter().all(|part| part.holds(values)),
            Self::Any(cases) => cases.iter().any(|case| case.holds(values)),
        }
    }
}

/// Each method gives `None` if a coefficient overflows.
pub(super) struct Encoding {
    names: usize,
    /// The variables after the names.
    others: AHashMap<Term, usize>,
    /// What holds of those variables, and is still to be encoded.
    definitions: Vec<Guard>,
    divisions: Vec<Division>,
    /// The terms of the divisions that have been encoded, end to end.
    division_rows: Vec<Row>,
    /// For each remainder by a small constant, a case for each of its values.
    pub(super) remainders: Vec<Rc<[Formula]>>,
    /// Whether some variable has no definition, and is known by the facts alone.
    needs_facts: bool,
}

impl Encoding {
    pub(super) fn new(names: usize) -> Self {
        let (others, definitions, divisions, division_rows, remainders) = Default::default();
        Self {
            names,
            others,
            definitions,
            divisions,
            division_rows,
            remainders,
            needs_facts: false,
        }
    }

    pub(super) fn variables(&self) -> usize {
        self.names + self.others.len()
    }

    /// The guard, and the definition of each variable that it brings in.
    pub(super) fn with_definitions(&mut self, guard: &Guard) -> Option<Formula> {
        let mut parts = vec![self.formula(guard)?];
        loop {
            if let Some(definition) = self.definitions.pop() {
                parts.push(self.formula(&definition)?);
            } else if let Some(term) = self.divisions.as_flattened().get(self.division_rows.len()) {
                let row = self.row(&term.clone().at_least(Term::ZERO))?;
                self.division_rows.push(row);
            } else {
                return if parts.len() == 1 { parts.pop() } else { Some(Formula::All(parts)) };
            }
        }
    }

    fn formula(&mut self, guard: &Guard) -> Option<Formula> {
        let mut each =
            |all: &[Guard]| all.iter().map(|it| self.formula(it)).collect::<Option<Vec<_>>>();
        match guard {
            Guard::All(parts) => each(parts).map(Formula::All),
            Guard::Any(cases) => Some(Formula::Any(each(cases)?.into())),
            Guard::Compare(x, Relation::Unequal, y) => {
                self.formula(&(x.clone().below(y.clone()) | x.clone().above(y.clone())))
            }
            Guard::Compare(x, Relation::Divides, y) => self.formula(&divides(x, y)),
            Guard::Compare(x, Relation::DoesNotDivide, y) => self.formula(&!divides(x, y)),
            Guard::Compare(..) => self.row(guard).map(Formula::Row),
        }
    }

    fn row(&mut self, comparison: &Guard) -> Option<Row> {
        let (sum, relation) = comparison.against_zero()?;
        let mut coefficients = Vec::new();
        for (term, multiple) in sum.multiples {
            let variable = self.variable(term);
            coefficients.resize(coefficients.len().max(variable + 1), 0);
            coefficients[variable] = multiple;
        }
        let is_equation = relation == Relation::Equal;
        Some(Row { coefficients, constant: sum.constant, is_equation, reasons: 0 })
    }

    fn variable(&mut self, term: Term) -> usize {
        if let Term::Name(place) = term {
            assert!(place < self.names, "a guard has only the names that it declares");
            return place;
        }
        if let Some(&known) = self.others.get(&term) {
            return known;
        }
        self.define(&term);
        let variable = self.variables();
        if let Term::Apply(Operator::Mod, operands) = &term
            && let Term::Number(divisor @ 1..=SMALL_DIVISOR) = operands[1]
        {
            let coefficients = [vec![0; variable], vec![1]].concat();
            let is = |value: i128| Row {
                coefficients: coefficients.clone(),
                constant: -value,
                is_equation: true,
                reasons: 0,
            };
            self.remainders.push((0..divisor).map(|value| Formula::Row(is(value))).collect());
        }
        self.others.insert(term, variable);
        variable
    }

    fn define(&mut self, term: &Term) {
        match term {
            Term::If(choice) => {
                let (guard, [first, second]) = (**choice).clone();
                let is = |value| term.clone().equals(value);
                self.definitions.push((guard.clone() & is(first)) | (!guard & is(second)));
            }
            Term::Apply(Operator::Times, factors) => {
                let [a, b] = (**factors).clone();
                self.divisions.push([term.clone(), a.clone(), b.clone(), Term::ZERO]);
                self.divisions.push([term.clone(), b, a, Term::ZERO]);
                self.needs_facts = true;
            }
            Term::Apply(Operator::Div | Operator::Mod, operands) => {
                let [x, y] = (**operands).clone();
                let (q, r) = (x.clone().quotient(y.clone()), x.clone().remainder(y.clone()));
                let division = [x.clone(), y.clone(), q.clone(), r.clone()];
                if self.divisions.contains(&division) {
                    return;
                }
                self.divisions.push(division);
                if let Term::Number(1..) = y {
                    let is_within = r.clone().at_least(Term::ZERO) & r.clone().below(y.clone());
                    self.definitions.push(x.equals(y * q + r) & is_within);
                } else {
                    self.needs_facts = true;
                }
            }
            // A term of which nothing is known can take any value, which is safe.
            _ => {}
        }
    }

    /// An instance of a fact that these values of the variables do not meet, and that is likely to matter.
    pub(super) fn broken_fact(
        &self,
        values: &[i128],
        arithmetic: &mut Arithmetic<'_>,
    ) -> Result<Option<Instance>> {
        let values: Option<Vec<_>> =
            self.division_rows.iter().map(|row| row.value(values)).collect();
        let Some(values) = values.filter(|_| self.needs_facts) else { return Ok(None) };
        let mut best: Option<(usize, Instance)> = None;
        for (fact, stated) in arithmetic.facts.iter().enumerate() {
            let mut consider = |places: &[usize]| {
                let term = |name: usize| &self.divisions[places[name / 4]][name % 4];
                let chances = stated.chances(term);
                if best.as_ref().is_none_or(|(fewest, _)| chances < *fewest) {
                    let terms = (0..4 * places.len()).map(term).cloned().collect();
                    best = Some((chances, Instance { fact, terms }));
                }
            };
            let (chosen, point) = &mut Default::default();
            stated.for_each_breach(chosen, point, &values, &mut arithmetic.meter, &mut consider)?;
            if let Some((0, _)) = best {
                break;
            }
        }
        Ok(best.map(|(_, instance)| instance))
    }
}

fn divides(x: &Term, y: &Term) -> Guard {
    x.clone().above(Term::ZERO) & y.clone().remainder(x.clone()).equals(Term::ZERO)
}
