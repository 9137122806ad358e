//! Calling a user's function, and reading what it returns.

use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::iterator::PySendResult;
use pyo3::types::{PyDict, PyIterator, PyList, PyMapping, PyTuple};

use crate::sum::is_text;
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
    if let Ok(options) = found.cast::<PyIterator>() {
        return for_each_yielded(function, options, visit);
    }
    // Asking whether something is a `Mapping` is slow, so the usual answer comes first.
    let is_plain = found.is_instance_of::<PyList>();
    if !is_plain && let Ok(labelled) = found.cast::<PyMapping>() {
        return labelled.items()?.iter().try_for_each(|item| {
            let (label, option): (Bound<'py, PyAny>, _) = item.extract()?;
            if label.get_type().is(player.get_type()) && !label.is(player) {
                return Err(PyTypeError::new_err(
                    "a dict's keys are labels of one player's moves, and not the players; \
                     return only the options of `player`",
                ));
            }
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

fn is_iterable(object: &Bound<'_, PyAny>) -> PyResult<bool> {
    object.hasattr(intern!(object.py(), "__iter__"))
}

fn for_each_yielded<'py>(
    function: &Bound<'py, PyAny>,
    options: &Bound<'py, PyIterator>,
    mut visit: impl FnMut(Move<'py>) -> PyResult<()>,
) -> PyResult<()> {
    let py = options.py();
    // A generator that has ended has no frame.
    let is_spent = options.getattr_opt(intern!(py, "gi_frame"))?.is_some_and(|it| it.is_none());
    if is_spent || function.hasattr(intern!(py, "cache_info"))? {
        return Err(PyTypeError::new_err(
            "the options come from an iterator that is kept, as by functools.cache, but can be read \
             only once; return a list, or use ruleset(cache=True)",
        ));
    }
    loop {
        match options.send(&py.None().into_bound(py))? {
            PySendResult::Next(option) => visit((None, option))?,
            PySendResult::Return(lost) if lost.is_truthy()? => {
                return Err(PyTypeError::new_err(format!(
                    "the ruleset yields its options, so what it returns would be lost: {}; \
                     yield that too",
                    lost.repr()?
                )));
            }
            PySendResult::Return(_) => return Ok(()),
        }
    }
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
