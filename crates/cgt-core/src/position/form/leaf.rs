//! A position of any ruleset, behind one type.

use std::any::Any;
use std::fmt;
use std::hash::Hasher;
use std::sync::Arc;

use crate::budget::Budget;
use crate::error::Result;
use crate::picture::{Draw, Gesture, Picture};
use crate::player::Player;
use crate::position::Position;

pub(super) type Leaves<'a> = Box<dyn Iterator<Item = Arc<dyn Leaf>> + 'a>;
pub(super) type PacedLeaves<'a> = Box<dyn Iterator<Item = Result<Option<Arc<dyn Leaf>>>> + 'a>;

/// What was compiled for a type of position before the type was hidden. Only solvers look inside.
pub(crate) type Compiled = &'static (dyn Any + Send + Sync);

/// The part of [`Position`] and [`Draw`] that a form needs, fit for a trait object.
pub(super) trait Leaf: Any + fmt::Display + Send + Sync {
    fn paced_options(&self, player: Player) -> PacedLeaves<'_>;
    fn components(&self) -> Option<Leaves<'_>>;
    fn hidden(&self) -> (&dyn Any, Compiled);
    /// The earlier positions come latest first, and count for as long as they are of this type.
    fn picture(&self, earlier: &[&dyn Leaf]) -> Result<Picture>;
    fn gestures(&self, player: Player, budget: &Budget) -> Result<Vec<Gesture>>;
    fn equals(&self, other: &dyn Leaf) -> bool;
    fn hash(&self, state: &mut dyn Hasher);
}

pub(super) struct Named<P> {
    pub(super) ruleset: Option<Arc<str>>,
    pub(super) position: P,
    pub(super) compiled: Compiled,
}

impl<P: Position + Draw> Named<P> {
    fn leaf(&self, position: P) -> Arc<dyn Leaf> {
        Arc::new(Self { ruleset: self.ruleset.clone(), position, compiled: self.compiled })
    }
}

impl<P: Position + Draw> Leaf for Named<P> {
    fn paced_options(&self, player: Player) -> PacedLeaves<'_> {
        Box::new(self.position.paced_options(player).map(|step| Ok(step?.map(|it| self.leaf(it)))))
    }

    fn components(&self) -> Option<Leaves<'_>> {
        Some(Box::new(self.position.components()?.map(|component| self.leaf(component))))
    }

    fn hidden(&self) -> (&dyn Any, Compiled) {
        (&self.position, self.compiled)
    }

    fn picture(&self, earlier: &[&dyn Leaf]) -> Result<Picture> {
        let mut earlier =
            Vec::from_iter(earlier.iter().map_while(|it| it.hidden().0.downcast_ref::<P>()));
        earlier.reverse();
        self.position.picture_after(&earlier)
    }

    fn gestures(&self, player: Player, budget: &Budget) -> Result<Vec<Gesture>> {
        let options = budget.collect(self.position.options_within(player, budget))?;
        Ok(self.position.gestures(player, &options))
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
        match &self.ruleset {
            Some(ruleset) => write!(f, "{ruleset}({})", self.position),
            None => self.position.fmt(f),
        }
    }
}
