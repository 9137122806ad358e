//! Literal forms: game trees as they were written.

mod draw;
mod leaf;
mod list;
mod play;
mod show;
mod sum;
mod value;

use std::any::Any;
use std::hash::{Hash, Hasher};
use std::ops::{Add, Neg, Sub};
use std::sync::Arc;

use ahash::AHashSet;
use indexmap::IndexSet;

use self::leaf::{Compiled, Leaf, Named};
use self::sum::Sum;
use crate::budget::{Budget, unbudgeted};
use crate::error::Result;
use crate::game::Game;
use crate::intern::{Interned, Store};
use crate::picture::Draw;
use crate::player::{ByPlayer, Player};
use crate::position::Position;

static BRACES: Store<Options> = Store::new();

type Options = ByPlayer<Box<[Form]>>;

/// A game tree as written: braces, sums and negatives of values and of any ruleset's positions.
///
/// F1 and F2 are about literal options, so they are checked on forms and never on values. Two
/// forms are `==` only if they are written alike. A form is a [`Position`], and prints as an
/// expression that reads back with the same value.
///
/// ```
/// use cgt_core::{Form, Game, Player, Position};
///
/// let form = Form::from_options([Game::from(-2).into()], [Game::ZERO.into()]);
/// assert_eq!(form.value()?, Game::from(-1));
/// assert_eq!(form.options(Player::Left).count(), 1);
/// assert_eq!(Game::from(-1).options(Player::Left).count(), 0);
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Form(Repr);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Repr {
    /// The canonical form of a value.
    Value(Game),
    /// `side` is Right where the players' roles are swapped.
    Position {
        side: Player,
        leaf: SharedLeaf,
    },
    Braces {
        side: Player,
        options: Interned<Options>,
    },
    /// A sum is never negated as a whole.
    Sum(Arc<Sum>),
}

#[derive(Clone)]
struct SharedLeaf(Arc<dyn Leaf>);

impl Form {
    /// A position whose type is then hidden, with what a solver will need to search it.
    pub(crate) fn hiding<P: Position + Draw>(
        ruleset: Option<Arc<str>>,
        position: P,
        compiled: Compiled,
    ) -> Self {
        Self::leaf(Player::Left, Arc::new(Named { ruleset, position, compiled }))
    }

    /// The form `{left|right}`, with every option kept but for repeats.
    pub fn from_options(
        left: impl IntoIterator<Item = Self>,
        right: impl IntoIterator<Item = Self>,
    ) -> Self {
        unbudgeted(|budget| Self::try_from_options(left, right, budget))
    }

    /// The form `{left|right}`, within a budget.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn try_from_options(
        left: impl IntoIterator<Item = Self>,
        right: impl IntoIterator<Item = Self>,
        budget: &Budget,
    ) -> Result<Self> {
        let options: ByPlayer<IndexSet<Self, ahash::RandomState>> =
            ByPlayer { left: left.into_iter().collect(), right: right.into_iter().collect() };
        let options = options.map(Box::from_iter);
        Ok(match spelled_value(&options, budget)? {
            Some(value) => value.into(),
            None => Self::interned(options),
        })
    }

    /// The disjunctive sum, in which a player moves in any one term.
    pub fn sum(terms: impl IntoIterator<Item = Self>) -> Self {
        let mut flat = Vec::new();
        for term in terms {
            flat.extend(term.terms().cloned());
        }
        match flat.len() {
            0 | 1 => flat.pop().unwrap_or_else(|| Game::ZERO.into()),
            _ => Sum::new(flat.into()).into_form(),
        }
    }

    pub(crate) fn try_neg(&self, budget: &Budget) -> Result<Self> {
        let mut negative = self.clone();
        match &mut negative.0 {
            Repr::Value(value) => *value = value.try_neg(budget)?,
            Repr::Position { side, .. } | Repr::Braces { side, .. } => *side = side.opponent(),
            Repr::Sum(_) => {
                negative =
                    Self::sum(budget.collect(self.terms().map(|term| term.try_neg(budget)))?);
            }
        }
        Ok(negative)
    }

    /// Braces round just these options, even if some are repeated, or they spell a value.
    pub fn braces(options: ByPlayer<Vec<Self>>) -> Self {
        Self::interned(options.map(Vec::into_boxed_slice))
    }

    /// Whether it is braces, or their negative.
    pub fn is_braces(&self) -> bool {
        matches!(self.0, Repr::Braces { .. })
    }

    /// The value, if the form is its canonical form.
    pub fn as_value(&self) -> Option<&Game> {
        if let Repr::Value(value) = &self.0 { Some(value) } else { None }
    }

    /// The position, if the form is one position of this type, and is not negated.
    pub fn as_position<P: Position>(&self) -> Option<&P> {
        self.as_hidden().filter(|it| it.0 == Player::Left)?.1.downcast_ref()
    }

    /// If it is a ruleset's position: Right if that is negated, and what [`hiding`](Self::hiding) took.
    pub(crate) fn as_hidden(&self) -> Option<(Player, &dyn Any, Compiled)> {
        let Repr::Position { side, leaf } = &self.0 else { return None };
        let (position, compiled) = leaf.0.hidden();
        Some((*side, position, compiled))
    }

    /// The terms of a sum, or else the form itself.
    pub fn terms(&self) -> impl ExactSizeIterator<Item = &Self> {
        let sum = if let Repr::Sum(sum) = &self.0 { Some(&**sum) } else { None };
        (0..sum.map_or(1, Sum::len)).map(move |place| sum.map_or(self, |sum| sum.term(place)))
    }

    fn leaf(side: Player, leaf: Arc<dyn Leaf>) -> Self {
        Self(Repr::Position { side, leaf: SharedLeaf(leaf) })
    }

    fn interned(options: Options) -> Self {
        Self(Repr::Braces { side: Player::Left, options: BRACES.intern(options) })
    }
}

/// The value whose canonical form these braces spell out, so that `{|}` and `0` are one position.
fn spelled_value(options: &Options, budget: &Budget) -> Result<Option<Game>> {
    let values = ByPlayer::from_fn(|player| -> Option<AHashSet<Game>> {
        let values = options[player].iter().map(|option| match &option.0 {
            Repr::Value(value) => Some(value.clone()),
            _ => None,
        });
        values.collect()
    });
    let ByPlayer { left: Some(left), right: Some(right) } = values else { return Ok(None) };
    let value = Game::try_from_options(left.iter().cloned(), right.iter().cloned(), budget)?;
    let written = ByPlayer { left, right };
    let spelled = Player::BOTH.into_iter().all(|player| {
        let written = &written[player];
        value.options(player).all(|option| written.contains(&option))
            && value.options(player).count() == written.len()
    });
    Ok(spelled.then_some(value))
}

pub(crate) fn hold_store() -> impl Sized {
    BRACES.hold()
}

/// Frees every form that nothing refers to any more.
pub(crate) fn release_memory() {
    BRACES.sweep();
}

/// The canonical form of the value.
impl From<Game> for Form {
    fn from(value: Game) -> Self {
        Self(Repr::Value(value))
    }
}

impl Neg for Form {
    type Output = Self;

    fn neg(self) -> Self {
        unbudgeted(|budget| self.try_neg(budget))
    }
}

/// The disjunctive [sum](Form::sum).
///
/// ```
/// use cgt_core::{Form, Game};
///
/// let (star, switch) = (Form::from(Game::STAR), "{2|1|| 0,-1}".parse::<Form>()?);
/// assert_eq!((&star + &star - switch).to_string(), "* + * - {{2|1}|0,-1}");
/// # Ok::<(), cgt_core::Error>(())
/// ```
impl Add for &Form {
    type Output = Form;

    fn add(self, other: Self) -> Form {
        Form::sum([self.clone(), other.clone()])
    }
}

impl Sub for &Form {
    type Output = Form;

    fn sub(self, other: Self) -> Form {
        self + &-other
    }
}

impl Neg for &Form {
    type Output = Form;

    fn neg(self) -> Form {
        -self.clone()
    }
}

owned_operators!(Form, Add, add);
owned_operators!(Form, Sub, sub);

impl PartialEq for SharedLeaf {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.equals(&*other.0)
    }
}

impl Eq for SharedLeaf {}

impl Hash for SharedLeaf {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Leaf::hash(&*self.0, state);
    }
}
