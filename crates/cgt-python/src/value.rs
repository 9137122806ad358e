//! Values: numbers, order, sums and text.

use std::cmp::Ordering;

use cgt_core::notation::Notation;
use cgt_core::{BigInt, BigRational, Budget, Dyadic, Game, Player, Result};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::error::raised;
use crate::work::run;

/// A canonical form.
#[pyclass(frozen, eq, hash, from_py_object, module = "partizan._native")]
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Value(pub(crate) Game);

/// A number as its numerator, and the exponent of its denominator.
pub(crate) type Number = (BigInt, u64);

pub(crate) fn number(number: &Dyadic) -> Number {
    (number.numerator(), number.exponent())
}

pub(crate) fn player(is_left: bool) -> Player {
    if is_left { Player::Left } else { Player::Right }
}

pub(crate) fn games(values: Vec<Value>) -> Vec<Game> {
    values.into_iter().map(|value| value.0).collect()
}

pub(crate) fn notation(name: &str) -> PyResult<Notation> {
    Ok(match name.to_lowercase().as_str() {
        "standard" => Notation::Standard,
        "unicode" => Notation::Unicode,
        "latex" => Notation::Latex,
        "braces" => Notation::Braces,
        _ => {
            let known = "use standard, unicode, latex or braces";
            return Err(PyValueError::new_err(format!("unknown notation {name:?}; {known}")));
        }
    })
}

/// A list that may be too long to finish, such as the options of a huge nimber.
pub(crate) fn listed<T>(items: impl Iterator<Item = T>, budget: &Budget) -> Result<Vec<T>> {
    items.map(|item| budget.check().map(|()| item)).collect()
}

impl Value {
    /// Finds something out about the game.
    pub(crate) fn ask<T: Send + 'static>(
        &self,
        py: Python<'_>,
        question: impl Fn(&Game, &Budget) -> Result<T> + Send + Sync + 'static,
    ) -> PyResult<T> {
        let game = self.0.clone();
        run(py, move |solver| question(&game, solver.budget()))
    }
}

#[pymethods]
impl Value {
    #[staticmethod]
    fn of_ratio(numerator: BigInt, denominator: BigInt) -> PyResult<Self> {
        let number = Dyadic::try_from(BigRational::new_raw(numerator, denominator));
        Ok(Self(number.map_err(raised)?.into()))
    }

    #[staticmethod]
    fn of_options(py: Python<'_>, left: Vec<Self>, right: Vec<Self>) -> PyResult<Self> {
        let (left, right) = (games(left), games(right));
        run(py, move |solver| Game::try_from_options(left.clone(), right.clone(), solver.budget()))
            .map(Self)
    }

    fn number(&self) -> Option<Number> {
        self.0.as_number().map(number)
    }

    fn stop(&self, is_left: bool) -> Number {
        number(&self.0.stop(player(is_left)))
    }

    fn is_nimber(&self) -> bool {
        self.0.is_nimber()
    }

    fn is_infinitesimal(&self) -> bool {
        self.0.is_infinitesimal()
    }

    fn options(&self, py: Python<'_>, is_left: bool) -> PyResult<Vec<Self>> {
        self.ask(py, move |game, budget| listed(game.options(player(is_left)).map(Self), budget))
    }

    fn outcome(&self, py: Python<'_>) -> PyResult<&'static str> {
        Ok(self.ask(py, Game::try_outcome)?.as_str())
    }

    fn compare(&self, py: Python<'_>, other: Self) -> PyResult<&'static str> {
        Ok(match self.ask(py, move |game, budget| game.try_cmp(&other.0, budget))? {
            Some(Ordering::Less) => "<",
            Some(Ordering::Equal) => "=",
            Some(Ordering::Greater) => ">",
            None => "||",
        })
    }

    fn plus(&self, py: Python<'_>, other: Self) -> PyResult<Self> {
        self.ask(py, move |game, budget| game.try_add(&other.0, budget)).map(Self)
    }

    fn negated(&self, py: Python<'_>) -> PyResult<Self> {
        self.ask(py, Game::try_neg).map(Self)
    }

    fn times(&self, py: Python<'_>, count: BigInt) -> PyResult<Self> {
        self.ask(py, move |game, budget| game.times(count.clone(), budget)).map(Self)
    }

    fn text(&self, py: Python<'_>, notation: &str) -> PyResult<String> {
        let notation = self::notation(notation)?;
        self.ask(py, move |game, budget| game.to_notation(notation, budget))
    }
}
