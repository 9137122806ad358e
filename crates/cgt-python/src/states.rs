//! What cannot be a state.

use ahash::AHashSet;
use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyFrozenSet, PyInt, PyIterator, PyString, PyTuple};

use crate::objects::Object;

/// Refuses a state that is an iterator, or holds one. Left's call would use it up, and Right's would
/// then see an empty position.
#[pyfunction]
pub(crate) fn check_state(state: &Object<'_>) -> PyResult<()> {
    let (mut waiting, mut records) = (Vec::new(), AHashSet::new());
    let mut next = Some(state.clone());
    while let Some(part) = next {
        if let Ok(tuple) = part.cast::<PyTuple>() {
            waiting.extend(tuple.iter().filter(|member| !is_plain(member)));
        } else if let Ok(set) = part.cast::<PyFrozenSet>() {
            waiting.extend(set.iter().filter(|member| !is_plain(member)));
        } else if part.is_instance_of::<PyIterator>() {
            return Err(PyTypeError::new_err(format!(
                "a `{}` object can be read only once, so it cannot be in a state or a parameter; \
                 wrap it in tuple(), or in ''.join() for text",
                part.get_type().name()?
            )));
        } else if !is_plain(&part)
            && let Some(fields) =
                part.get_type().getattr_opt(intern!(part.py(), "__dataclass_fields__"))?
            && records.insert(part.as_ptr())
        {
            for name in fields.try_iter()? {
                waiting.extend(part.getattr_opt(name?.cast_into::<PyString>()?)?);
            }
        }
        next = waiting.pop();
    }
    Ok(())
}

fn is_plain(object: &Object<'_>) -> bool {
    object.is_instance_of::<PyInt>() || object.is_instance_of::<PyString>()
}
