//! Rulesets by name, rules files, and reading text.

use std::sync::Arc;

use cgt_core::expression::Warning;
use cgt_core::{Error, Result};
use cgt_report::lines::Lines;
use cgt_report::sequence::{Finding, Sweep, Variable};
use cgt_report::{Format, proof};
use cgt_rulesets::cgt_rules;
use pyo3::prelude::*;

use crate::error::{raised, written};
use crate::form::Written;
use crate::search::shown_period;
use crate::work::{Work, run};

/// A rules file that has been read.
#[pyclass(frozen, from_py_object, module = "partizan._native")]
#[derive(Clone)]
pub(crate) struct Rules(cgt_rules::Rules);

#[pymethods]
impl Rules {
    #[new]
    fn new(py: Python<'_>, text: String, stem: String) -> PyResult<Self> {
        run(py, move |solver| {
            let rules = cgt_rules::Rules::read(&text, &stem, solver.budget());
            rules.map(Self).map_err(|error| with_line(error, &text))
        })
    }

    #[getter]
    fn name(&self) -> &str {
        self.0.name()
    }

    /// Remarks on where the text that was read may not mean what its writer meant.
    fn remarks(&self, text: &str) -> Vec<String> {
        let remark = |it: &Warning| format!("line {}: {it}", line_at(it.span().start, text));
        self.0.warnings().iter().map(remark).collect()
    }
}

/// The text of a file, as the command reads it.
#[pyfunction]
pub(crate) fn decode(py: Python<'_>, name: &str, bytes: &[u8]) -> PyResult<String> {
    Lines::new(name, bytes).join(Work::new(py)?.budget()).map_err(raised)
}

fn line_at(place: usize, text: &str) -> usize {
    1 + text.bytes().take(place).filter(|&byte| byte == b'\n').count()
}

fn with_line(error: Error, text: &str) -> Error {
    let Some(span) = error.span() else { return error };
    Error::input(format_args!("line {}: {error}", line_at(span.start, text)))
}

/// The built-in rulesets, and the games of some rules files.
#[pyclass(frozen, module = "partizan._native")]
pub(crate) struct Catalogue(Arc<cgt_rulesets::Catalogue>);

#[pymethods]
impl Catalogue {
    #[new]
    fn new(files: Vec<Rules>) -> PyResult<Self> {
        let mut catalogue = cgt_rulesets::Catalogue::built_in();
        files.into_iter().try_for_each(|rules| catalogue.add_rules(rules.0)).map_err(raised)?;
        Ok(Self(Arc::new(catalogue)))
    }

    /// Each ruleset's name, rules, notation, example, and the names of its families.
    fn rulesets(&self) -> Vec<(&str, &str, &str, &str, Vec<&str>)> {
        let rulesets = self.0.rulesets().map(|it| {
            let families = it.domains().iter().map(|domain| domain.name()).collect();
            (it.name(), it.rules(), it.notation(), it.example(), families)
        });
        rulesets.collect()
    }

    /// An expression, and remarks on where it may not mean what its writer meant.
    fn form(&self, py: Python<'_>, text: String) -> PyResult<(Written, Vec<String>)> {
        let catalogue = Arc::clone(&self.0);
        run(py, move |solver| {
            let expression = catalogue.parse(&text, solver.budget())?;
            let warnings = expression.warnings().iter().map(ToString::to_string).collect();
            Ok((Written(expression.form(solver)?), warnings))
        })
    }

    /// Reads what stands between the parentheses of `ruleset(…)`.
    fn position(&self, py: Python<'_>, ruleset: String, text: String) -> PyResult<Written> {
        let catalogue = Arc::clone(&self.0);
        run(py, move |solver| {
            catalogue.find(&ruleset)?.parse(&ruleset, &text, solver.budget()).map(Written)
        })
    }

    fn family(
        &self,
        py: Python<'_>,
        name: String,
        family: Option<String>,
        size: usize,
    ) -> PyResult<Vec<Written>> {
        let catalogue = Arc::clone(&self.0);
        run(py, move |solver| {
            let (ruleset, budget) = (catalogue.find(&name)?, solver.budget());
            let domain = catalogue.domain(&name, family.as_deref())?;
            let mut forms = Vec::new();
            domain.table(size, budget)?.for_each_row(|text, _| -> Result<()> {
                forms.push(Written(ruleset.parse(ruleset.name_for(domain), text, budget)?));
                Ok(())
            })?;
            Ok(forms)
        })
    }

    /// The period of an expression with one variable, as text and as JSON.
    fn period(
        &self,
        py: Python<'_>,
        text: String,
        ends: Option<(u64, u64)>,
    ) -> PyResult<(String, String)> {
        let catalogue = Arc::clone(&self.0);
        Work::new(py)?.run_apart(move |solver| {
            let mut sweep = Sweep::endless(&text, catalogue.as_slice())?;
            if let Some((first, last)) = ends {
                sweep = Sweep::new(
                    &text,
                    vec![Variable::new(sweep.variables()[0].letter(), first..=last)?],
                )?;
            }
            shown_period(&Finding::of(&sweep, &catalogue, solver)?)
        })
    }

    /// The proof as text, as JSON and as LaTeX.
    fn prove(&self, py: Python<'_>, name: String) -> PyResult<(String, String, String)> {
        let catalogue = Arc::clone(&self.0);
        Work::new(py)?.run_apart(move |solver| {
            let found = catalogue.prove(&name, solver.budget())?;
            let shown = |format| written(|out| proof::write(&found, format, solver.budget(), out));
            let latex = written(|out| proof::write_latex(&found, solver.budget(), out))?;
            Ok((shown(Format::Text)?, shown(Format::Json)?, latex))
        })
    }
}
