//! Conditions on terms.

use std::ops::{BitAnd, BitOr, Not};

use super::{Term, Whole};

/// A condition on some names. A `not` is worked into the comparisons.
///
/// ```
/// use cgt_rules::terms::Term;
///
/// let (d, n) = (Term::Name(0), Term::Name(1));
/// let guard = !(d.clone().divides(n) & d.above(Term::ONE));
/// assert_eq!(guard.shown(&["d", "n"]).to_string(), "not d divides n or d <= 1");
/// assert!(guard.holds(&[4, 6]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Guard {
    /// The relation holds between the two terms.
    Compare(Term, Relation, Term),
    /// Each of these holds.
    All(Vec<Guard>),
    /// Some one of these holds.
    Any(Vec<Guard>),
}

/// How two terms compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Relation {
    /// `x = y`.
    Equal,
    /// `x != y`.
    Unequal,
    /// `x < y`.
    Below,
    /// `x <= y`.
    AtMost,
    /// `x >= y`.
    AtLeast,
    /// `x > y`.
    Above,
    /// x is positive, and y is a multiple of it.
    Divides,
    /// That is not so.
    DoesNotDivide,
}

impl Relation {
    #[inline]
    fn holds<N: Whole>(self, x: &N, y: &N) -> bool {
        match self {
            Self::Equal => x == y,
            Self::Unequal => x != y,
            Self::Below => x < y,
            Self::AtMost => x <= y,
            Self::AtLeast => x >= y,
            Self::Above => x > y,
            Self::Divides => x.is_positive() && y.is_multiple_of(x),
            Self::DoesNotDivide => !(x.is_positive() && y.is_multiple_of(x)),
        }
    }

    fn negated(self) -> Self {
        match self {
            Self::Equal => Self::Unequal,
            Self::Unequal => Self::Equal,
            Self::Below => Self::AtLeast,
            Self::AtLeast => Self::Below,
            Self::AtMost => Self::Above,
            Self::Above => Self::AtMost,
            Self::Divides => Self::DoesNotDivide,
            Self::DoesNotDivide => Self::Divides,
        }
    }
}

impl Term {
    /// `self = other`.
    pub fn equals(self, other: Self) -> Guard {
        Guard::Compare(self, Relation::Equal, other)
    }

    /// `self < other`.
    pub fn below(self, other: Self) -> Guard {
        Guard::Compare(self, Relation::Below, other)
    }

    /// `self <= other`.
    pub fn at_most(self, other: Self) -> Guard {
        Guard::Compare(self, Relation::AtMost, other)
    }

    /// `self >= other`.
    pub fn at_least(self, other: Self) -> Guard {
        Guard::Compare(self, Relation::AtLeast, other)
    }

    /// `self > other`.
    pub fn above(self, other: Self) -> Guard {
        Guard::Compare(self, Relation::Above, other)
    }

    /// `self divides other`.
    pub fn divides(self, other: Self) -> Guard {
        Guard::Compare(self, Relation::Divides, other)
    }
}

impl Guard {
    /// It always holds.
    pub const TRUE: Self = Self::All(Vec::new());

    /// It never holds.
    pub const FALSE: Self = Self::Any(Vec::new());

    /// Each of the guards holds.
    pub fn all(guards: impl IntoIterator<Item = Self>) -> Self {
        let flat = guards.into_iter().flat_map(|guard| match guard {
            Self::All(inner) => inner,
            other => vec![other],
        });
        <[Self; 1]>::try_from(flat.collect::<Vec<_>>()).map_or_else(Self::All, |[only]| only)
    }

    /// Some one of the guards holds.
    pub fn any(guards: impl IntoIterator<Item = Self>) -> Self {
        let flat = guards.into_iter().flat_map(|guard| match guard {
            Self::Any(inner) => inner,
            other => vec![other],
        });
        <[Self; 1]>::try_from(flat.collect::<Vec<_>>()).map_or_else(Self::Any, |[only]| only)
    }

    /// No term is negative.
    pub fn whole(terms: &[Term]) -> Self {
        Self::all(terms.iter().map(|term| term.clone().at_least(Term::ZERO)))
    }

    /// The two lists are equal, term by term.
    pub fn same(first: &[Term], second: &[Term]) -> Self {
        match first.len() == second.len() {
            true => Self::all(first.iter().zip(second).map(|(x, y)| x.clone().equals(y.clone()))),
            false => Self::FALSE,
        }
    }

    /// The guards that `and` joins in it, or itself alone.
    pub fn conjuncts(&self) -> &[Self] {
        if let Self::All(guards) = self { guards } else { std::slice::from_ref(self) }
    }

    /// Whether it holds at a point, by exact arithmetic.
    pub fn holds(&self, point: &[i128]) -> bool {
        match self {
            Self::Compare(x, relation, y) => match (x.worked::<i128>(point), y.worked(point)) {
                (Some(x), Some(y)) => relation.holds(&x, &y),
                _ => relation.holds(&x.exact(point), &y.exact(point)),
            },
            Self::All(guards) => guards.iter().all(|guard| guard.holds(point)),
            Self::Any(guards) => guards.iter().any(|guard| guard.holds(point)),
        }
    }

    /// The guard with each name replaced by the term at its place.
    #[must_use]
    pub fn at(&self, terms: &[Term]) -> Self {
        let each = |guards: &[Self]| guards.iter().map(|guard| guard.at(terms)).collect();
        match self {
            Self::Compare(x, relation, y) => Self::Compare(x.at(terms), *relation, y.at(terms)),
            Self::All(guards) => Self::All(each(guards)),
            Self::Any(guards) => Self::Any(each(guards)),
        }
    }

    /// Its comparisons, but for those within a term.
    pub fn comparisons(&self) -> Vec<&Self> {
        match self {
            Self::Compare(..) => vec![self],
            Self::All(guards) | Self::Any(guards) => {
                guards.iter().flat_map(Self::comparisons).collect()
            }
        }
    }

    /// Shows `visit` each term within it.
    pub fn visit(&self, visit: &mut dyn FnMut(&Term)) {
        match self {
            Self::Compare(x, _, y) => [x, y].into_iter().for_each(|term| term.visit(visit)),
            Self::All(guards) | Self::Any(guards) => guards.iter().for_each(|it| it.visit(visit)),
        }
    }

    /// Whether it has a name whose place is wanted.
    pub fn mentions(&self, wanted: impl Fn(usize) -> bool) -> bool {
        let mut found = false;
        self.visit(&mut |term| found |= matches!(*term, Term::Name(place) if wanted(place)));
        found
    }
}

impl Not for Guard {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Compare(x, relation, y) => Self::Compare(x, relation.negated(), y),
            Self::All(guards) => Self::Any(guards.into_iter().map(Self::not).collect()),
            Self::Any(guards) => Self::All(guards.into_iter().map(Self::not).collect()),
        }
    }
}

impl BitAnd for Guard {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::all([self, other])
    }
}

impl BitOr for Guard {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::any([self, other])
    }
}
