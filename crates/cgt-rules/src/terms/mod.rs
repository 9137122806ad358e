//! Arithmetic on whole numbers, as rules files write it.
//!
//! A name is a number: its place in a *point*, which lists the value of each. Every term has a value
//! at every point. What a file says about division by 0 or less is spelled out in its guards.

mod guard;
mod linear;
pub(crate) mod range;
mod show;

use std::ops::{Add, Mul, Sub};
use std::sync::Arc;

use cgt_core::BigInt;
use num_integer::Integer;
use num_traits::{CheckedAdd, CheckedMul, CheckedSub, Signed};

pub use self::guard::{Guard, Relation};
pub use self::linear::Linear;

/// An integer that depends on some names.
///
/// ```
/// use cgt_rules::terms::Term;
///
/// let term = (Term::Name(0) - Term::Number(7)).quotient(Term::Name(1));
/// assert_eq!(term.shown(&["n", "d"]).to_string(), "(n - 7) div d");
/// assert_eq!(term.value(&[4, 2]), Some(-2));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Term {
    /// The name at this place.
    Name(usize),
    /// A constant.
    Number(i128),
    /// An operator and its two operands.
    Apply(Operator, Arc<[Term; 2]>),
    /// The first term where the guard holds, and the second elsewhere.
    If(Arc<(Guard, [Term; 2])>),
}

/// What joins two terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Operator {
    /// `x + y`.
    Plus,
    /// `x - y`.
    Minus,
    /// `x * y`.
    Times,
    /// `x div y`, rounded down. It is 0 unless y is positive.
    Div,
    /// `x mod y`, which is x − y (x div y).
    Mod,
}

/// Terms are worked in 128 bits, and again without a bound if those overflow.
trait Whole: Integer + Signed + CheckedAdd + CheckedSub + CheckedMul + From<i128> {}

impl Whole for i128 {}
impl Whole for BigInt {}

impl Term {
    /// The constant 0.
    pub const ZERO: Self = Self::Number(0);

    /// The constant 1.
    pub const ONE: Self = Self::Number(1);

    /// The names at these places.
    pub fn names(places: std::ops::Range<usize>) -> Vec<Self> {
        places.map(Self::Name).collect()
    }

    /// `self div divisor`.
    #[must_use]
    pub fn quotient(self, divisor: Self) -> Self {
        Self::Apply(Operator::Div, Arc::new([self, divisor]))
    }

    /// `self mod divisor`.
    #[must_use]
    pub fn remainder(self, divisor: Self) -> Self {
        Self::Apply(Operator::Mod, Arc::new([self, divisor]))
    }

    /// This term where the guard holds, and the other elsewhere.
    #[must_use]
    pub fn if_else(self, guard: Guard, other: Self) -> Self {
        Self::If(Arc::new((guard, [self, other])))
    }

    /// The exact value at a point, if it fits.
    #[inline]
    pub fn value(&self, point: &[i128]) -> Option<i128> {
        self.worked(point).or_else(|| self.exact(point).try_into().ok())
    }

    /// The value at a point, however large.
    #[cold]
    #[expect(clippy::missing_panics_doc, reason = "big integers never overflow")]
    pub fn exact(&self, point: &[i128]) -> BigInt {
        self.worked(point).expect("big integers never overflow")
    }

    #[inline]
    fn worked<N: Whole>(&self, point: &[i128]) -> Option<N> {
        match *self {
            Self::Name(place) => Some(point[place].into()),
            Self::Number(number) => Some(number.into()),
            _ => self.worked_from_parts(point),
        }
    }

    fn worked_from_parts<N: Whole>(&self, point: &[i128]) -> Option<N> {
        match self {
            Self::Apply(operator, operands) => {
                operator.applied(operands[0].worked(point)?, operands[1].worked(point)?)
            }
            Self::If(choice) => choice.1[usize::from(!choice.0.holds(point))].worked(point),
            Self::Name(_) | Self::Number(_) => self.worked(point),
        }
    }

    /// The term with each name replaced by the term at its place.
    #[must_use]
    pub fn at(&self, terms: &[Self]) -> Self {
        let both = |pair: &[Self; 2]| pair.each_ref().map(|term| term.at(terms));
        match self {
            &Self::Name(place) => terms[place].clone(),
            Self::Number(_) => self.clone(),
            Self::Apply(operator, operands) => Self::Apply(*operator, Arc::new(both(operands))),
            Self::If(choice) => Self::If(Arc::new((choice.0.at(terms), both(&choice.1)))),
        }
    }

    /// Shows `visit` this term and each within it.
    pub fn visit(&self, visit: &mut dyn FnMut(&Self)) {
        visit(self);
        match self {
            Self::Name(_) | Self::Number(_) => {}
            Self::Apply(_, operands) => operands.iter().for_each(|term| term.visit(visit)),
            Self::If(choice) => {
                choice.0.visit(visit);
                choice.1.iter().for_each(|term| term.visit(visit));
            }
        }
    }

    /// Whether it has a name whose place is wanted.
    pub fn mentions(&self, wanted: impl Fn(usize) -> bool) -> bool {
        let mut found = false;
        self.visit(&mut |term| found |= matches!(*term, Self::Name(place) if wanted(place)));
        found
    }
}

impl Operator {
    #[inline]
    fn applied<N: Whole>(self, x: N, y: N) -> Option<N> {
        match self {
            Self::Plus => x.checked_add(&y),
            Self::Minus => x.checked_sub(&y),
            Self::Times => x.checked_mul(&y),
            Self::Div => Some(if y.is_positive() { x.div_floor(&y) } else { N::zero() }),
            Self::Mod => Some(if y.is_positive() { x.mod_floor(&y) } else { x }),
        }
    }
}

impl Add for Term {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::Apply(Operator::Plus, Arc::new([self, other]))
    }
}

impl Sub for Term {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::Apply(Operator::Minus, Arc::new([self, other]))
    }
}

impl Mul for Term {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::Apply(Operator::Times, Arc::new([self, other]))
    }
}

/// The sum is a balanced tree, so that a long one is not deep.
impl std::iter::Sum for Term {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        fn of(terms: &[Term]) -> Term {
            match terms {
                [] => Term::ZERO,
                [term] => term.clone(),
                _ => of(&terms[..terms.len() / 2]) + of(&terms[terms.len() / 2..]),
            }
        }
        of(&terms.collect::<Vec<_>>())
    }
}
