//! Terms and guards as a file would write them.

use std::fmt::{self, Display};

use super::{Guard, Operator, Relation, Term};

/// How tightly a term holds together.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Tightness {
    Choice,
    Sum,
    Product,
    Unit,
}

impl Term {
    /// The term, with each name as it is spelled at its place.
    pub fn shown(&self, names: &[impl AsRef<str>]) -> impl Display {
        fmt::from_fn(move |f| self.write(Tightness::Choice, &spelled(names), f))
    }

    fn tightness(&self) -> Tightness {
        match self {
            Self::If(_) => Tightness::Choice,
            Self::Apply(Operator::Plus | Operator::Minus, _) | Self::Number(..0) => Tightness::Sum,
            Self::Apply(..) if self.as_multiple().is_none() => Tightness::Product,
            _ => Tightness::Unit,
        }
    }

    /// A term such as `2k`.
    fn as_multiple(&self) -> Option<(i128, usize)> {
        let Self::Apply(Operator::Times, operands) = self else { return None };
        let [Self::Number(factor @ 0..), Self::Name(name)] = **operands else { return None };
        Some((factor, name))
    }

    fn write(&self, least: Tightness, names: &[&str], f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let inner = |term: &Self, least| {
            let term = term.clone();
            fmt::from_fn(move |f| term.write(least, names, f))
        };
        if self.tightness() < least {
            return write!(f, "({})", inner(self, Tightness::Choice));
        }
        if let Some((factor, name)) = self.as_multiple() {
            return write!(f, "{factor}{}", names[name]);
        }
        match self {
            &Self::Name(place) => f.write_str(names[place]),
            Self::Number(number) => number.fmt(f),
            Self::If(choice) => {
                let (guard, [first, second]) = (choice.0.shown(names), &choice.1);
                let (first, second) =
                    (inner(first, Tightness::Sum), inner(second, Tightness::Choice));
                write!(f, "{first} if {guard}, else {second}")
            }
            Self::Apply(Operator::Minus, operands) if operands[0] == Self::ZERO => {
                write!(f, "-{}", inner(&operands[1], Tightness::Unit))
            }
            Self::Apply(operator, operands) => {
                let (sign, first, second) = match operator {
                    Operator::Plus => (" + ", Tightness::Sum, Tightness::Product),
                    Operator::Minus => (" - ", Tightness::Sum, Tightness::Product),
                    Operator::Times => ("*", Tightness::Unit, Tightness::Unit),
                    Operator::Div => (" div ", Tightness::Unit, Tightness::Unit),
                    Operator::Mod => (" mod ", Tightness::Unit, Tightness::Unit),
                };
                write!(f, "{}{sign}{}", inner(&operands[0], first), inner(&operands[1], second))
            }
        }
    }
}

fn spelled(names: &[impl AsRef<str>]) -> Vec<&str> {
    names.iter().map(AsRef::as_ref).collect()
}

impl Guard {
    /// The guard, with each name as it is spelled at its place.
    pub fn shown(&self, names: &[impl AsRef<str>]) -> impl Display {
        fmt::from_fn(move |f| self.write(&spelled(names), f))
    }

    /// ` if` and the guard, or nothing if it asks nothing.
    pub fn shown_after_if(&self, names: &[impl AsRef<str>]) -> String {
        if *self == Self::TRUE { String::new() } else { format!(" if {}", self.shown(names)) }
    }

    fn write(&self, names: &[&str], f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (guards, word) = match self {
            Self::All(guards) if guards.is_empty() => return f.write_str("0 = 0"),
            Self::Any(guards) if guards.is_empty() => return f.write_str("0 = 1"),
            Self::All(guards) => (guards, " and "),
            Self::Any(guards) => (guards, " or "),
            Self::Compare(x, relation, y) => {
                let (before, sign) = match relation {
                    Relation::Equal => ("", "="),
                    Relation::Unequal => ("", "!="),
                    Relation::Below => ("", "<"),
                    Relation::AtMost => ("", "<="),
                    Relation::AtLeast => ("", ">="),
                    Relation::Above => ("", ">"),
                    Relation::Divides => ("", "divides"),
                    Relation::DoesNotDivide => ("not ", "divides"),
                };
                f.write_str(before)?;
                x.write(Tightness::Sum, names, f)?;
                write!(f, " {sign} ")?;
                // A bare `1 mod 2` would be taken for a congruence, and refused.
                let is_constant_remainder = matches!(y, Term::Apply(Operator::Mod, operands)
                    if matches!(**operands, [Term::Number(_), Term::Number(_)]));
                let least = if is_constant_remainder { Tightness::Unit } else { Tightness::Sum };
                return y.write(least, names, f);
            }
        };
        for (place, guard) in guards.iter().enumerate() {
            let (open, close) = if let Self::Compare(..) = guard { ("", "") } else { ("(", ")") };
            write!(f, "{}{open}", if place == 0 { "" } else { word })?;
            guard.write(names, f)?;
            f.write_str(close)?;
        }
        Ok(())
    }
}
