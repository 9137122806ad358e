//! Calling a user's function, and reading what it returns.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator, PyList, PyMapping, PyTuple};

use crate::sum::{is_iterable, is_text};
use crate::work::Work;

/// The base of `Game` and `Position`, which stand for themselves where they are options. Each has
/// the attribute `_terms`.
#[pyclass(frozen, subclass, module = "partizan._native")]
pub(crate) struct HasTerms;

#[pymethods]
impl HasTerms {
    #[new]
    #[pyo3(signature = (*args, **kwargs))]
    fn new(args: &Bound<'_, PyTuple>, kwargs: Option<&Bound<'_, PyDict>>) -> Self {
        // They are for the subclass's `__init__`.
        let _ = (args, kwargs);
        Self
    }
}

/// A move's label, if it has one, and its option.
pub(crate) type Move<'py> = (Option<Bound<'py, PyAny>>, Bound<'py, PyAny>);

/// Visits each move that `function(state, player)` gives. Whatever it raises is passed on.
pub(crate) fn for_each_move<'py>(
    function: &Bound<'py, PyAny>,
    state: &Bound<'py, PyAny>,
    player: &Bound<'py, PyAny>,
    mut visit: impl FnMut(Move<'py>) -> PyResult<()>,
) -> PyResult<()> {
    let found = function.call1((state, player))?;
    // Asking whether something is a `Mapping` is slow, so the usual answers come first.
    let is_plain = found.is_instance_of::<PyIterator>() || found.is_instance_of::<PyList>();
    if !is_plain && let Ok(labelled) = found.cast::<PyMapping>() {
        return labelled.items()?.iter().try_for_each(|item| {
            let (label, option) = item.extract()?;
            visit((Some(label), option))
        });
    }
    if !is_plain && (is_text(&found) || !is_iterable(&found)?) {
        return Err(PyTypeError::new_err(format!(
            "the ruleset returned {} for {}; yield the options, or return a list or a dict of \
             them, which is empty if there are none",
            found.repr()?,
            state.repr()?,
        )));
    }
    found.try_iter()?.try_for_each(|option| visit((None, option?)))
}

/// The moves of one position.
#[pyfunction]
pub(crate) fn moves<'py>(
    function: &Bound<'py, PyAny>,
    state: &Bound<'py, PyAny>,
    player: &Bound<'py, PyAny>,
) -> PyResult<Vec<Move<'py>>> {
    /// Watching memory takes a thread, which a short list is not worth.
    const UNWATCHED: usize = 10_000;
    let (work, mut moves) = (Work::new(function.py())?, Vec::new());
    for_each_move(function, state, player, |found| {
        moves.push(found);
        if moves.len() > UNWATCHED { work.check() } else { Ok(()) }
    })?;
    Ok(moves)
}
