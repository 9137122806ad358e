//! The facts by name.

use std::str::FromStr;

use cgt_core::Error;
use cgt_core::Player::{self, Left, Right};
use cgt_core::expression::unknown_name;

/// One thing that can be said of a game. It is read from its key or its label, in any letter case.
///
/// ```
/// use cgt_report::info::Fact;
///
/// assert_eq!("Atomic-Weight".parse::<Fact>()?.key(), "atomic_weight");
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fact {
    /// The canonical form.
    Value,
    /// Who wins.
    Outcome,
    /// Whether it is a number.
    Number,
    /// Whether it is an integer.
    Integer,
    /// Whether it is a nimber.
    Nimber,
    /// Whether it is infinitesimal.
    Infinitesimal,
    /// Whether it is all-small.
    AllSmall,
    /// The day on which it is born.
    Birthday,
    /// The number that play reaches when the player starts.
    Stop(Player),
    /// Its mean value.
    Mean,
    /// Its temperature.
    Temperature,
    /// The corners of the player's wall of its thermograph.
    Wall(Player),
    /// Its reduced canonical form.
    Reduced,
    /// Its atomic weight, if it has one.
    AtomicWeight,
    /// Its signs, if it is a number.
    SignExpansion,
    /// What the player gains by each canonical option.
    Incentives(Player),
    /// Its uptimal expansion, if it has one.
    Uptimal,
}

/// Each with its key in JSON and CSV, and its label for people.
const FACTS: [(Fact, &str, &str); 20] = [
    (Fact::Value, "value", "value"),
    (Fact::Outcome, "outcome", "outcome"),
    (Fact::Number, "number", "number"),
    (Fact::Integer, "integer", "integer"),
    (Fact::Nimber, "nimber", "nimber"),
    (Fact::Infinitesimal, "infinitesimal", "infinitesimal"),
    (Fact::AllSmall, "all_small", "all-small"),
    (Fact::Birthday, "birthday", "birthday"),
    (Fact::Stop(Left), "left_stop", "left stop"),
    (Fact::Stop(Right), "right_stop", "right stop"),
    (Fact::Mean, "mean", "mean"),
    (Fact::Temperature, "temperature", "temperature"),
    (Fact::Wall(Left), "left_wall", "left wall"),
    (Fact::Wall(Right), "right_wall", "right wall"),
    (Fact::Reduced, "reduced", "reduced form"),
    (Fact::AtomicWeight, "atomic_weight", "atomic weight"),
    (Fact::SignExpansion, "sign_expansion", "sign expansion"),
    (Fact::Incentives(Left), "left_incentives", "left incentives"),
    (Fact::Incentives(Right), "right_incentives", "right incentives"),
    (Fact::Uptimal, "uptimal", "uptimal"),
];

impl Fact {
    /// Every fact, in the order of a report.
    pub fn all() -> impl Iterator<Item = Self> {
        FACTS.into_iter().map(|(fact, ..)| fact)
    }

    /// Its name in JSON and CSV, such as `left_stop`.
    pub fn key(self) -> &'static str {
        self.names().0
    }

    pub(crate) fn label(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        let row = FACTS.into_iter().find(|&(fact, ..)| fact == self);
        row.map(|(_, key, label)| (key, label)).unwrap_or_default()
    }
}

impl FromStr for Fact {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let letters = |name: &str| name.replace([' ', '_', '-'], "").to_lowercase();
        let is_named =
            |fact: &Self| [fact.key(), fact.label()].map(letters).contains(&letters(text));
        Self::all()
            .find(is_named)
            .ok_or_else(|| unknown_name("fact", text, Self::all().map(Self::key)))
    }
}
