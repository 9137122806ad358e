//! A form, its steps and its value.

use cgt_core::{Form, Game, Result, Solver};

use super::step::Step;
use super::working;

/// The steps from a form to its canonical form. The [module's page](super) has an example.
///
/// Braces are simplified from the inside out. A position or a sum is first written as its options,
/// and an option that is itself a position or a sum is replaced by its value.
#[derive(Clone, Debug)]
pub struct Simplification {
    form: Form,
    steps: Vec<Step>,
    value: Game,
}

impl Simplification {
    /// Works out the steps.
    ///
    /// # Errors
    /// If the working is past [`limits::WORKING`](cgt_core::limits::WORKING), or as for
    /// [`Solver::value`].
    pub fn of(form: &Form, solver: &mut Solver) -> Result<Self> {
        let steps = working::steps(form, solver)?;
        Ok(Self { form: form.clone(), steps, value: solver.value(form)? })
    }

    /// The form that it starts from.
    pub fn form(&self) -> &Form {
        &self.form
    }

    /// The steps. There are none if the form is canonical as it stands.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The form's value as the solver finds it, with no use of the steps.
    pub fn value(&self) -> &Game {
        &self.value
    }

    /// Whether the steps end at exactly the canonical form of [`value`](Self::value), as the theory
    /// says that they must.
    pub fn is_confirmed(&self) -> bool {
        self.steps.last().map_or(&self.form, Step::form).as_value() == Some(&self.value)
    }
}
