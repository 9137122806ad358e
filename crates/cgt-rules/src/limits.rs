//! The stated limits of a rules file. A later release may raise one, but never lowers it.

/// The most moves.
pub const MOVES: usize = 10_000;

/// The most characters in the name of a move.
pub const MOVE_NAME: usize = 40;

/// The most lines that state a lemma, a value or a claim.
pub const STATED_LINES: usize = 100;

/// On rows, the most kinds of cell.
pub const CELLS: usize = 16;

/// On rows, the most characters on one side of a move, not counting spaces and commas.
pub const PATTERN_LENGTH: usize = 1000;

/// The most entries of a position. Each is a `u64`, and so is a number of copies.
pub const ENTRIES: usize = 16;

/// The most parts that a move is written with. Copies count as one.
pub const PARTS: usize = 16;

/// The most names in a line.
pub const NAMES: usize = 40;

/// The most characters in a line of arithmetic, or in a lemma.
pub const LINE_LENGTH: usize = 10_000;

/// The most parentheses, or operations, that stand within one another. `a + b + c` has two.
pub const NESTING: usize = 64;

/// A denominator in a line `value:` is at most 2 to this power.
pub const HALVINGS: u32 = 62;

/// The most rows of a board, and the most columns.
pub const SIDE: usize = 1 << 30;
