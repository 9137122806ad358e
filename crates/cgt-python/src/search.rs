//! Values, best moves and reports, for positions of any kind.

use cgt_core::expression::Answer;
use cgt_core::notation::Notation;
use cgt_core::{Convention, Family, Form, Game, Position, Result};
use cgt_report::sequence::Finding;
use cgt_report::simplify::{self as steps, Simplification};
use cgt_report::{Format, findings};
use pyo3::prelude::*;

use crate::error::written;
use crate::expand::{Expansion, Purpose, expand, form_of};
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
    let Expansion { graph, roots, objects } = expand(&mut work, &positions, Purpose::Values)?;
    let (values, of_roots) = work.run(move |solver| {
        solver.budget().begin_counting("positions", "solved", None);
        // Followers come late, and taking them first keeps each search short.
        let nodes =
            (0..graph.count()).rev().map(|node| Ok((node, solver.value(&graph.position(node))?)));
        let values = nodes.collect::<Result<Vec<_>>>()?;
        Ok((values, roots.iter().map(|root| solver.value(root).map(Value)).collect::<Result<_>>()?))
    })?;
    for (node, value) in values {
        py.check_signals()?;
        objects.remember(node, Value(value))?;
    }
    Ok(of_roots)
}

fn convention(is_misere: bool) -> Convention {
    if is_misere { Convention::Misere } else { Convention::Normal }
}

#[pyfunction]
pub(crate) fn outcome(position: Bound<'_, PyAny>, is_misere: bool) -> PyResult<&'static str> {
    let mut work = Work::new(position.py())?;
    let root = expand(&mut work, &[position], Purpose::Play)?.roots.remove(0);
    work.run(move |solver| {
        solver.budget().begin_counting("positions", "solved", None);
        Ok(solver.outcome(&root, convention(is_misere))?.as_str())
    })
}

/// The place of a winning move among the player's options.
#[pyfunction]
pub(crate) fn winning_move(
    position: Bound<'_, PyAny>,
    is_left: bool,
    is_misere: bool,
) -> PyResult<Option<usize>> {
    let (mut work, player) = (Work::new(position.py())?, player(is_left));
    let root = expand(&mut work, &[position], Purpose::Play)?.roots.remove(0);
    work.run(move |solver| {
        solver.budget().begin_counting("positions", "solved", None);
        let found = solver.winning_move(&root, player, convention(is_misere))?;
        Ok(found.and_then(|found| root.options(player).position(|option| option == found)))
    })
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
    let Expansion { roots, objects, .. } = expand(&mut work, &positions, Purpose::Reports)?;
    let kept = (Played(roots.clone()), objects.listed_states(), objects.labels);
    let (text, json) = work.run_apart(move |solver| {
        let budget = solver.budget();
        let report = cgt_core::verify::followers(roots, budget)?;
        let shown = |format| written(|out| findings::write(&report, format, budget, out));
        Ok((shown(Format::Text)?, shown(Format::Json)?))
    })?;
    Ok((text, json, kept))
}

#[pyfunction]
pub(crate) fn explain(
    position: Bound<'_, PyAny>,
    in_full: bool,
    as_latex: bool,
) -> PyResult<String> {
    let mut work = Work::new(position.py())?;
    let root = expand(&mut work, &[position], Purpose::Reports)?.roots.remove(0);
    work.run_apart(move |solver| {
        let solver = std::mem::take(solver);
        written(|out| match as_latex {
            true => cgt_report::explain::write_latex(root, solver, in_full, out),
            false => cgt_report::explain::write(root, solver, Notation::Standard, in_full, out),
        })
    })
}

/// The steps to the canonical form, of a form or of any position.
#[pyfunction]
pub(crate) fn simplify(game: Bound<'_, PyAny>) -> PyResult<String> {
    let mut work = Work::new(game.py())?;
    let form = form_of(&mut work, game, Purpose::Reports)?;
    work.run(move |solver| {
        let (found, format) = (Simplification::of(&form, solver)?, steps::Format::Text);
        written(|out| steps::write(&found, format, format.notation(), solver.budget(), out))
    })
}

/// What these values show, of which the first has this index.
#[pyfunction]
pub(crate) fn observed_period(
    py: Python<'_>,
    values: Vec<Value>,
    first: u64,
) -> PyResult<(String, String)> {
    let answers = Vec::from_iter(games(values).into_iter().map(Answer::Value));
    run(py, move |solver| {
        shown_period(&Finding::of_answers('n', first, &answers, None, solver.budget())?)
    })
}

/// As text and as JSON.
pub(crate) fn shown_period(found: &Finding) -> Result<(String, String)> {
    let shown = |format| written(|out| Ok(found.write(format, Notation::Standard, out)?));
    Ok((shown(Format::Text)?, shown(Format::Json)?))
}
