//! The Python objects that the numbers in a graph stand for. They never leave the calling thread.

use ahash::{AHashMap, AHashSet};
use cgt_core::picture::Picture;
use cgt_core::text::clipped;
use cgt_core::{ByPlayer, Cycle};
use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::error::raised;
use crate::picture::Drawing;
use crate::value::Value;
use crate::work::Work;

/// A message shows this much of a position.
const SHOWN_CHARACTERS: usize = 80;

pub(crate) type Object<'py> = Bound<'py, PyAny>;

/// A user's ruleset. Each numbers its own states, so equal states of two rulesets stay apart.
pub(crate) struct Source<'py> {
    object: Object<'py>,
    pub(crate) function: Object<'py>,
    pub(crate) players: ByPlayer<Object<'py>>,
    pub(crate) known: Bound<'py, PyDict>,
    pub(crate) nodes: Bound<'py, PyDict>,
}

/// The Python objects behind a graph.
#[derive(Default)]
pub(crate) struct Objects<'py> {
    pub(crate) sources: Vec<Source<'py>>,
    /// The number of each source, by its address. The source is kept alive, so that is not reused.
    places: AHashMap<usize, usize>,
    /// The source and the state of each node that is no form.
    pub(crate) states: Vec<Option<(usize, Object<'py>)>>,
    /// Each option's label, where labels are wanted.
    pub(crate) labels: Vec<Option<Object<'py>>>,
}

impl<'py> Objects<'py> {
    /// The state of each node that has one.
    pub(crate) fn listed_states(&self) -> Vec<Option<Object<'py>>> {
        self.states.iter().map(|it| it.as_ref().map(|(_, state)| state.clone())).collect()
    }

    /// Refuses a state that is no longer what it was when it was numbered.
    pub(crate) fn check_unchanged(&self, node: usize) -> PyResult<()> {
        let Some((source, state)) = &self.states[node] else { return Ok(()) };
        let found = self.sources[*source].nodes.get_item(state)?;
        if found.map(|number| number.extract()).transpose()? == Some(node) {
            return Ok(());
        }
        Err(PyTypeError::new_err(format!(
            "a state was changed in place, and is now {}; give a new object for each option, such \
             as a tuple or a frozen dataclass",
            self.shown(node)?
        )))
    }

    /// Hands a node's value to its ruleset, which decides how long to keep it.
    pub(crate) fn remember(&self, node: usize, value: Value) -> PyResult<()> {
        let Some((source, state)) = &self.states[node] else { return Ok(()) };
        self.sources[*source].known.set_item(state, value)
    }

    fn name(&self, node: usize) -> PyResult<String> {
        let Some((source, state)) = &self.states[node] else { return Ok(String::new()) };
        let name = self.sources[*source].object.call_method1(intern!(state.py(), "text"), (state,));
        name?.extract()
    }

    /// Each node's text, which is made to differ where two states print alike.
    pub(crate) fn names(&self, work: &Work<'_>) -> PyResult<Vec<String>> {
        let mut taken = AHashSet::new();
        let distinct = |node| {
            work.check()?;
            let mut name = self.name(node)?;
            while !taken.insert(name.clone()) {
                name = format!("{name} #{node}");
            }
            Ok(name)
        };
        (0..self.states.len()).map(distinct).collect()
    }

    /// A node's text, fit for a message.
    pub(crate) fn shown(&self, node: usize) -> PyResult<String> {
        Ok(clipped(&self.name(node)?, SHOWN_CHARACTERS).into_owned())
    }

    /// The error that shows a cycle, unless the naming of one of its positions raises another.
    pub(crate) fn cycle_error(&self, cycle: &Cycle) -> PyErr {
        let mut failure = None;
        let error = cycle.to_error(|node| {
            self.shown(node).map_err(|error| failure.get_or_insert(error)).unwrap_or_default()
        });
        failure.unwrap_or_else(|| raised(error))
    }

    /// A node's picture, unless it is a form.
    pub(crate) fn picture(&self, node: usize) -> PyResult<Option<Picture>> {
        let Some((source, state)) = &self.states[node] else { return Ok(None) };
        let drawing: Drawing =
            self.sources[*source].object.call_method1("drawing", (state,))?.extract()?;
        Ok(Some(drawing.0))
    }

    /// The number of a `Source` of the Python layer.
    pub(crate) fn source(&mut self, object: Object<'py>) -> PyResult<usize> {
        let address = object.as_ptr().addr();
        if !self.places.contains_key(&address) {
            let (left, right) = object.getattr("players")?.extract()?;
            self.places.insert(address, self.sources.len());
            self.sources.push(Source {
                function: object.getattr("function")?,
                players: ByPlayer { left, right },
                known: object.call_method0("known_values")?.cast_into()?,
                nodes: PyDict::new(object.py()),
                object,
            });
        }
        Ok(self.places[&address])
    }
}
