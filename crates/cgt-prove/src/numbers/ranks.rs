//! Guessing why play ends.

use std::cmp::Reverse;

use cgt_core::Result;
use cgt_rules::numbers::File;
use cgt_rules::terms::{Guard, Relation, Term};

use crate::check::arithmetic::{Answer, Arithmetic};
use crate::check::certificate::Ending;
use crate::check::meet;
use crate::check::numbers::{any_move, of_ending};

/// How many weighted sums of the entries are tried.
const WEIGHTINGS: usize = 300;

/// From a position to one part of an option.
struct Step {
    line: usize,
    names: usize,
    given: Guard,
    to: Vec<Term>,
    /// Points that meet what is given. Each rules out many ranks at no cost.
    points: Vec<Vec<i128>>,
}

/// Why a game is not shown to be short.
pub(super) enum Endless {
    /// No rank was found for this line, which moves from the position with these entries.
    NoRank(usize, Option<Vec<i128>>),
    NoBound,
    TooHard,
}

pub(super) fn ending(
    file: &File,
    arithmetic: &mut Arithmetic<'_>,
) -> Result<Result<Ending, Endless>> {
    let ranks = match ranks(file, arithmetic)? {
        Ok(ranks) => ranks,
        Err(endless) => return Ok(Err(endless)),
    };
    for bound in bounds(file) {
        let ending = Ending { ranks: ranks.clone(), bound };
        if meet(of_ending(file, &ending), arithmetic)?.is_ok() {
            return Ok(Ok(ending));
        }
    }
    Ok(Err(Endless::NoBound))
}

/// Each rank rises on no step that the earlier ones leave level, and falls on as many as any does.
fn ranks(file: &File, arithmetic: &mut Arithmetic<'_>) -> Result<Result<Vec<Term>, Endless>> {
    let (mut steps, candidates, mut ranks) = (steps(file), candidates(file), Vec::new());
    loop {
        let mut open = Vec::new();
        for step in steps {
            if !arithmetic.rules_out(&step.given, step.names)? {
                open.push(step);
            }
        }
        steps = open;
        if steps.is_empty() {
            return Ok(Ok(ranks));
        }
        let mut best = None;
        for rank in candidates.iter().filter(|_| ranks.len() <= file.arity()) {
            let Some(falls) = falls(rank, &mut steps, arithmetic)? else { continue };
            if best.is_none_or(|(most, _)| falls > most) {
                best = Some((falls, rank));
            }
            if falls == steps.len() {
                break;
            }
        }
        let Some((_, rank)) = best else {
            return endless(&mut steps, file.arity(), arithmetic).map(Err);
        };
        for step in &mut steps {
            let is_level = rank.at(&step.to).equals(rank.clone());
            step.points.retain(|point| is_level.holds(point));
            step.given = step.given.clone() & is_level;
        }
        ranks.push(rank.clone());
    }
}

/// The likeliest step to go on for ever does not lower the sum of the entries, and has raised most ranks.
fn endless(steps: &mut [Step], arity: usize, arithmetic: &mut Arithmetic<'_>) -> Result<Endless> {
    steps.sort_by_key(|step| Reverse(step.points.len()));
    let size: Term = Term::names(0..arity).into_iter().sum();
    for step in steps {
        let is_no_smaller = step.given.clone() & size.at(&step.to).at_least(size.clone());
        if let Answer::Perhaps(point) = arithmetic.solve(&is_no_smaller, step.names)? {
            return Ok(Endless::NoRank(step.line, point.map(|point| point[..arity].to_vec())));
        }
    }
    Ok(Endless::TooHard)
}

fn steps(file: &File) -> Vec<Step> {
    let of_move = |place: usize| {
        let ((goal, option), line) = (any_move(file, place), file.moves[place].line);
        option.into_iter().map(move |part| {
            let given = goal.given.clone() & part.count.above(Term::ZERO);
            Step { line, names: goal.names.len(), given, to: part.entries, points: Vec::new() }
        })
    };
    (0..file.moves.len()).flat_map(of_move).collect()
}

/// On how many steps the rank always falls, if it never rises and sometimes falls.
fn falls(
    rank: &Term,
    steps: &mut [Step],
    arithmetic: &mut Arithmetic<'_>,
) -> Result<Option<usize>> {
    let change = |step: &Step, relation| Guard::Compare(rank.at(&step.to), relation, rank.clone());
    for step in &*steps {
        let rises = change(step, Relation::Above);
        arithmetic.meter.spend(50 * (1 + step.points.len()))?;
        if step.points.iter().any(|point| rises.holds(point)) {
            return Ok(None);
        }
    }
    let (mut always, mut sometimes) = (0, false);
    for step in steps {
        let with = |relation| step.given.clone() & change(step, relation);
        if let Answer::Perhaps(point) = arithmetic.solve(&with(Relation::Above), step.names)? {
            step.points.extend(point.filter(|point| step.given.holds(point)));
            return Ok(None);
        }
        always += usize::from(arithmetic.rules_out(&with(Relation::Equal), step.names)?);
        sometimes = sometimes || !arithmetic.rules_out(&with(Relation::Below), step.names)?;
    }
    Ok(sometimes.then_some(always))
}

/// Sums of the entries with small weights, and then how far each guard is from failing.
fn candidates(file: &File) -> Vec<Term> {
    let entries = Term::names(0..file.arity());
    let (mut sums, mut last) = (entries.clone(), entries.clone());
    sums.push(entries.iter().cloned().sum::<Term>().simplified());
    while sums.len() < WEIGHTINGS && last.len() > 1 {
        let longer = last
            .iter()
            .flat_map(|sum| entries.iter().map(|it| (sum.clone() + it.clone()).simplified()));
        last = longer.collect();
        last.sort_unstable();
        last.dedup();
        last.truncate(WEIGHTINGS - sums.len());
        sums.extend(last.iter().cloned());
    }
    let guards: Vec<_> = (0..file.moves.len()).map(|place| any_move(file, place).0.given).collect();
    let comparisons = guards.iter().flat_map(Guard::comparisons);
    let mut margins: Vec<_> = comparisons
        .filter(|it| !it.mentions(|name| name >= file.arity()))
        .flat_map(margins)
        .collect();
    margins.sort_unstable();
    margins.dedup();
    sums.into_iter().chain(margins).collect()
}

/// Terms that are never negative, and fall as the two sides draw together.
fn margins(comparison: &Guard) -> Vec<Term> {
    let Guard::Compare(x, _, y) = comparison else { return Vec::new() };
    let margin = |high: &Term, low: &Term| {
        let is_apart = high.clone().at_least(low.clone()).simplified();
        (high.clone() - low.clone() + Term::ONE).if_else(is_apart, Term::ZERO).simplified()
    };
    vec![margin(x, y), margin(y, x)]
}

fn bounds(file: &File) -> Vec<Term> {
    let (mut constants, mut sizes) = (1_i128, Term::names(0..file.arity()));
    let plain = sizes.iter().cloned().sum::<Term>().simplified();
    for place in 0..file.moves.len() {
        any_move(file, place).0.given.visit(&mut |term| match term {
            Term::Number(number) => constants = constants.max(number.saturating_abs()),
            Term::Apply(..)
                if !term.mentions(|name| name >= file.arity()) && !sizes.contains(term) =>
            {
                sizes.push(term.clone());
            }
            _ => {}
        });
    }
    let size = |term: &Term| {
        term.clone().if_else(term.clone().above(Term::ZERO), Term::ZERO - term.clone())
    };
    let largest = Term::Number(constants);
    let ample = (sizes.iter().take(20).map(size).sum::<Term>() + largest.clone()) * Term::Number(4);
    let scaled = largest.clone() * (plain.clone() + Term::ONE);
    vec![plain.clone(), plain + largest, scaled.clone(), scaled + ample]
}
