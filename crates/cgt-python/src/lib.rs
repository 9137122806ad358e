//! The native half of the Python package `partizan`, which is private to that package.
//!
//! Python code runs only on the thread that called us, and under no lock of ours. A game that is
//! written in Python is first expanded into a `MoveGraph`, which holds no Python object.
//! The libraries then work on that, with the GIL released.

#![cfg(feature = "extension")]

mod catalogue;
mod error;
mod expand;
#[cfg(unix)]
mod fork;
mod form;
mod limits;
mod moves;
mod objects;
mod pairs;
mod picture;
mod search;
mod states;
mod stored;
mod sum;
mod theory;
mod value;
mod work;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        catalogue::{Catalogue, Rules, decode},
        error::Undecided,
        form::Written,
        limits::Limits,
        moves::{HasTerms, moves},
        pairs::{Played, pairs},
        picture::Drawing,
        search::{
            explain, observed_period, outcome, ranked, simplify, values, verify, winning_move,
        },
        states::check_state,
        stored::{from_rows, to_rows},
        sum::Sum,
        theory::Theory,
        value::Value,
    };

    #[pymodule_export]
    const MOST_OBSERVED: usize = cgt_report::sequence::Finding::MOST_OBSERVED;

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        // Later, a fork could leave it half made.
        std::sync::LazyLock::force(&crate::work::MACHINE);
        #[cfg(unix)]
        crate::fork::guard_forks()?;
        module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
        module.add("LIMITS", crate::limits::variable(module.py())?)
    }

    /// The text with every control escaped.
    #[pyfunction]
    fn printable(text: &str) -> String {
        cgt_core::text::printable(text).into_owned()
    }

    /// Runs the `cgt` command, to its exit status.
    #[pyfunction]
    fn command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| cgt_cli::run(arguments.into_iter()))
    }
}
