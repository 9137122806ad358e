//! The moves of a form.

use std::iter;
use std::rc::Rc;

use super::{Form, Repr};
use crate::error::Result;
use crate::player::Player;
use crate::position::{Position, Visitor, unpaced};

type Forms<'a> = Box<dyn Iterator<Item = Form> + 'a>;

impl Position for Form {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        unpaced(self.boxed_options(player))
    }

    fn paced_options(&self, player: Player) -> impl Iterator<Item = Result<Option<Self>>> {
        self.boxed_options(player)
    }

    fn components(&self) -> Option<impl Iterator<Item = Self>> {
        let split = |term| {
            Self::leaf_components(term).unwrap_or_else(|| Box::new(iter::once(term.clone())))
        };
        match self.0 {
            Repr::Sum(_) => Some(Box::new(self.terms().flat_map(split)) as Forms<'_>),
            _ => self.leaf_components(),
        }
    }

    fn delegate<V: Visitor>(&self, visitor: V) -> Option<V::Output> {
        Some(visitor.visit_form(self))
    }
}

impl Form {
    fn boxed_options(&self, player: Player) -> Box<dyn Iterator<Item = Result<Option<Self>>> + '_> {
        let mover = |side: Player| side.pick(player, player.opponent());
        match &self.0 {
            Repr::Value(value) => Box::new(value.options(player).map(|it| Ok(Some(it.into())))),
            &Repr::Position { side, ref leaf } => {
                let steps = leaf.0.paced_options(mover(side));
                Box::new(steps.map(move |step| Ok(step?.map(|it| Self::leaf(side, it)))))
            }
            &Repr::Braces { side, ref options } => Box::new(
                options[mover(side)].iter().map(move |it| Ok(Some(side.signed(it.clone())))),
            ),
            Repr::Sum(sum) => {
                let sum = Rc::new(sum.with_room());
                Box::new(self.terms().enumerate().flat_map(move |(place, term)| {
                    let sum = Rc::clone(&sum);
                    term.boxed_options(player)
                        .map(move |step| Ok(step?.map(|it| sum.changed(place, it))))
                }))
            }
        }
    }

    fn leaf_components(&self) -> Option<Forms<'_>> {
        let &Repr::Position { side, ref leaf } = &self.0 else { return None };
        Some(Box::new(leaf.0.components()?.map(move |component| Self::leaf(side, component))))
    }
}
