//! An expression with variables.

use std::iter;
use std::ops::Range;

use super::variable::Variable;
use cgt_core::expression::{Answer, Expression, Warning};
use cgt_core::ruleset::Ruleset;
use cgt_core::{Budget, Error, Result, Solver};

/// An expression in which each `@n` stands for the digits of the variable `n`. A *point* is a value
/// for each variable, in their order. The [module's page](super) has an example.
///
/// Errors and warnings point into the text with its `@`s, as it was given.
#[derive(Clone, Debug)]
pub struct Sweep {
    text: String,
    variables: Vec<Variable>,
    /// Each `@n` in order, with the index of its variable.
    holes: Vec<(Range<usize>, usize)>,
}

impl Sweep {
    /// The expression over these variables.
    ///
    /// # Errors
    /// If an `@` has no variable, or a variable is repeated or stands nowhere in the text.
    pub fn new(text: &str, variables: Vec<Variable>) -> Result<Self> {
        let index_of = |letter| variables.iter().position(|variable| variable.letter() == letter);
        let hole = |(start, _): (usize, &str)| {
            let letter = text[start + 1..].chars().next().filter(|next| next.is_alphabetic());
            let span = start..start + 1 + letter.map_or(0, char::len_utf8);
            let index = letter.and_then(index_of).ok_or_else(|| match letter {
                Some(letter) => Error::input(format_args!("the variable `{letter}` has no range")),
                None => Error::input("a variable's letter must follow the `@`"),
            });
            Ok((span.clone(), index.map_err(|error| error.at(span))?))
        };
        let holes = text.match_indices('@').map(hole).collect::<Result<Vec<_>>>()?;
        for (index, letter) in variables.iter().map(Variable::letter).enumerate() {
            if index_of(letter) != Some(index) {
                return Err(Error::input(format_args!("the variable `{letter}` has two ranges")));
            }
            if holes.iter().all(|hole| hole.1 != index) {
                return Err(Error::input(format_args!("the expression has no `@{letter}`"))
                    .with_help(format_args!("write `@{letter}` wherever the variable stands")));
            }
        }
        Ok(Self { text: text.to_owned(), variables, holes })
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
        let (text, budget) = (self.text_at(point), solver.budget());
        let expression = budget.check().and_then(|()| Expression::parse(&text, rulesets, budget));
        expression.and_then(|expression| expression.evaluate(solver)).map_err(|error| {
            let error = error.continued(format_args!(", at {}", self.describe(point)));
            match error.span() {
                Some(span) => error.at(self.as_given(span, point)),
                None => error,
            }
        })
    }

    /// The warnings that the text earns at the last point.
    pub fn warnings(&self, rulesets: &[Ruleset], budget: &Budget) -> Vec<Warning> {
        // `1*@n` is a number plus a nimber, though at 0 and 1 it is spelled as we never print one.
        let point = Vec::from_iter(self.variables.iter().map(|variable| *variable.values().end()));
        let expression = Expression::parse(&self.text_at(&point), rulesets, budget);
        let warnings = expression.iter().flat_map(Expression::warnings);
        let warnings = warnings.map(|it| {
            Warning::new(it.message().into(), it.help().into(), self.as_given(it.span(), &point))
        });
        self.holes.iter().filter_map(|(hole, _)| self.joined_digits(hole)).chain(warnings).collect()
    }

    /// `2@n` looks like twice `n`.
    fn joined_digits(&self, hole: &Range<usize>) -> Option<Warning> {
        let digit = self.text[..hole.start].chars().next_back().filter(char::is_ascii_digit)?;
        let variable = &self.text[hole.clone()];
        Some(Warning::new(
            format!("`{digit}{variable}` joins digits, so at 3 it is {digit}3"),
            format!("for a multiple of a value, write `{digit}·{variable}`"),
            hole.start - 1..hole.end,
        ))
    }

    fn text_at(&self, point: &[u64]) -> String {
        let (mut text, mut copied) = (String::new(), 0);
        for (hole, index) in &self.holes {
            text.extend([&self.text[copied..hole.start], &point[*index].to_string()]);
            copied = hole.end;
        }
        text + &self.text[copied..]
    }

    /// The bytes of the given text that became these bytes at this point.
    fn as_given(&self, span: Range<usize>, point: &[u64]) -> Range<usize> {
        let moved = |mut offset: usize, side: fn(&Range<usize>) -> usize| {
            for (hole, index) in &self.holes {
                let digits = point[*index].to_string().len();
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
