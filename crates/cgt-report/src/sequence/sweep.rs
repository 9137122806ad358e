//! An expression with variables.

use std::iter;
use std::ops::Range;

use cgt_core::expression::{Answer, Expression, Names, Warning};
use cgt_core::ruleset::Ruleset;
use cgt_core::theory::HeapMoves;
use cgt_core::{Budget, Convention, Error, Result, Solver};
use cgt_rulesets::HeapGame;
use cgt_rulesets::cgt_rules::terms::Term;

use super::hole::Hole;
use super::variable::Variable;

/// An expression in which each `@n` stands for the digits of the variable `n`, and `@{2n + 1}` for those
/// of that term. A *point* is a value for each variable, in their order. The [module's page](super) has an example.
///
/// Errors and warnings point into the text with its `@`s, as it was given.
#[derive(Clone, Debug)]
pub struct Sweep {
    text: String,
    variables: Vec<Variable>,
    holes: Vec<Hole>,
    names: Names,
}

impl Sweep {
    /// The expression over these variables.
    ///
    /// # Errors
    /// If an `@` has no variable, or a variable is repeated or stands nowhere in the text.
    pub fn new(text: &str, variables: Vec<Variable>) -> Result<Self> {
        let mut letters = Vec::from_iter(variables.iter().map(|it| (it.letter(), 0..0)));
        let holes = Hole::all_in(text, &mut letters)?;
        if let Some((letter, span)) = letters.get(variables.len()).cloned() {
            return Err(Error::input(format_args!("the variable `{letter}` has no range")).at(span));
        }
        for (index, &(letter, _)) in letters.iter().enumerate() {
            if letters[..index].iter().any(|it| it.0 == letter) {
                return Err(Error::input(format_args!("the variable `{letter}` has two ranges")));
            }
            if !holes.iter().any(|hole| hole.term.mentions(|name| name == index)) {
                return Err(no_hole(letter));
            }
        }
        Ok(Self { text: text.to_owned(), variables, holes, names: Names::default() })
    }

    /// The expression over these variables or, with none, [without end](Self::endless). These names may
    /// stand in it.
    ///
    /// # Errors
    /// As for [`new`](Self::new) and [`endless`](Self::endless).
    pub fn among(
        text: &str,
        variables: Vec<Variable>,
        rulesets: &[Ruleset],
        names: &Names,
    ) -> Result<Self> {
        let over = |variables| Ok(Self { names: names.clone(), ..Self::new(text, variables)? });
        if !variables.is_empty() {
            return over(variables);
        }
        let mut letters = Vec::new();
        Hole::all_in(text, &mut letters)?;
        if let Some((_, second)) = letters.get(1) {
            return Err(Error::input("a sequence has one variable").at(second.clone()));
        }
        let &(letter, _) = letters.first().ok_or_else(|| no_hole('n'))?;
        let from = |first| over(vec![Variable::new(letter, first..=u64::MAX)?]);
        let sweep = from(0)?;
        from(
            (0..3)
                .find(|&first| sweep.parsed(&[first], rulesets, &Budget::unlimited()).is_ok())
                .unwrap_or(0),
        )
    }

    /// The expression with its one variable from 0 on, without end. If it is no expression there, as a
    /// board with no columns is not, the variable starts at 1 or at 2.
    ///
    /// # Errors
    /// If the text has no variable, or several.
    pub fn endless(text: &str, rulesets: &[Ruleset]) -> Result<Self> {
        Self::among(text, Vec::new(), rulesets, &Names::default())
    }

    /// If the expression is one heap, or its outcome, and the variable is that heap: its game, and the
    /// convention of the outcome.
    pub(super) fn heap_game(&self, rulesets: &[Ruleset]) -> Option<(HeapGame, Option<Convention>)> {
        let [Hole { term: Term::Name(_), .. }] = self.holes[..] else { return None };
        let at = |heap: u64| {
            let expression = self.parsed(&[heap], rulesets, &Budget::unlimited()).ok()?;
            let (form, convention) = expression.lone_form()?;
            HeapGame::of(form).filter(|it| it.1 == heap).map(|(game, _)| (game, convention))
        };
        // Digits that stood beside the variable, or a variable in the rules, would show at one of these.
        at(1).filter(|game| at(23).as_ref() == Some(game))
    }

    /// The moves of that game, if a theorem on periods applies.
    pub(crate) fn heap_moves(&self, rulesets: &[Ruleset]) -> Option<HeapMoves> {
        heap_moves(&self.heap_game(rulesets)?)
    }

    /// The variables.
    pub fn variables(&self) -> &[Variable] {
        &self.variables
    }

    /// Every point, with the last variable changing fastest.
    pub fn points(&self) -> impl Iterator<Item = Vec<u64>> {
        let first = |variable: &Variable| *variable.values().start();
        iter::successors(
            Some(self.variables.iter().map(first).collect()),
            move |point: &Vec<u64>| {
                let can_rise =
                    |&place: &usize| point[place] < *self.variables[place].values().end();
                let place = (0..point.len()).rfind(can_rise)?;
                let rest = self.variables[place + 1..].iter().map(first);
                Some(point[..place].iter().copied().chain([point[place] + 1]).chain(rest).collect())
            },
        )
    }

    /// The point as a person reads it: `m=2, n=3`.
    pub fn describe(&self, point: &[u64]) -> String {
        let each =
            self.variables.iter().zip(point).map(|(v, value)| format!("{}={value}", v.letter()));
        Vec::from_iter(each).join(", ")
    }

    /// The answer at one point. Use one solver for all, so that they share their positions.
    ///
    /// # Errors
    /// As for [`Expression::parse`] and [`Expression::evaluate`]. The message names the point.
    ///
    /// # Panics
    /// If the point has too few values.
    pub fn evaluate(
        &self,
        point: &[u64],
        rulesets: &[Ruleset],
        solver: &mut Solver,
    ) -> Result<Answer> {
        let expression = self.parsed(point, rulesets, solver.budget());
        let answer = expression
            .and_then(|it| it.evaluate(solver).map_err(|error| self.placed(error, point)));
        answer.map_err(|error| error.continued(format_args!(", at {}", self.describe(point))))
    }

    fn parsed(&self, point: &[u64], rulesets: &[Ruleset], budget: &Budget) -> Result<Expression> {
        budget.check()?;
        Expression::parse_among(&self.text_at(point)?, rulesets, &self.names, budget)
            .map_err(|error| self.placed(error, point))
    }

    fn placed(&self, error: Error, point: &[u64]) -> Error {
        match error.span() {
            Some(span) => error.at(self.as_given(span, point)),
            None => error,
        }
    }

    /// The warnings that the text earns some way along its range.
    pub fn warnings(&self, rulesets: &[Ruleset], budget: &Budget) -> Vec<Warning> {
        // `1*@n` is a number plus a nimber, though at 0 and 1 it is spelled as we never print one.
        let late_value =
            |it: &Variable| (*it.values().end()).min(it.values().start().saturating_add(20));
        let point = Vec::from_iter(self.variables.iter().map(late_value));
        let expression = self.parsed(&point, rulesets, budget);
        let warnings = expression.iter().flat_map(Expression::warnings);
        let warnings = warnings.map(|it| {
            Warning::new(it.message().into(), it.help().into(), self.as_given(it.span(), &point))
        });
        self.holes
            .iter()
            .filter_map(|hole| {
                self.joined_digits(&hole.span).or_else(|| self.added_heap(&hole.span))
            })
            .chain(warnings)
            .collect()
    }

    /// `octal(0.77;@n+1)` looks like one heap of `n + 1`.
    fn added_heap(&self, hole: &Range<usize>) -> Option<Warning> {
        let rest = self.text[hole.end..].trim_start().strip_prefix('+')?.trim_start();
        let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let (number, end) = (&rest[..rest.len() - after.len()], self.text.len() - after.len());
        let is_heap = self.text[..hole.start].trim_end().ends_with(';') && !number.is_empty();
        let term = self.text[hole.start + 1..hole.end].trim_matches(['{', '}']);
        is_heap.then(|| {
            let message = format!("this is two heaps, of which one has {number}");
            Warning::new(
                message,
                format!("for one heap, write `@{{{term}+{number}}}`"),
                hole.start..end,
            )
        })
    }

    /// `2@n` looks like twice `n`.
    fn joined_digits(&self, hole: &Range<usize>) -> Option<Warning> {
        let digit = self.text[..hole.start].chars().next_back().filter(char::is_ascii_digit)?;
        let variable = &self.text[hole.clone()];
        Some(Warning::new(
            format!("`{digit}{variable}` joins digits, so where `{variable}` is 3 it is {digit}3"),
            format!(
                "for arithmetic, write `@{{{digit}{}}}`; for a multiple of a value, write `{digit}·{variable}`",
                variable[1..].replace('{', "(").replace('}', ")")
            ),
            hole.start - 1..hole.end,
        ))
    }

    fn text_at(&self, point: &[u64]) -> Result<String> {
        let (mut text, mut copied) = (String::new(), 0);
        for hole in &self.holes {
            text.extend([&self.text[copied..hole.span.start], &hole.text_at(point)?]);
            copied = hole.span.end;
        }
        Ok(text + &self.text[copied..])
    }

    /// The bytes of the given text that became these bytes at this point.
    fn as_given(&self, span: Range<usize>, point: &[u64]) -> Range<usize> {
        let moved = |mut offset: usize, side: fn(&Range<usize>) -> usize| {
            for hole in &self.holes {
                let (digits, hole) = (hole.text_at(point).map_or(0, |text| text.len()), &hole.span);
                if offset <= hole.start {
                    break;
                } else if offset < hole.start + digits {
                    return side(hole);
                }
                offset = offset - digits + hole.len();
            }
            offset
        };
        moved(span.start, |hole| hole.start)..moved(span.end, |hole| hole.end)
    }
}

/// No theorem on periods applies to the outcomes of heaps that split.
pub(super) fn heap_moves((game, convention): &(HeapGame, Option<Convention>)) -> Option<HeapMoves> {
    Some(game.moves()).filter(|moves| convention.is_none() || !moves.splits)
}

fn no_hole(letter: char) -> Error {
    Error::input(format_args!("the expression has no `@{letter}`")).with_help(format_args!(
        "write `@{letter}` wherever the variable stands, as in `octal(0.77;@{letter})`"
    ))
}
