//! Searches for the positions in a [`Form`], compiled while their type is still known.

use std::any::Any;
use std::sync::Arc;

use super::outcome::{Gather, gather_hidden};
use super::value::Solver;
use crate::error::Result;
use crate::game::Game;
use crate::picture::Draw;
use crate::position::{Form, Position};

/// Each solver's search, for one type of position.
pub(super) struct Searches {
    pub(super) value: fn(&mut Solver, &dyn Any) -> Result<Game>,
    pub(super) gather: fn(Gather<'_, '_>, &dyn Any) -> Result<()>,
}

impl Searches {
    fn of<P: Position>() -> &'static Self {
        &const {
            Self {
                value: |solver, position| solver.value(revealed::<P>(position)),
                gather: gather_hidden::<P>,
            }
        }
    }
}

pub(super) fn revealed<T: Any>(hidden: &dyn Any) -> &T {
    hidden.downcast_ref().expect("a form keeps each position with the searches for its type")
}

impl Form {
    /// A position of a ruleset. It prints as `ruleset(position)`.
    pub fn position<P: Position + Draw>(ruleset: impl Into<Arc<str>>, position: P) -> Self {
        Self::hiding(Some(ruleset.into()), position, Searches::of::<P>())
    }

    /// A position that prints as it does alone, and so need not read back as an expression.
    pub fn unnamed<P: Position + Draw>(position: P) -> Self {
        Self::hiding(None, position, Searches::of::<P>())
    }
}
