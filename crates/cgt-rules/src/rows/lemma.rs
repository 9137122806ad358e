//! What a line `lemma:` says of rows.

use super::{End, Sides};

/// Some pairs of rows, in each of which the first is said to be at least the second.
///
/// The cell after the file's own stands for `+`. A row that has it is the sum of its parts.
#[derive(Clone, Debug, PartialEq)]
pub struct Lemma {
    /// The line, without its key.
    pub text: String,
    /// The pairs are those of all these. An equation has two.
    pub forms: Vec<Form>,
}

/// One way to give pairs of rows.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// The rows that match two patterns.
    Patterns {
        /// The patterns.
        sides: Sides,
        /// Whether the left side is the lesser.
        is_reversed: bool,
    },
    /// The rows that some edits spell.
    Edits(Edits),
    /// A row in which Right has no move, and one in which Left has none.
    NoMoves,
}

impl Form {
    /// How [`NoMoves`](Self::NoMoves) is written.
    pub const NO_MOVES: &str = "G >= H if Right has no move in G, and Left none in H";
}

/// An automaton whose steps spell two rows at once. It starts in the state 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Edits {
    /// Where the spelling starts.
    pub from: End,
    /// The states.
    pub states: Vec<EditState>,
}

/// A state of [`Edits`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct EditState {
    /// Whether both rows may end here.
    pub can_end: bool,
    /// The ways to go on.
    pub steps: Vec<Edit>,
}

/// A step, which adds a cell to one row or to both. 0 is no cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edit {
    /// The next state.
    pub next: usize,
    /// The cell of the greater row.
    pub high: u8,
    /// The cell of the lesser row.
    pub low: u8,
}
