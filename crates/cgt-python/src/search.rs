//! Values, best moves and reports, for positions of any kind.

use cgt_core::notation::Notation;
use cgt_core::{Form, Game, Result};
use cgt_report::{Format, findings};
use pyo3::prelude::*;

use crate::error::written;
use crate::expand::{Expansion, Purpose, expand};
use crate::graph::Place;
use crate::value::{Value, games, player};
use crate::work::{Work, run};

/// The positions' values, from one search. Python rulesets keep the values that it finds.
#[pyfunction]
pub(crate) fn values<'py>(
    py: Python<'py>,
    positions: Vec<Bound<'py, PyAny>>,
) -> PyResult<Vec<Value>> {
    let mut work = Work::new(py)?;
    let Expansion { graph, roots, order, objects } =
        expand(&mut work, &positions, Purpose::Values)?;
    let followed = order.clone();
    let mut values = work.run(move |solver| {
        solver.budget().begin_counting("positions", "solved", None);
        let followers = followed.iter().map(|&link| Place::new(&graph, &[link]));
        let places = followers.chain(roots.iter().cloned());
        places.map(|place| solver.value(&place).map(Value)).collect::<Result<Vec<_>>>()
    })?;
    let of_roots = values.split_off(order.len());
    for (link, value) in order.into_iter().zip(values) {
        py.check_signals()?;
        objects.remember(link.node(), value)?;
    }
    Ok(of_roots)
}

/// The distinct values of a player's options, best first, with whether each wins or is dominated.
#[pyfunction]
pub(crate) fn ranked(
    py: Python<'_>,
    options: Vec<Value>,
    is_left: bool,
) -> PyResult<Vec<(Value, bool, bool)>> {
    let (options, player) = (games(options), player(is_left));
    run(py, move |solver| {
        let (left, right) = player.orient(options.clone(), Vec::new());
        let forms = |side: Vec<Game>| side.into_iter().map(Form::from);
        let choice = Form::try_from_options(forms(left), forms(right), solver.budget())?;
        let moves = solver.moves(&choice, player)?.into_iter();
        Ok(moves
            .map(|it| (Value(it.value().clone()), it.is_winning(), it.is_dominated()))
            .collect())
    })
}

/// The findings over all followers, as text and as JSON.
#[pyfunction]
pub(crate) fn verify<'py>(
    py: Python<'py>,
    positions: Vec<Bound<'py, PyAny>>,
) -> PyResult<(String, String)> {
    let mut work = Work::new(py)?;
    let roots = expand(&mut work, &positions, Purpose::Reports)?.roots;
    work.run_in_parallel(move |solver| {
        let budget = solver.budget();
        let report = cgt_core::verify::followers(roots, budget)?;
        let shown = |format| written(|out| findings::write(&report, format, budget, out));
        Ok((shown(Format::Text)?, shown(Format::Json)?))
    })
}

#[pyfunction]
pub(crate) fn explain(position: Bound<'_, PyAny>, in_full: bool) -> PyResult<String> {
    let mut work = Work::new(position.py())?;
    let root = expand(&mut work, &[position], Purpose::Reports)?.roots.remove(0);
    work.run_in_parallel(move |solver| {
        let solver = std::mem::take(solver);
        written(|out| cgt_report::explain::write(root, solver, Notation::Standard, in_full, out))
    })
}
