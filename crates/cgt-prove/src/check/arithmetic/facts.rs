//! All that the checker knows of a product of two names, or of division by a name.
//!
//! A *division* is four integers with x = q·y + r, where 0 ≤ r < y if y is positive. `x div y` and
//! `x mod y` make one, and so does a product q·y, with r = 0. Each fact is about one or more
//! divisions, and is linear in their terms.

use cgt_core::Result;
use cgt_rules::terms::{Guard, Relation, Term};

use crate::meter::Meter;

/// x, y, q and r.
pub(crate) type Division = [Term; 4];

/// The names of up to four divisions.
pub(crate) const NAMES: [&str; 16] =
    ["x", "y", "q", "r", "x2", "y2", "q2", "r2", "x3", "y3", "q3", "r3", "x4", "y4", "q4", "r4"];

/// If the first guard holds, so does the second.
const FACTS: [(&str, &str); 19] = [
    ("y > 0", "0 <= r < y"),
    ("0 <= x < y", "q = 0 and r = x"),
    ("y <= x < 2y", "q = 1 and r = x - y"),
    ("0 < y <= x", "q > 0"),
    ("x < 0 < y", "q < 0"),
    ("q = 0", "x = r"),
    ("y = 0", "x = r"),
    ("q = 1", "x = y + r"),
    ("y = 1", "x = q"),
    ("q > 0 and y > 0", "x >= q + y + r - 1"),
    ("q > 1 and y > 1", "x >= 2q + 2y + r - 4"),
    ("q = 2", "x = 2y + r"),
    ("y = 2", "x = 2q + r"),
    ("y > 0 and y2 = y and x2 = x", "q2 = q and r2 = r"),
    ("y > 0 and y2 = y and x2 = x + y", "q2 = q + 1 and r2 = r"),
    ("y2 = y and q2 = q", "x2 - r2 = x - r"),
    ("y >= 0 and y2 = y and q2 > q", "x2 - r2 >= x - r + y"),
    // A cofactor divides too.
    ("r = 0 and q > 0 and x2 = x and y2 = q", "q2 = y and r2 = 0"),
    // Adding a multiple keeps the remainder.
    ("r = 0 and y > 0 and y2 = y and y3 = y and x3 = x2 + x", "q3 = q2 + q and r3 = r2"),
];

/// `divides` is transitive; and if y divides x, and x divides u, then x div y divides u div y.
const CHAINS: [(&str, &str); 2] = [
    ("r = 0 and y > 0 and y2 = x and r2 = 0 and x3 = x2 and y3 = y", "r3 = 0"),
    (
        "r = 0 and y > 0 and q > 0 and y2 = x and r2 = 0 and x3 = x2 and y3 = y and x4 = q3 and y4 = q",
        "r4 = 0",
    ),
];

pub(crate) struct Fact {
    pub(crate) guard: Guard,
    /// Whether it is one of the [`CHAINS`], whose third quotient is q2·q, and whose fourth is q2.
    pub(crate) is_chain: bool,
    /// For each division in turn, the premises that can be tested once it is known.
    premises: Vec<Guard>,
}

/// A fact about the divisions whose terms are these, end to end.
#[derive(Clone, Debug)]
pub(crate) struct Instance {
    pub(crate) fact: usize,
    pub(crate) terms: Vec<Term>,
}

impl Instance {
    pub(crate) fn guard(&self, facts: &[Fact]) -> Guard {
        facts[self.fact].guard.at(&self.terms)
    }
}

pub(crate) fn all() -> Vec<Fact> {
    let read = |text: &str| Guard::read(text, &NAMES).expect("the facts are well formed");
    let last_division = |guard: &Guard| (0..4).rfind(|&it| guard.mentions(|name| name / 4 == it));
    let fact = |stated: (&str, &str)| {
        let ((premise, conclusion), is_chain) = (stated, CHAINS.contains(&stated));
        let (premise, conclusion) = (read(premise), read(conclusion));
        let guard = !premise.clone() | conclusion;
        let ready = |division| {
            let all = premise.conjuncts().iter().cloned();
            Guard::all(all.filter(|it| last_division(it) == Some(division)))
        };
        Fact {
            premises: (0..=last_division(&guard).unwrap_or(0)).map(ready).collect(),
            guard,
            is_chain,
        }
    };
    FACTS.into_iter().chain(CHAINS).map(fact).collect()
}

impl Fact {
    /// How many of its premises may hold only by chance: the equations between terms that differ.
    pub(super) fn chances<'a>(&self, term: impl Fn(usize) -> &'a Term) -> usize {
        let is_chance = |premise: &&Guard| match premise {
            Guard::Compare(Term::Name(x), Relation::Equal, Term::Name(y)) => term(*x) != term(*y),
            Guard::Compare(Term::Name(x), Relation::Equal, _) => x % 4 != 3,
            _ => false,
        };
        self.premises.iter().flat_map(Guard::conjuncts).filter(is_chance).count()
    }

    /// How many divisions it is about.
    pub(crate) fn divisions(&self) -> usize {
        self.premises.len()
    }

    /// Shows `visit` the places of some divisions that break it, among those whose values are given
    /// end to end. `chosen` has the first places, and `point` their values.
    pub(super) fn for_each_breach(
        &self,
        chosen: &mut Vec<usize>,
        point: &mut Vec<i128>,
        values: &[i128],
        meter: &mut Meter<'_>,
        visit: &mut dyn FnMut(&[usize]),
    ) -> Result<()> {
        let Some(premise) = self.premises.get(chosen.len()) else {
            if !self.guard.holds(point) {
                visit(chosen);
            }
            return Ok(());
        };
        meter.spend(2 * values.len())?;
        for (place, division) in values.chunks(4).enumerate() {
            point.truncate(4 * chosen.len());
            point.extend(division);
            if premise.holds(point) {
                chosen.push(place);
                self.for_each_breach(chosen, point, values, meter, visit)?;
                chosen.pop();
            }
        }
        Ok(())
    }
}
