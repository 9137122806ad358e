//! Linear constraints on integers, by the method of Fourier and Motzkin.
//!
//! Every step keeps each solution: a row is divided by its gcd and rounded, rows are added with
//! positive factors, variables are changed reversibly, or a row `e >= 0` is split into `e = 0` and
//! `e >= 1`. So a conflict is certain.

use std::collections::BTreeMap;

use cgt_core::Result;
use num_integer::Integer;

use crate::meter::Meter;

/// Work on more rows than this is given up.
const MOST_ROWS: usize = 400;

/// A set of assumptions, one to a bit.
pub(super) type Reasons = u128;

/// The sum of the constant and of each variable times its coefficient is 0, or at least 0.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) coefficients: Vec<i128>,
    pub(super) constant: i128,
    pub(super) is_equation: bool,
    /// What it rests on.
    pub(super) reasons: Reasons,
}

pub(super) enum Outcome {
    /// These assumptions leave no solution.
    Conflict(Reasons),
    Solution(Vec<i128>),
    /// A number overflowed, or the work grew too large.
    TooHard,
}

/// Why there is no solution to give.
enum Stop {
    Conflict(Reasons),
    TooHard,
    Error(cgt_core::Error),
}

pub(super) fn solve(rows: &[Row], width: usize, meter: &mut Meter<'_>) -> Result<Outcome> {
    let mut rows = rows.to_vec();
    rows.iter_mut().for_each(|row| row.coefficients.resize(width, 0));
    match solution(rows, width, meter) {
        Ok(values) => Ok(Outcome::Solution(values)),
        Err(Stop::Conflict(reasons)) => Ok(Outcome::Conflict(reasons)),
        Err(Stop::TooHard) => Ok(Outcome::TooHard),
        Err(Stop::Error(error)) => Err(error),
    }
}

/// `a·x + b·y`, if it and its negative fit.
fn combined(a: i128, x: i128, b: i128, y: i128) -> Result<i128, Stop> {
    let sum = || a.checked_mul(x)?.checked_add(b.checked_mul(y)?)?.checked_neg();
    if x == 0 && y == 0 { Ok(0) } else { sum().map(|negative| -negative).ok_or(Stop::TooHard) }
}

impl Row {
    pub(super) fn value(&self, values: &[i128]) -> Option<i128> {
        let mut terms = self.coefficients.iter().zip(values);
        terms.try_fold(self.constant, |sum, (&factor, &value)| combined(1, sum, factor, value).ok())
    }

    /// `factor·self + other_factor·other`.
    fn plus(&self, factor: i128, other_factor: i128, other: &Self) -> Result<Self, Stop> {
        let add = |(&own, &more): (&i128, &i128)| combined(factor, own, other_factor, more);
        Ok(Self {
            coefficients: self
                .coefficients
                .iter()
                .zip(&other.coefficients)
                .map(add)
                .collect::<Result<_, _>>()?,
            constant: add((&self.constant, &other.constant))?,
            is_equation: self.is_equation,
            reasons: self.reasons | other.reasons,
        })
    }

    /// Each number divided and rounded down.
    fn divided(mut self, divisor: i128) -> Self {
        if divisor != 1 {
            let numbers = self.coefficients.iter_mut().chain([&mut self.constant]);
            numbers.for_each(|number| *number = Integer::div_floor(number, &divisor));
        }
        self
    }

    /// The row with coprime coefficients, unless it says nothing.
    fn reduced(self) -> Result<Option<Self>, Stop> {
        let gcd = |all: i128, next: &i128| if all == 1 { 1 } else { all.gcd(next) };
        let (divisor, constant) = (self.coefficients.iter().fold(0, gcd), self.constant);
        let is_possible = match (divisor, self.is_equation) {
            (0, true) => constant == 0,
            (0, false) => constant >= 0,
            (_, true) => constant % divisor == 0,
            (_, false) => true,
        };
        match is_possible {
            true => Ok((divisor != 0).then(|| self.divided(divisor))),
            false => Err(Stop::Conflict(self.reasons)),
        }
    }
}

/// Of parallel inequalities the tightest is kept, and two that meet from opposite sides are an
/// equation.
fn merged(inequalities: Vec<Row>) -> Vec<Row> {
    let (mut kept, mut tightest) = (Vec::new(), BTreeMap::new());
    for row in inequalities {
        let own = (row.constant, row.reasons);
        tightest.entry(row.coefficients).and_modify(|it| *it = own.min(*it)).or_insert(own);
    }
    while let Some((coefficients, (constant, reasons))) = tightest.pop_first() {
        let opposite: Vec<_> = coefficients.iter().map(|coefficient| -coefficient).collect();
        let mut row = Row { coefficients, constant, is_equation: false, reasons };
        if let Some(&(_, other_reasons)) = tightest.get(&opposite).filter(|it| it.0 == -constant) {
            tightest.remove(&opposite);
            (row.is_equation, row.reasons) = (true, reasons | other_reasons);
        }
        kept.push(row);
    }
    kept
}

fn solution(rows: Vec<Row>, width: usize, meter: &mut Meter<'_>) -> Result<Vec<i128>, Stop> {
    meter.spend(rows.len() * (width + 10)).map_err(Stop::Error)?;
    let reduced = rows.into_iter().filter_map(|row| row.reduced().transpose());
    let mut rows: Vec<_> = reduced.collect::<Result<_, _>>()?;
    if rows.iter().all(|row| !row.is_equation) {
        rows = merged(rows);
    }
    let in_equations = rows.iter().filter(|row| row.is_equation).flat_map(|row| {
        (0..width).filter(|&it| row.coefficients[it] != 0).map(move |variable| (row, variable))
    });
    if let Some((equation, variable)) =
        in_equations.min_by_key(|(row, it)| row.coefficients[*it].abs())
    {
        return by_equation(equation.clone(), variable, rows, meter);
    }
    let cost = |variable: usize| {
        let side = |sign| {
            rows.iter().map(move |row| sign * row.coefficients[variable]).filter(|&it| it > 0)
        };
        let (lower, upper) = (side(1).count(), side(-1).count());
        // Where one side has only unit coefficients, no integer is missed.
        let may_miss = side(1).any(|it| it > 1) && side(-1).any(|it| it > 1);
        (lower + upper > 0).then_some((may_miss, lower * upper, variable))
    };
    match (0..width).filter_map(cost).min() {
        None => Ok(vec![0; width]),
        Some((_, pairs, _)) if rows.len() + pairs > MOST_ROWS => Err(Stop::TooHard),
        Some((_, _, variable)) => by_bounds(rows, variable, meter),
    }
}

/// With a unit coefficient the equation gives the variable. Otherwise a change of that variable
/// leaves the equation's other coefficients smaller than its own, as in Euclid's algorithm.
fn by_equation(
    equation: Row,
    variable: usize,
    mut rows: Vec<Row>,
    meter: &mut Meter<'_>,
) -> Result<Vec<i128>, Stop> {
    let own = equation.coefficients[variable];
    let mut change = equation.divided(own);
    if own.abs() > 1 {
        (change.coefficients[variable], change.reasons) = (0, 0);
    }
    for row in rows.iter_mut().filter(|row| row.coefficients[variable] != 0) {
        *row = row.plus(1, -row.coefficients[variable], &change)?;
    }
    let mut values = solution(rows, change.coefficients.len(), meter)?;
    values[variable] =
        combined(1, values[variable], -1, change.value(&values).ok_or(Stop::TooHard)?)?;
    Ok(values)
}

/// Solves what the rows say without a variable, and then fits it between its bounds.
fn by_bounds(
    mut rows: Vec<Row>,
    variable: usize,
    meter: &mut Meter<'_>,
) -> Result<Vec<i128>, Stop> {
    let (width, mut split_reasons) = (rows[0].coefficients.len(), 0);
    loop {
        let side =
            |sign: i128| rows.iter().filter(move |row| row.coefficients[variable].signum() == sign);
        let pairs = side(1).flat_map(|lower| {
            let factor = lower.coefficients[variable];
            side(-1).map(move |upper| lower.plus(-upper.coefficients[variable], factor, upper))
        });
        let shadow = side(0).cloned().map(Ok).chain(pairs).collect::<Result<_, _>>()?;
        let mut values = match solution(shadow, width, meter) {
            Err(Stop::Conflict(reasons)) => return Err(Stop::Conflict(reasons | split_reasons)),
            other => other?,
        };
        let split = match fitted(&rows, variable, &values).ok_or(Stop::TooHard)? {
            Ok(value) => {
                values[variable] = value;
                return Ok(values);
            }
            Err(split) => split,
        };
        let mut on_the_bound = rows.clone();
        on_the_bound[split].is_equation = true;
        match solution(on_the_bound, width, meter) {
            Err(Stop::Conflict(reasons)) => split_reasons |= reasons,
            other => return other,
        }
        rows[split].constant = combined(1, rows[split].constant, -1, 1)?;
    }
}

/// The value nearest 0 that the rows allow a variable whose value is given as 0. If the bounds have no
/// integer between them, the place of the one with the smaller coefficient.
fn fitted(rows: &[Row], variable: usize, values: &[i128]) -> Option<Result<i128, usize>> {
    let (mut lower, mut upper) = ((i128::MIN, 0), (i128::MAX, 0));
    for (place, row) in rows.iter().enumerate() {
        match row.coefficients[variable] {
            0 => {}
            factor @ 1.. => lower = lower.max((-row.value(values)?.div_euclid(factor), place)),
            factor => upper = upper.min((row.value(values)?.div_euclid(-factor), place)),
        }
    }
    let size = |place: &usize| rows[*place].coefficients[variable].abs();
    Some(match lower.0 <= upper.0 {
        true => Ok(0.clamp(lower.0, upper.0)),
        false => Err(std::cmp::min_by_key(lower.1, upper.1, size)),
    })
}

#[cfg(test)]
mod tests {
    use cgt_core::Budget;

    use super::*;

    #[test]
    fn an_equation_rests_on_an_assumption_that_gave_both_its_sides() {
        let rows = [([1, -1], 0, 1), ([-1, 1], 0, 1), ([1, 0], -1, 2), ([0, -1], 0, 4)];
        let rows = rows.map(|(coefficients, constant, reasons)| Row {
            coefficients: coefficients.into(),
            constant,
            is_equation: false,
            reasons,
        });
        let outcome = solve(&rows, 2, &mut Meter::new(usize::MAX, &Budget::unlimited()));
        assert!(matches!(outcome, Ok(Outcome::Conflict(0b111))));
    }
}
