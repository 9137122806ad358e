//! A game on whole numbers as data, for the prover and its reports.

use cgt_core::{ByPlayer, Player};

use crate::terms::{Guard, Term};

/// What a file says.
#[derive(Clone, Debug)]
pub struct File {
    /// The names of a position's entries.
    pub entries: Vec<String>,
    /// What the line `position:` asks of them.
    pub guard: Guard,
    /// The moves, in order.
    pub moves: Vec<Move>,
    /// What the lines `value:` say together.
    pub formula: Option<Formula>,
}

impl File {
    /// How many entries a position has.
    pub fn arity(&self) -> usize {
        self.entries.len()
    }

    /// The places of the player's moves.
    pub fn moves_of(&self, player: Player) -> impl Iterator<Item = usize> {
        (0..self.moves.len()).filter(move |&place| self.moves[place].is_open_to[player])
    }

    /// The condition that these entries are a position.
    pub fn is_position(&self, entries: &[Term]) -> Guard {
        Guard::whole(entries) & self.guard.at(entries)
    }

    /// The condition that a move is legal from a position, and the parts that it leaves. `chosen`
    /// has a term for each of the move's other names.
    pub fn play(&self, written: &Move, entries: &[Term], chosen: &[Term]) -> (Guard, Vec<Part>) {
        let terms = [entries, chosen].concat();
        let parts: Vec<_> = written.parts.iter().map(|part| part.at(&terms)).collect();
        let are_positions = parts
            .iter()
            .map(|part| part.count.clone().at_least(Term::ZERO) & self.is_position(&part.entries));
        (Guard::whole(chosen) & written.guard.at(&terms) & Guard::all(are_positions), parts)
    }

    /// The line `position:` without its key.
    pub fn shown_position(&self) -> String {
        format!("({}){}", self.entries.join(", "), self.guard.shown_after_if(&self.entries))
    }
}

/// One line of moves.
#[derive(Clone, Debug)]
pub struct Move {
    /// The number of the line, from 1.
    pub line: usize,
    /// The line, with its key.
    pub text: String,
    /// Who may make it.
    pub is_open_to: ByPlayer<bool>,
    /// The names of the entries, and then those that the player chooses.
    pub names: Vec<String>,
    /// What it asks, besides that each part is a position.
    pub guard: Guard,
    /// What it leaves.
    pub parts: Vec<Part>,
}

/// So many copies of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// How many.
    pub count: Term,
    /// The position.
    pub entries: Vec<Term>,
}

impl Part {
    /// One copy.
    pub fn one(entries: Vec<Term>) -> Self {
        Self { count: Term::ONE, entries }
    }

    /// The part with each name replaced by the term at its place.
    #[must_use]
    pub fn at(&self, terms: &[Term]) -> Self {
        let entries = self.entries.iter().map(|entry| entry.at(terms)).collect();
        Self { count: self.count.at(terms), entries }
    }
}

/// A sum as a move would write it, with like terms collected.
pub fn shown_sum(parts: &[Part], names: &[String]) -> String {
    let shown = parts.iter().filter_map(|part| {
        let entries = part.entries.iter().map(|entry| entry.simplified().shown(names).to_string());
        let tuple = format!("({})", entries.collect::<Vec<_>>().join(", "));
        match part.count.simplified() {
            Term::Number(0) => None,
            Term::Number(1) => Some(tuple),
            count @ (Term::Number(_) | Term::Name(_)) => {
                Some(format!("{} * {tuple}", count.shown(names)))
            }
            count => Some(format!("({}) * {tuple}", count.shown(names))),
        }
    });
    shown.reduce(|sum, part| format!("{sum} + {part}")).unwrap_or_else(|| "0".into())
}

/// An inequality of values, for all whole numbers that meet a guard and make each side a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lemma {
    /// Its names.
    pub names: Vec<String>,
    /// The entries of the side that is no greater, or `None` for 0.
    pub low: Option<Vec<Term>>,
    /// Those of the other side.
    pub high: Option<Vec<Term>>,
    /// The guard.
    pub guard: Guard,
}

impl Lemma {
    /// The condition that the lemma speaks of a point.
    pub fn applies(&self, file: &File) -> Guard {
        let sides = [&self.low, &self.high].into_iter().flatten();
        Guard::whole(&Term::names(0..self.names.len()))
            & self.guard.clone()
            & Guard::all(sides.map(|entries| file.is_position(entries)))
    }

    /// The lower side and the higher, as sums.
    pub fn sums(&self) -> [Vec<Part>; 2] {
        [&self.low, &self.high].map(|side| Vec::from_iter(side.clone().map(Part::one)))
    }
}

/// Prints what follows `lemma:` in a file.
impl std::fmt::Display for Lemma {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [low, high] = self.sums().map(|sum| shown_sum(&sum, &self.names));
        write!(f, "{low} <= {high}{}", self.guard.shown_after_if(&self.names))
    }
}

/// A value for each position, in terms of its entries.
#[derive(Clone, Debug)]
pub struct Formula {
    /// The condition that some line applies.
    pub covers: Guard,
    /// The value times 2^`halvings`.
    pub numerator: Term,
    /// The exponent of the denominator.
    pub halvings: u32,
}
