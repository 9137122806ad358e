//! What the verifier found.

use std::fmt;

use super::class::ValueClass;
use super::working::{Pair, Valued};
use crate::budget::Budget;
use crate::error::Result;
use crate::number::Dyadic;
use crate::player::{Outcome, Player};

/// The narrowest kind that holds every value of a set. It prints as `integers`, `numbers` or
/// `not numbers`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ValueKind {
    /// Every value is an integer.
    Integers,
    /// Every value is a number, and some value is no integer.
    Numbers,
    /// Some value is no number.
    NotNumbers,
}

impl fmt::Display for ValueKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Integers => "integers",
            Self::Numbers => "numbers",
            Self::NotNumbers => "not numbers",
        })
    }
}

/// The values and the pairs of a set of positions that is closed under moves.
///
/// Each witness is a smallest one: it has the least height, then the shortest text, then the first
/// text. Its pair is the first that fails, in the order of the position's moves.
#[derive(Clone, Debug)]
pub struct Report {
    pub(super) positions: u64,
    pub(super) pairs: u64,
    pub(super) f1_pairs: u64,
    pub(super) f2_pairs: u64,
    pub(super) not_f1: Option<PairWitness>,
    pub(super) not_f2: Option<PairWitness>,
    pub(super) not_integer: Option<Valued>,
    pub(super) not_number: Option<NumberWitness>,
    /// For each `ValueClass`.
    pub(super) not_in: Vec<Option<Valued>>,
}

impl Report {
    /// The kind of the values.
    pub fn values(&self) -> ValueKind {
        match (&self.not_number, &self.not_integer) {
            (Some(_), _) => ValueKind::NotNumbers,
            (None, Some(_)) => ValueKind::Numbers,
            (None, None) => ValueKind::Integers,
        }
    }

    /// How many distinct components there are.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// How many pairs of moves there are within the components.
    pub fn pairs(&self) -> u64 {
        self.pairs
    }

    /// How many pairs meet F1.
    pub fn f1_pairs(&self) -> u64 {
        self.f1_pairs
    }

    /// How many pairs meet F2.
    pub fn f2_pairs(&self) -> u64 {
        self.f2_pairs
    }

    /// Whether every pair meets F1.
    pub fn all_f1(&self) -> bool {
        self.f1_pairs == self.pairs
    }

    /// Whether every pair meets F2.
    pub fn all_f2(&self) -> bool {
        self.f2_pairs == self.pairs
    }

    /// A pair that fails F1, if any does.
    pub fn f1_witness(&self) -> Option<&PairWitness> {
        self.not_f1.as_ref()
    }

    /// A pair that fails F2, if any does.
    pub fn f2_witness(&self) -> Option<&PairWitness> {
        self.not_f2.as_ref()
    }

    /// A position that is no integer, if there is one.
    pub fn integer_witness(&self) -> Option<&Valued> {
        self.not_integer.as_ref()
    }

    /// A position that is no number, if there is one.
    pub fn number_witness(&self) -> Option<&NumberWitness> {
        self.not_number.as_ref()
    }

    /// Whether the class holds the value of every position, sums of components included.
    pub fn all_in(&self, class: ValueClass) -> bool {
        self.witness_against(class).is_none()
    }

    /// A position whose value is outside the class, if there is one.
    ///
    /// It is a smallest component. A sum of two switches may be no switch, so if no component is a
    /// witness, it is a sum of which no follower is one.
    pub fn witness_against(&self, class: ValueClass) -> Option<&Valued> {
        self.not_in[class as usize].as_ref()
    }

    /// Whether the findings agree with Theorems 3.1, 3.4 and 3.5. If they do not, one of the
    /// position's optional methods breaks its contract, or this crate has a fault.
    pub fn agrees_with_theorems(&self) -> bool {
        self.not_number.as_ref().is_none_or(|witness| witness.outcome == Outcome::Next)
            && self.all_f1() == self.not_number.is_none()
            && (!self.all_f2() || self.not_integer.is_none())
    }
}

/// A position with a pair of moves that fails F1 or F2. It prints the pair and every reply.
#[derive(Clone, Debug)]
pub struct PairWitness {
    pub(super) position: Valued,
    pub(super) pair: Pair,
}

impl PairWitness {
    /// The position that the moves are from.
    pub fn position(&self) -> &Valued {
        &self.position
    }

    /// The pair, with its replies.
    pub fn pair(&self) -> &Pair {
        &self.pair
    }
}

/// The witness of Theorem 3.1: a position `G` and a number `x` such that whoever starts wins `G + x`.
#[derive(Clone, Debug)]
pub struct NumberWitness {
    position: Valued,
    shift: Dyadic,
    outcome: Outcome,
}

impl NumberWitness {
    /// A lowest position that is no number is worth some `{a|b}`, and `x` is `-(a + b)/2`.
    pub(super) fn new(position: Valued, budget: &Budget) -> Result<Self> {
        let shift = -position.value().centre();
        let outcome = position.value().plus_number(&shift).try_outcome(budget)?;
        Ok(Self { position, shift, outcome })
    }

    /// The position `G`.
    pub fn position(&self) -> &Valued {
        &self.position
    }

    /// The number `x`.
    pub fn shift(&self) -> &Dyadic {
        &self.shift
    }
}

/// Prints `position = value`, or just the value where that is how the position prints.
impl fmt::Display for Valued {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = self.value().to_string();
        match self.text() {
            text if text == value => f.write_str(text),
            text => write!(f, "{} = {value}", crate::text::position(text)),
        }
    }
}

/// Prints the two moves, each with the opponent's replies, on a line for each player.
impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (start, player) in ["", "\n"].into_iter().zip(Player::BOTH) {
            let opponent = player.opponent();
            write!(f, "{start}{player} moves to {}, and {opponent} ", self.option(player))?;
            if self.replies(opponent).len() == 0 {
                f.write_str("has no reply")?;
            }
            for (place, reply) in self.replies(opponent).enumerate() {
                write!(f, "{}{reply}", if place == 0 { "can reply to " } else { "; " })?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for PairWitness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "from {}:\n{}", self.position, self.pair)
    }
}

impl fmt::Display for NumberWitness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { position, shift, outcome } = self;
        write!(f, "{position} is no number: adding {shift} gives outcome {outcome}")
    }
}
