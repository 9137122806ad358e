//! Positions that the libraries play by themselves.

use cgt_core::notation::Notation;
use cgt_core::{Form, Position, Result, Solver};
use pyo3::prelude::*;

use crate::value::{Value, listed, player};
use crate::work::run;

/// A game tree as written: values, positions of rulesets and rules files, and their sums.
#[pyclass(frozen, eq, hash, from_py_object, name = "Form", module = "partizan._native")]
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Written(pub(crate) Form);

impl Written {
    pub(crate) fn ask<T: Send + 'static>(
        &self,
        py: Python<'_>,
        question: impl Fn(&Form, &mut Solver) -> Result<T> + Send + Sync + 'static,
    ) -> PyResult<T> {
        let form = self.0.clone();
        run(py, move |solver| question(&form, solver))
    }
}

#[pymethods]
impl Written {
    #[new]
    fn new(value: Value) -> Self {
        Self(value.0.into())
    }

    fn value(&self, py: Python<'_>) -> PyResult<Value> {
        self.ask(py, |form, solver| solver.value(form).map(Value))
    }

    fn plus(&self, other: &Self) -> Self {
        Self(&self.0 + &other.0)
    }

    fn negated(&self, py: Python<'_>) -> PyResult<Self> {
        self.ask(py, |form, _| Ok(Self(-form)))
    }

    fn options(&self, py: Python<'_>, is_left: bool) -> PyResult<Vec<Self>> {
        self.ask(py, move |form, solver| {
            let options = form.options_within(player(is_left), solver.budget());
            options.map(|option| solver.budget().check().and(option).map(Self)).collect()
        })
    }

    fn components(&self, py: Python<'_>) -> PyResult<Vec<Self>> {
        self.ask(py, |form, solver| match form.components() {
            Some(components) => listed(components.map(Self), solver.budget()),
            None => Ok(vec![Self(form.clone())]),
        })
    }

    fn text(&self, py: Python<'_>) -> PyResult<String> {
        self.ask(py, |form, solver| form.to_notation(Notation::Standard, solver.budget()))
    }
}
