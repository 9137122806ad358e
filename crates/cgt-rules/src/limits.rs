//! The stated limits of a rules file. A later release may raise one, but never lowers it.

/// The most kinds of cell.
pub const CELLS: usize = 16;

/// The most moves.
pub const MOVES: usize = 10_000;

/// The most characters on one side of a move, not counting spaces and commas.
pub const PATTERN_LENGTH: usize = 1000;
