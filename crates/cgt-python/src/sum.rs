//! An option that falls into parts. It is native because a search makes millions.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString, PyTuple};
use pyo3::{PyTraverseError, PyVisit};

/// An option that falls into independent parts, in any one of which a player may move.
///
/// `parts` is an iterable of options. `Sum([])` is the game with no moves.
#[pyclass(frozen, module = "partizan")]
pub(crate) struct Sum {
    /// The parts, with those of any inner sum in its place.
    #[pyo3(get)]
    pub(crate) parts: Py<PyTuple>,
}

#[pymethods]
impl Sum {
    #[new]
    #[pyo3(signature = (parts, *others))]
    fn new(parts: &Bound<'_, PyAny>, others: &Bound<'_, PyTuple>) -> PyResult<Self> {
        let no_list = || PyTypeError::new_err("Sum takes one list of parts, as in Sum([a, b])");
        if is_text(parts) || !others.is_empty() {
            return Err(no_list());
        }
        let (py, mut flat) = (parts.py(), Vec::new());
        let named =
            |error: PyErr| if error.is_instance_of::<PyTypeError>(py) { no_list() } else { error };
        for part in parts.try_iter().map_err(named)? {
            py.check_signals()?;
            let part = part?;
            match part.cast::<Self>() {
                Ok(inner) => flat.extend(inner.get().parts.bind(py)),
                Err(_) => flat.push(part),
            }
        }
        Ok(Self { parts: PyTuple::new(py, flat)?.unbind() })
    }

    fn __eq__(&self, py: Python<'_>, other: &Self) -> PyResult<bool> {
        self.parts.bind(py).eq(&other.parts)
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.parts.bind(py).hash()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("Sum({})", self.parts.bind(py).to_list().repr()?))
    }

    fn __getnewargs__(&self, py: Python<'_>) -> (Py<PyTuple>,) {
        (self.parts.clone_ref(py),)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.parts)
    }
}

/// Text can be iterated, but whoever gives it for a list has forgotten the brackets.
pub(crate) fn is_text(object: &Bound<'_, PyAny>) -> bool {
    object.is_instance_of::<PyString>() || object.is_instance_of::<PyBytes>()
}
