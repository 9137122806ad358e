//! Values, best moves and reports, for positions of any kind.

use cgt_core::notation::Notation;
use cgt_core::{Form, Game, Result};
use cgt_report::{Format, findings};
use pyo3::prelude::*;

use crate::error::written;
use crate::expand::{Expansion, Purpose, expand};
use crate::graph::total;
use crate::objects::Object;
use crate::pairs::Played;
use crate::value::{Value, games, player};
use crate::work::{Work, run};

/// The positions' values, from one search.
#[pyfunction]
pub(crate) fn values<'py>(
    py: Python<'py>,
    positions: Vec<Bound<'py, PyAny>>,
) -> PyResult<Vec<Value>> {
    let mut work = Work::new(py)?;
    let Expansion { graph, roots, order, objects } =
        expand(&mut work, &positions, Purpose::Values)?;
    let (values, of_roots) = work.run(move |solver| {
        let values = graph.values(&order, solver)?;
        let of_roots = roots.iter().map(|root| total(root, &values, solver.budget()).map(Value));
        let of_roots = of_roots.collect::<Result<_>>()?;
        Ok((values, of_roots))
    })?;
    for (node, value) in values.into_iter().enumerate() {
        py.check_signals()?;
        objects.remember(node, Value(value))?;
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

/// The game, with its states and labels, as [`pairs`](crate::pairs::pairs) takes them.
type Kept<'py> = (Played, Vec<Option<Object<'py>>>, Vec<Option<Object<'py>>>);

/// The findings over all followers, as text and as JSON, and the game that they are about.
#[pyfunction]
pub(crate) fn verify<'py>(
    py: Python<'py>,
    positions: Vec<Bound<'py, PyAny>>,
) -> PyResult<(String, String, Kept<'py>)> {
    let mut work = Work::new(py)?;
    let expansion = expand(&mut work, &positions, Purpose::Reports)?;
    let (roots, objects) = (expansion.places(), expansion.objects);
    let kept = (Played(roots.clone()), objects.listed_states(), objects.labels);
    let (text, json) = work.run_in_parallel(move |solver| {
        let budget = solver.budget();
        let report = cgt_core::verify::followers(roots, budget)?;
        let shown = |format| written(|out| findings::write(&report, format, budget, out));
        Ok((shown(Format::Text)?, shown(Format::Json)?))
    })?;
    Ok((text, json, kept))
}

#[pyfunction]
pub(crate) fn explain(position: Bound<'_, PyAny>, in_full: bool) -> PyResult<String> {
    let mut work = Work::new(position.py())?;
    let root = expand(&mut work, &[position], Purpose::Reports)?.places().remove(0);
    work.run_in_parallel(move |solver| {
        let solver = std::mem::take(solver);
        written(|out| cgt_report::explain::write(root, solver, Notation::Standard, in_full, out))
    })
}
