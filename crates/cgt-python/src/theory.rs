//! The standard theory of one value.

use cgt_core::{BigUint, Budget, Error, Game, Result};
use pyo3::prelude::*;

use crate::value::{Number, Value, games, number, player};

/// A wall's corners, each as a temperature and a value.
type Wall = Vec<(Number, Number)>;

/// The functions of one value.
#[pyclass(frozen, module = "partizan._native")]
pub(crate) struct Theory(Value);

impl Theory {
    fn derive(
        &self,
        py: Python<'_>,
        function: impl Fn(&Game, &Budget) -> Result<Game> + Send + Sync + 'static,
    ) -> PyResult<Value> {
        self.0.ask(py, function).map(Value)
    }
}

#[pymethods]
impl Theory {
    #[new]
    fn new(value: Value) -> Self {
        Self(value)
    }

    fn birthday(&self, py: Python<'_>) -> PyResult<BigUint> {
        self.0.ask(py, Game::birthday)
    }

    fn follower_count(&self, py: Python<'_>) -> PyResult<BigUint> {
        self.0.ask(py, Game::follower_count)
    }

    fn is_all_small(&self, py: Python<'_>) -> PyResult<bool> {
        self.0.ask(py, Game::is_all_small)
    }

    fn mean(&self, py: Python<'_>) -> PyResult<Number> {
        Ok(number(&self.0.ask(py, Game::mean)?))
    }

    fn temperature(&self, py: Python<'_>) -> PyResult<Number> {
        Ok(number(&self.0.ask(py, Game::temperature)?))
    }

    fn wall(&self, py: Python<'_>, is_left: bool) -> PyResult<Wall> {
        let thermograph = self.0.ask(py, Game::thermograph)?;
        let corners = thermograph.corners(player(is_left));
        Ok(corners.map(|corner| (number(&corner.temperature), number(&corner.value))).collect())
    }

    fn uptimal(&self, py: Python<'_>) -> PyResult<Option<(Number, Vec<i64>, u32)>> {
        let uptimal = self.0.ask(py, Game::uptimal)?;
        Ok(uptimal.map(|it| (number(it.number()), it.digits().to_vec(), it.nimber())))
    }

    fn incentives(&self, py: Python<'_>, is_left: bool) -> PyResult<Vec<Value>> {
        let found = self.0.ask(py, move |game, budget| game.incentives(player(is_left), budget))?;
        Ok(found.into_iter().map(Value).collect())
    }

    fn atomic_weight(&self, py: Python<'_>) -> PyResult<Value> {
        self.derive(py, Game::atomic_weight)
    }

    fn reduced(&self, py: Python<'_>) -> PyResult<Value> {
        self.derive(py, Game::reduced)
    }

    fn freeze(&self, py: Python<'_>) -> PyResult<Value> {
        self.derive(py, Game::freeze)
    }

    fn companion(&self, py: Python<'_>) -> PyResult<Value> {
        self.derive(py, Game::companion)
    }

    fn cool(&self, py: Python<'_>, by: Value) -> PyResult<Value> {
        self.derive(py, move |game, budget| match by.0.as_number() {
            Some(tax) => game.cool(tax, budget),
            None => Err(Error::input("a game can be cooled only by a number")),
        })
    }

    fn heat(&self, py: Python<'_>, by: Value) -> PyResult<Value> {
        self.derive(py, move |game, budget| game.heat(&by.0, budget))
    }

    fn overheat(&self, py: Python<'_>, unit: Value, reward: Value) -> PyResult<Value> {
        self.derive(py, move |game, budget| game.overheat(&unit.0, &reward.0, budget))
    }

    fn norton(&self, py: Python<'_>, unit: Value) -> PyResult<Value> {
        self.derive(py, move |game, budget| game.norton(&unit.0, budget))
    }

    /// The ordinal sum that has this value on top of a base with these options.
    fn on_base(&self, py: Python<'_>, left: Vec<Value>, right: Vec<Value>) -> PyResult<Value> {
        let (left, right) = (games(left), games(right));
        self.derive(py, move |branch, budget| Game::ordinal_sum(&left, &right, branch, budget))
    }
}
