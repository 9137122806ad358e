//! From a form as it was written to its canonical form, one step at a time.
//!
//! Left's option is *dominated* if another of hers is at least as large, and can be removed. It is
//! *reversible* if Right has a reply to it that is at most the whole game, and can then be replaced
//! by her options from that reply. Right's are the mirror image. A form with neither is canonical.
//!
//! ```
//! use cgt_core::simplify::{Reason, Simplification};
//! use cgt_core::{Form, Game, Solver};
//!
//! let simplification = Simplification::of(&"{^,*|0}".parse::<Form>()?, &mut Solver::default())?;
//! let steps = simplification.steps();
//! assert!(matches!(steps[0].reason(), Reason::Reversible { option, .. } if *option == Game::UP));
//! assert_eq!(steps[0].form().to_string(), "{0,*|0}");
//! assert_eq!(steps[1].form().to_string(), "^*");
//! assert!(simplification.is_confirmed());
//! # Ok::<(), cgt_core::Error>(())
//! ```

mod order;
mod step;
mod working;

pub use step::{Reason, Step};

use crate::error::Result;
use crate::form::Form;
use crate::game::Game;
use crate::search::Solver;

/// The steps from a form to its canonical form. The [module's page](self) has an example.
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
    /// If the working is past [`limits::WORKING`](crate::limits::WORKING), or as for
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
