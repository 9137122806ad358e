//! Terms and guards with like terms collected, so that equal ones mostly look alike.

use std::collections::BTreeMap;
use std::sync::Arc;

use num_integer::Integer;

use super::{Guard, Operator, Relation, Term};

/// A constant, plus a multiple of each of some terms that are no sums. Every method gives `None` if
/// a coefficient would overflow.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Linear {
    /// No multiple is 0.
    pub multiples: BTreeMap<Term, i128>,
    /// The constant.
    pub constant: i128,
}

impl Linear {
    fn of(term: Term) -> Self {
        Self { multiples: BTreeMap::from([(term, 1)]), constant: 0 }
    }

    fn as_constant(&self) -> Option<i128> {
        self.multiples.is_empty().then_some(self.constant)
    }

    /// `self + factor * other`. No result is `i128::MIN`, so each can be negated.
    fn plus(mut self, factor: i128, other: Self) -> Option<Self> {
        let added = |own: i128, more: i128| {
            own.checked_add(more.checked_mul(factor)?).filter(|&sum| sum != i128::MIN)
        };
        for (term, multiple) in other.multiples {
            let sum = added(self.multiples.remove(&term).unwrap_or(0), multiple)?;
            self.multiples.extend((sum != 0).then_some((term, sum)));
        }
        Some(Self { constant: added(self.constant, other.constant)?, ..self })
    }

    /// `self mod divisor`, without the multiples that the divisor divides.
    fn modulo(mut self, divisor: i128) -> Self {
        self.multiples.retain(|_, multiple| *multiple % divisor != 0);
        if self.multiples.is_empty() {
            return Self { constant: self.constant.rem_euclid(divisor), ..self };
        }
        self.constant %= divisor;
        Self::of(self.to_term().remainder(Term::Number(divisor)))
    }

    /// The multiple of a name and what is left, unless the name is within some other term too.
    pub fn split(mut self, name: usize) -> Option<(i128, Term)> {
        let slope = self.multiples.remove(&Term::Name(name)).unwrap_or(0);
        let rest = self.to_term();
        (!rest.mentions(|place| place == name)).then_some((slope, rest))
    }

    /// The terms whose multiples have this sign, each made positive.
    fn side(&self, sign: i128) -> impl Iterator<Item = Term> {
        let chosen = self.multiples.iter().filter(move |(_, multiple)| multiple.signum() == sign);
        chosen.map(|(term, multiple)| match multiple.abs() {
            1 => term.clone(),
            size => Term::Number(size) * term.clone(),
        })
    }

    fn to_term(&self) -> Term {
        let (first, constant) = match self.side(1).reduce(|sum, term| sum + term) {
            Some(added) => (added, self.constant),
            None if self.constant < 0 && !self.multiples.is_empty() => (Term::ZERO, self.constant),
            None => (Term::Number(self.constant), 0),
        };
        shifted(self.side(-1).fold(first, |rest, term| rest - term), constant)
    }

    /// The comparison of this with 0, written with no minus signs. It is `=`, `!=` or `>=`.
    fn compared(mut self, relation: Relation) -> Guard {
        let divisor = self.multiples.values().fold(0, |all, multiple| multiple.gcd(&all));
        let is_order = relation == Relation::AtLeast;
        if divisor == 0 || (!is_order && self.constant % divisor != 0) {
            return constant(&Guard::Compare(Term::Number(self.constant), relation, Term::ZERO));
        }
        let is_turned = !is_order && self.multiples.values().next().is_some_and(|&first| first < 0);
        let divisor = if is_turned { -divisor } else { divisor };
        self.multiples.values_mut().for_each(|multiple| *multiple /= divisor);
        let added = Integer::div_floor(&self.constant, &divisor);
        let [high, low] = [1, -1].map(|sign| self.side(sign).reduce(|sum, term| sum + term));
        match (high, low) {
            (Some(high), None) if is_order && added < 0 => high.above(Term::Number(-added - 1)),
            (Some(high), None) => residue(&high, relation, -added).unwrap_or(Guard::Compare(
                high,
                relation,
                Term::Number(-added),
            )),
            (None, low) => low.unwrap_or(Term::ZERO).at_most(Term::Number(added)),
            (Some(high), Some(low)) if !is_order && added < 0 => {
                Guard::Compare(high, relation, shifted(low, -added))
            }
            (Some(high), Some(low)) if !is_order => {
                Guard::Compare(shifted(high, added), relation, low)
            }
            (Some(high), Some(low)) if added < 0 => shifted(low, -added - 1).below(high),
            (Some(high), Some(low)) => low.at_most(shifted(high, added)),
        }
    }
}

/// `(n + 1) mod 3 = 0` as `n mod 3 = 2`, and `n mod 2 != 0` as `n mod 2 = 1`.
fn residue(term: &Term, relation: Relation, value: i128) -> Option<Guard> {
    let Term::Apply(Operator::Mod, operands) = term else { return None };
    let (mut sum, Term::Number(divisor)) = (operands[0].linear()?, &operands[1]) else {
        return None;
    };
    if relation == Relation::AtLeast || !(0..*divisor).contains(&value) {
        return None;
    }
    let value = value.checked_sub(std::mem::take(&mut sum.constant))?.rem_euclid(*divisor);
    let rest = sum.to_term().remainder(operands[1].clone());
    Some(match (relation, divisor) {
        (Relation::Unequal, 2) => rest.equals(Term::Number(1 - value)),
        _ => Guard::Compare(rest, relation, Term::Number(value)),
    })
}

fn shifted(term: Term, constant: i128) -> Term {
    match constant {
        0 => term,
        1.. => term + Term::Number(constant),
        _ => term - Term::Number(-constant),
    }
}

fn constant(guard: &Guard) -> Guard {
    if guard.holds(&[]) { Guard::TRUE } else { Guard::FALSE }
}

impl Term {
    /// The term as a sum of multiples, unless one overflows.
    pub fn linear(&self) -> Option<Linear> {
        let number = |constant| Linear::default().plus(1, Linear { constant, ..Linear::default() });
        let (operator, [x, y]) = match self {
            Self::Name(_) => return Some(Linear::of(self.clone())),
            &Self::Number(constant) => return number(constant),
            Self::If(choice) => {
                let (guard, [first, second]) = (choice.0.simplified(), &choice.1);
                return match guard {
                    _ if guard == Guard::TRUE => first.linear(),
                    _ if guard == Guard::FALSE => second.linear(),
                    _ => Some(Linear::of(first.simplified().if_else(guard, second.simplified()))),
                };
            }
            Self::Apply(operator, operands) => (*operator, &**operands),
        };
        let (x, y) = (x.linear()?, y.linear()?);
        match (operator, x.as_constant(), y.as_constant()) {
            (Operator::Plus, ..) => x.plus(1, y),
            (Operator::Minus, ..) => x.plus(-1, y),
            (_, Some(x), Some(y)) => number(operator.applied(x, y)?),
            (Operator::Times, Some(factor), _) => Linear::default().plus(factor, y),
            (Operator::Times, _, Some(factor)) => Linear::default().plus(factor, x),
            (Operator::Div, _, Some(1)) => Some(x),
            (Operator::Mod, _, Some(divisor @ 1..)) => Some(x.modulo(divisor)),
            _ => Some(Linear::of(Self::Apply(operator, Arc::new([x.to_term(), y.to_term()])))),
        }
    }

    /// An equal term, with like terms collected.
    #[must_use]
    pub fn simplified(&self) -> Self {
        self.linear().map_or_else(|| self.clone(), |linear| linear.to_term())
    }
}

impl Guard {
    /// For `=`, `!=` or a comparison of size, a sum that is `=`, `!=` or `>=` 0 just when it holds.
    pub fn against_zero(&self) -> Option<(Linear, Relation)> {
        let Self::Compare(x, relation, y) = self else { return None };
        let (high, low, gap, relation) = match relation {
            Relation::Equal | Relation::Unequal => (x, y, 0, *relation),
            Relation::AtLeast => (x, y, 0, Relation::AtLeast),
            Relation::Above => (x, y, 1, Relation::AtLeast),
            Relation::AtMost => (y, x, 0, Relation::AtLeast),
            Relation::Below => (y, x, 1, Relation::AtLeast),
            Relation::Divides | Relation::DoesNotDivide => return None,
        };
        let gap = Linear { constant: gap, ..Linear::default() };
        Some((high.linear()?.plus(-1, low.linear()?)?.plus(-1, gap)?, relation))
    }

    /// A guard that holds at the same points, with like terms collected and no part twice.
    #[must_use]
    pub fn simplified(&self) -> Self {
        let (guards, decisive) = match self {
            Self::All(guards) => (guards, Self::FALSE),
            Self::Any(guards) => (guards, Self::TRUE),
            Self::Compare(x, relation, y) => {
                if let Some((linear, relation)) = self.against_zero() {
                    return linear.compared(relation);
                }
                let plain = Self::Compare(x.simplified(), *relation, y.simplified());
                return if plain.mentions(|_| true) { plain } else { constant(&plain) };
            }
        };
        let parts: Vec<_> = guards.iter().map(Self::simplified).collect();
        if parts.contains(&decisive) {
            return decisive;
        }
        let join = if decisive == Self::FALSE { Self::all } else { Self::any };
        let mut seen = ahash::AHashSet::new();
        let flat = parts.into_iter().flat_map(|part| match (part, self) {
            (Self::All(inner), Self::All(_)) | (Self::Any(inner), Self::Any(_)) => inner,
            (other, _) => vec![other],
        });
        join(flat.filter(|part| seen.insert(part.clone())).collect::<Vec<_>>())
    }
}
