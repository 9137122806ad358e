//! Positions of any type behind one, so that what is not hot is compiled once.

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::picture::{Draw, Picture};
use crate::player::Player;
use crate::ruleset::{Parse, Ruleset};
use crate::search::{Position, Solver};

type Positions<'a> = Box<dyn Iterator<Item = AnyPosition> + 'a>;

pub(super) type Read = fn(&str, &Budget) -> Result<AnyPosition>;

/// A position of any type. A ruleset that is listed through it compiles no verifier, no tables and
/// no search of its own, other than those that its position [delegates](Position::delegate) to.
///
/// [`Starts`](super::Starts) has an example.
#[derive(Clone)]
pub struct AnyPosition(Arc<dyn Erased>);

trait Erased: Any + fmt::Display + Send + Sync {
    fn options(&self, player: Player) -> Positions<'_>;
    fn components(&self) -> Option<Positions<'_>>;
    fn representative(&self) -> Option<AnyPosition>;
    fn negative_representative(&self) -> Option<AnyPosition>;
    fn closed_form(&self, budget: &Budget) -> Result<Option<Game>>;
    fn delegate(&self, solver: &mut Solver) -> Result<Option<Game>>;
    fn picture(&self) -> Result<Picture>;
    fn equals(&self, other: &dyn Any) -> bool;
    fn hash(&self, state: &mut dyn Hasher);
}

impl AnyPosition {
    /// As [`Ruleset::of`], with each `P` held as an `AnyPosition`.
    pub fn ruleset<P: Position + Draw + Parse>(name: &str) -> Ruleset {
        Self::ruleset_of(name, Self::read::<P>)
    }

    #[inline(never)]
    fn ruleset_of(name: &str, read: Read) -> Ruleset {
        Ruleset::from_parser(name, read)
    }

    pub(super) fn read<P: Position + Draw + Parse>(text: &str, budget: &Budget) -> Result<Self> {
        P::parse(text, budget).map(Self::new)
    }

    fn new(position: impl Position + Draw) -> Self {
        Self(Arc::new(position))
    }
}

impl<P: Position + Draw> Erased for P {
    fn options(&self, player: Player) -> Positions<'_> {
        Box::new(Position::options(self, player).map(AnyPosition::new))
    }

    fn components(&self) -> Option<Positions<'_>> {
        Some(Box::new(Position::components(self)?.map(AnyPosition::new)))
    }

    fn representative(&self) -> Option<AnyPosition> {
        Position::representative(self).map(AnyPosition::new)
    }

    fn negative_representative(&self) -> Option<AnyPosition> {
        Position::negative_representative(self).map(AnyPosition::new)
    }

    fn closed_form(&self, budget: &Budget) -> Result<Option<Game>> {
        Position::closed_form(self, budget)
    }

    fn delegate(&self, solver: &mut Solver) -> Result<Option<Game>> {
        Position::delegate(self, solver)
    }

    fn picture(&self) -> Result<Picture> {
        Draw::picture(self)
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn hash(&self, mut state: &mut dyn Hasher) {
        Hash::hash(self, &mut state);
    }
}

impl Position for AnyPosition {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.0.options(player)
    }

    fn components(&self) -> Option<impl Iterator<Item = Self>> {
        self.0.components()
    }

    fn representative(&self) -> Option<Self> {
        self.0.representative()
    }

    fn negative_representative(&self) -> Option<Self> {
        self.0.negative_representative()
    }

    fn closed_form(&self, budget: &Budget) -> Result<Option<Game>> {
        self.0.closed_form(budget)
    }

    fn delegate(&self, solver: &mut Solver) -> Result<Option<Game>> {
        self.0.delegate(solver)
    }
}

impl Draw for AnyPosition {
    fn picture(&self) -> Result<Picture> {
        self.0.picture()
    }
}

impl PartialEq for AnyPosition {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

impl Eq for AnyPosition {}

impl Hash for AnyPosition {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Erased::hash(&*self.0, state);
    }
}

impl fmt::Display for AnyPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for AnyPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "AnyPosition({self})")
    }
}
