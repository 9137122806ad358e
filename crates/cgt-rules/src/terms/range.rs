//! Interval arithmetic, which rules out whole ranges of a name at once.
//!
//! The ends are floating-point, so that they can be infinite, and are always rounded outwards. A
//! range only ever rules points out: what is left is tested exactly.

use super::{Guard, Operator, Relation, Term};

/// Integers below this are exact in floating point, and so are their sums and products below it.
const EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

/// The integers from `low` to `high`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Range {
    pub(crate) low: f64,
    pub(crate) high: f64,
}

impl Range {
    const ALL: Self = Self { low: f64::NEG_INFINITY, high: f64::INFINITY };

    pub(crate) fn new(low: i128, high: i128) -> Self {
        Self::outwards(low as f64, high as f64)
    }

    pub(crate) fn from(low: f64) -> Self {
        Self { low, high: f64::INFINITY }
    }

    fn outwards(low: f64, high: f64) -> Self {
        Self {
            low: if low.abs() < EXACT { low } else { low.next_down() },
            high: if high.abs() < EXACT { high } else { high.next_up() },
        }
    }

    /// The least and the greatest result of joining an end of each. 0·∞ and ∞/∞ count as 0.
    fn corners(self, other: Self, join: fn(f64, f64) -> f64) -> (f64, f64) {
        let corners = [self.low, self.high].map(|x| [other.low, other.high].map(|y| join(x, y)));
        let each = corners.into_iter().flatten().map(|it| if it.is_nan() { 0.0 } else { it });
        each.fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), it| (low.min(it), high.max(it)))
    }

    fn or(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    fn divided(self, operator: Operator, divisor: Self) -> Self {
        let is_mod = operator == Operator::Mod;
        let by_nothing = if is_mod { self } else { Self::new(0, 0) };
        let positive = Self { low: divisor.low.max(1.0), ..divisor };
        let by_positive = if divisor.high < 1.0 || (self.low >= 0.0 && self.high < positive.low) {
            by_nothing
        } else if is_mod {
            Self::outwards(0.0, divisor.high - 1.0)
        } else {
            let (low, high) = self.corners(positive, |x, y| x / y);
            Self { low: low.next_down().floor(), high: high.next_up().floor() }
        };
        if divisor.low < 1.0 { by_positive.or(by_nothing) } else { by_positive }
    }
}

impl Term {
    fn range(&self, names: &[Range]) -> Range {
        let (operator, [x, y]) = match self {
            &Self::Name(place) => return names[place],
            &Self::Number(number) => return Range::new(number, number),
            Self::If(_) => return Range::ALL,
            Self::Apply(operator, operands) => (*operator, &**operands),
        };
        let (x, y) = (x.range(names), y.range(names));
        let (low, high) = match operator {
            Operator::Plus => (x.low + y.low, x.high + y.high),
            Operator::Minus => (x.low - y.high, x.high - y.low),
            Operator::Times => x.corners(y, |x, y| x * y),
            Operator::Div | Operator::Mod => return x.divided(operator, y),
        };
        Range::outwards(low, high)
    }
}

impl Guard {
    /// False only if it holds at no point within these ranges.
    pub(crate) fn may_hold(&self, names: &[Range]) -> bool {
        let (x, relation, y) = match self {
            Self::All(guards) => return guards.iter().all(|guard| guard.may_hold(names)),
            Self::Any(guards) => return guards.iter().any(|guard| guard.may_hold(names)),
            Self::Compare(x, relation, y) => (x.range(names), relation, y.range(names)),
        };
        match relation {
            Relation::Equal => x.low <= y.high && y.low <= x.high,
            Relation::Unequal => x.low < y.high || y.low < x.high,
            Relation::Below => x.low < y.high,
            Relation::AtMost => x.low <= y.high,
            Relation::AtLeast => x.high >= y.low,
            Relation::Above => x.high > y.low,
            Relation::Divides => {
                let may_be_zero = y.low <= 0.0 && y.high >= 0.0;
                x.high >= 1.0 && (may_be_zero || x.low <= y.high.max(-y.low))
            }
            Relation::DoesNotDivide => true,
        }
    }
}
