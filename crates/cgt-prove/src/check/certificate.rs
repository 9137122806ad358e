//! What the search hands to the checker.

use cgt_core::ByPlayer;
use cgt_rules::PairTest;
use cgt_rules::numbers::Lemma;
use cgt_rules::terms::{Guard, Term};

/// A proof about a game on whole numbers, which may be wrong until it is part of an
/// [`Argument`](crate::Argument).
#[derive(Clone, Debug)]
pub struct Certificate {
    /// Why play ends.
    pub ending: Ending,
    /// The lemmas, which are proved together.
    pub lemmas: Vec<Section<Usable>>,
    /// What is shown of pairs.
    pub pairs: Vec<Section<Pairs>>,
    /// If the file's formula is shown, the cases of each of its goals.
    pub formula: Option<Vec<Vec<Branch>>>,
}

/// Terms in the entries of a position that show the game to be short.
#[derive(Clone, Debug)]
pub struct Ending {
    /// None is negative, and in dictionary order each part of each option is below the position.
    pub ranks: Vec<Term>,
    /// No name that a player chooses is greater, so there are finitely many moves.
    pub bound: Term,
}

/// Something that is shown, and how.
#[derive(Clone, Debug)]
pub struct Section<T> {
    /// What is shown.
    pub shown: T,
    /// The cases of each of its [`Goal`](crate::Goal)s.
    pub branches: Vec<Vec<Branch>>,
}

/// A lemma, with the way to apply it to two positions.
#[derive(Clone, Debug)]
pub struct Usable {
    /// The lemma.
    pub lemma: Lemma,
    /// Each of its names, in terms of the lower position's entries and then the higher one's.
    pub arguments: Vec<Term>,
}

/// That each pair meets a test, in each position that meets a guard.
#[derive(Clone, Debug, PartialEq)]
pub struct Pairs {
    /// `None` if either test will do.
    pub test: Option<PairTest>,
    /// The guard, on the entries.
    pub guard: Guard,
}

/// One case of a goal. The first whose condition holds is the one that counts.
#[derive(Clone, Debug)]
pub struct Branch {
    /// The condition.
    pub when: Guard,
    /// Each player's reply, if they make one.
    pub replies: ByPlayer<Option<Reply>>,
    /// How the parts of the two sums then pair off.
    pub links: Vec<Link>,
}

/// A move in one copy of one part of a sum. What it leaves is put at the end of the sum.
#[derive(Clone, Debug)]
pub struct Reply {
    /// The place of the part.
    pub part: usize,
    /// The place of the move in the file.
    pub written: usize,
    /// A term for each name that the move chooses.
    pub chosen: Vec<Term>,
}

/// So many copies of a part of the lower sum are each at most a part of the higher one.
#[derive(Clone, Debug)]
pub struct Link {
    /// How many.
    pub count: Term,
    /// The place of the lower part, or `None` for 0.
    pub low: Option<usize>,
    /// That of the higher part.
    pub high: Option<usize>,
    /// The place of the lemma that says so, or `None` if the two are identical.
    pub lemma: Option<usize>,
}
