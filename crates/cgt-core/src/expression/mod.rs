//! Reading expressions: values, forms, rulesets' positions, sums and functions.
//!
//! A [`Game`], a [`Dyadic`] or a [`Form`] with no ruleset in it can be read with [`str::parse`].
//! An [`Expression`] also takes rulesets and a budget. `docs/notation.md` lists the spellings.
//!
//! ```
//! use cgt_core::Game;
//!
//! let value: Game = "{2|1||0} + 0.75 - cool(+-1, 1)".parse()?;
//! assert_eq!(value.to_string(), "{11/4*|7/4*||3/4*}");
//! # Ok::<(), cgt_core::Error>(())
//! ```

mod braces;
mod calls;
mod cursor;
mod function;
mod grammar;
mod hints;
mod infinitesimal;
mod latex;
mod names;
mod numeral;
mod parser;
mod program;
mod suggest;
mod values;
mod warning;

use std::cmp::Ordering;
use std::str::FromStr;

pub use names::Names;
pub use suggest::unknown_name;
pub use warning::Warning;

use self::cursor::Cursor;
use self::function::Question;
use self::parser::Parser;
use self::program::Step;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::limits;
use crate::notation::Notation;
use crate::number::Dyadic;
use crate::player::Outcome;
use crate::position::Form;
use crate::ruleset::Ruleset;
use crate::solve::{Convention, Solver};

/// An expression that has been read. No position in it has been searched yet.
///
/// ```
/// use cgt_core::expression::{Answer, Expression};
/// use cgt_core::{Budget, Outcome, Solver};
///
/// let budget = Budget::unlimited();
/// let expression = Expression::parse("outcome(^ + *)", &[], &budget)?;
/// assert_eq!(expression.evaluate(&mut Solver::new(&budget))?, Answer::Outcome(Outcome::Next));
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Expression {
    steps: Vec<Step>,
    question: Option<Question>,
    warnings: Vec<Warning>,
}

/// What an [`Expression`] comes to.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Answer {
    /// A game's value.
    Value(Game),
    /// The answer to `outcome(G)` or `misere_outcome(G)`.
    Outcome(Outcome),
    /// The answer to `compare(G, H)`, with `None` for games that are confused.
    Order(Option<Ordering>),
}

impl Expression {
    /// Reads an expression in which the positions of these rulesets may stand.
    ///
    /// # Errors
    /// If the text is no expression, or is past a [limit](crate::limits), or the budget runs out.
    /// The error's [`span`](Error::span) is the place in `text`.
    pub fn parse(text: &str, rulesets: &[Ruleset], budget: &Budget) -> Result<Self> {
        Self::parse_among(text, rulesets, &Names::default(), budget)
    }

    /// As [`parse`](Self::parse), where these names may stand too. [`Names`] has an example.
    ///
    /// # Errors
    /// As for [`parse`](Self::parse).
    pub fn parse_among(
        text: &str,
        rulesets: &[Ruleset],
        names: &Names,
        budget: &Budget,
    ) -> Result<Self> {
        if text.len() > limits::INPUT_BYTES {
            let limit = format!("{} MiB", limits::INPUT_BYTES >> 20);
            return Err(Error::limit("the size of the expression", limit));
        }
        let mut parser = Parser::new(Cursor::at_start(text)?, rulesets, names, budget);
        let question = parser.whole()?;
        Ok(Self { steps: parser.steps, question, warnings: parser.warnings })
    }

    /// The first few places where the text may not mean what its writer meant, such as `2*^`.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The position or the value that stands alone in it, with the convention if its outcome is asked.
    pub fn lone_form(&self) -> Option<(&Form, Option<Convention>)> {
        match (&self.steps[..], self.question) {
            ([Step::Form(form)], None) => Some((form, None)),
            ([Step::Form(form)], Some(Question::Outcome(convention))) => {
                Some((form, Some(convention)))
            }
            _ => None,
        }
    }

    /// Whether it asks for an outcome or a comparison, and so is no game.
    pub fn is_question(&self) -> bool {
        self.question.is_some()
    }

    /// Whether it has a multiple or a function beside some ruleset's position, whose own moves its
    /// [form](Self::form) may then not have.
    pub fn may_hide_positions(&self) -> bool {
        let is_position = |step: &Step| matches!(step, Step::Form(form) if form.has_picture());
        self.steps.iter().any(|step| matches!(step, Step::Call(..)))
            && self.steps.iter().any(is_position)
    }

    /// The value, or the answer to the question.
    ///
    /// # Errors
    /// If a function is outside its domain, or as for [`Solver::value`].
    pub fn evaluate(&self, solver: &mut Solver) -> Result<Answer> {
        let forms = program::run(&self.steps, solver)?;
        Ok(match self.question {
            None => Answer::Value(solver.value(&forms[0])?),
            Some(Question::Outcome(convention)) => {
                Answer::Outcome(solver.outcome(&forms[0], convention)?)
            }
            Some(Question::Compare) => Answer::Order(solver.compare(&forms[0], &forms[1])?),
        })
    }

    /// The game tree as written. Braces, positions, `+` and `-` are taken literally. Numbers, named
    /// values and the results of functions stand for their canonical forms.
    ///
    /// # Errors
    /// If the expression is a question, or as for [`evaluate`](Self::evaluate).
    pub fn form(&self, solver: &mut Solver) -> Result<Form> {
        if let Some(question) = self.question {
            let message = format!("`{}` is a question, and a game is needed", question.name());
            return Err(Error::input(message).with_help("give the game alone"));
        }
        Ok(program::run(&self.steps, solver)?.swap_remove(0))
    }
}

impl Answer {
    /// The answer as text: a value, or one of `L`, `R`, `N`, `P`, `<`, `>`, `=` and `||`.
    ///
    /// # Errors
    /// As for [`Game::to_notation`].
    pub fn to_notation(&self, notation: Notation, budget: &Budget) -> Result<String> {
        let symbol = match self {
            Self::Value(value) => return value.to_notation(notation, budget),
            Self::Outcome(outcome) => outcome.as_str(),
            Self::Order(Some(Ordering::Less)) => "<",
            Self::Order(Some(Ordering::Equal)) => "=",
            Self::Order(Some(Ordering::Greater)) => ">",
            Self::Order(None) => "||",
        };
        Ok(symbol.to_owned())
    }
}

/// Reads an [expression](crate::expression) with no ruleset in it, as it is written.
impl FromStr for Form {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut solver = Solver::default();
        Expression::parse(text, &[], solver.budget())?.form(&mut solver)
    }
}

/// Reads an [expression](crate::expression) with no ruleset in it, and finds its value.
impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Solver::default().value(&text.parse::<Form>()?)
    }
}

/// Reads an [expression](crate::expression) whose value is a number.
impl FromStr for Dyadic {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number = text.parse::<Game>()?.as_number().cloned();
        number.ok_or_else(|| Error::input("the value is not a number").at(0..text.len()))
    }
}
