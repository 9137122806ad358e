//! One line of the working.

use cgt_core::{Form, Game, Player};

/// One change to a form that keeps its value. The [module's page](super) has an example.
#[derive(Clone, Debug)]
pub struct Step {
    pub(super) reason: Reason,
    pub(super) within: Option<Form>,
    pub(super) form: Form,
}

impl Step {
    /// What was changed, and why that keeps the value.
    pub fn reason(&self) -> &Reason {
        &self.reason
    }

    /// The inner form that was changed, as it stood before. There is none if it was the whole form.
    pub fn within(&self) -> Option<&Form> {
        self.within.as_ref()
    }

    /// The whole form after the change.
    pub fn form(&self) -> &Form {
        &self.form
    }
}

/// What a [`Step`] does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// A position, a sum or a negative is written as its options.
    Expanded,
    /// Options that are positions or sums are replaced by their values, each listed once.
    #[non_exhaustive]
    Evaluated {
        /// Each such option, and its value.
        values: Vec<(Form, Game)>,
    },
    /// An option is removed.
    #[non_exhaustive]
    Dominated {
        /// Whose it is.
        player: Player,
        /// The option.
        option: Game,
        /// Another of theirs that is at least as good for them.
        by: Game,
    },
    /// An option is bypassed.
    #[non_exhaustive]
    Reversible {
        /// Whose it is.
        player: Player,
        /// The option.
        option: Game,
        /// The opponent's reply, which is at least as good for the opponent as the form was.
        through: Game,
        /// The player's options from that reply, which take the option's place.
        replacements: Vec<Game>,
    },
    /// No option is dominated or reversible, so the form is written as a value.
    #[non_exhaustive]
    Canonical {
        /// That value.
        value: Game,
    },
}
