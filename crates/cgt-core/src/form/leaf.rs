//! A position of any ruleset, behind one type.

use std::any::Any;
use std::fmt;
use std::hash::Hasher;
use std::sync::Arc;

use crate::error::Result;
use crate::game::Game;
use crate::picture::{Draw, Picture};
use crate::player::Player;
use crate::search::{Position, Solver};

pub(super) type Leaves<'a> = Box<dyn Iterator<Item = Arc<dyn Leaf>> + 'a>;
pub(super) type PacedLeaves<'a> = Box<dyn Iterator<Item = Option<Arc<dyn Leaf>>> + 'a>;

/// The part of [`Position`] and [`Draw`] that a form needs, fit for a trait object.
pub(super) trait Leaf: Any + fmt::Display + Send + Sync {
    fn paced_options(&self, player: Player) -> PacedLeaves<'_>;
    fn components(&self) -> Option<Leaves<'_>>;
    fn value(&self, solver: &mut Solver) -> Result<Game>;
    fn picture(&self) -> Result<Picture>;
    fn equals(&self, other: &dyn Leaf) -> bool;
    fn hash(&self, state: &mut dyn Hasher);
}

pub(super) struct Named<P> {
    pub(super) ruleset: Arc<str>,
    pub(super) position: P,
}

impl<P: Position + Draw> Named<P> {
    fn leaf(&self, position: P) -> Arc<dyn Leaf> {
        Arc::new(Self { ruleset: Arc::clone(&self.ruleset), position })
    }
}

impl<P: Position + Draw> Leaf for Named<P> {
    fn paced_options(&self, player: Player) -> PacedLeaves<'_> {
        Box::new(self.position.paced_options(player).map(|step| Some(self.leaf(step?))))
    }

    fn components(&self) -> Option<Leaves<'_>> {
        Some(Box::new(self.position.components()?.map(|component| self.leaf(component))))
    }

    fn value(&self, solver: &mut Solver) -> Result<Game> {
        solver.value(&self.position)
    }

    fn picture(&self) -> Result<Picture> {
        self.position.picture()
    }

    fn equals(&self, other: &dyn Leaf) -> bool {
        let other = (other as &dyn Any).downcast_ref::<Self>();
        other.is_some_and(|other| self.position == other.position && self.ruleset == other.ruleset)
    }

    fn hash(&self, mut state: &mut dyn Hasher) {
        self.position.hash(&mut state);
    }
}

impl<P: fmt::Display> fmt::Display for Named<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({})", self.ruleset, self.position)
    }
}
