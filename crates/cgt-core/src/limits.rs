//! The stated limits. Past one, work is refused with [`ErrorKind::Limit`](crate::ErrorKind::Limit).
//!
//! A later release may raise a limit, but never lowers one.

/// The most ups, or downs, in a value of the form number + ups + nimber.
pub const UPS: u32 = 1_000_000_000;

/// The most bytes in one printed value or position.
pub const PRINTED_BYTES: usize = 64 << 20;

/// The most binary places in an ordinal sum of numbers.
pub const PLACES: u64 = 1 << 24;

/// The most bytes in one expression, or in one position once its powers are written out. It is enough for anything that can be printed.
pub const INPUT_BYTES: usize = PRINTED_BYTES;

/// The most terms in a sum that has a name. Each line `G = G + G` doubles them.
pub const NAMED_TERMS: usize = 1 << 20;

/// The deepest nesting of braces and parentheses that is read or printed.
pub const NESTING: usize = 100_000;

/// The most binary digits in the numerator of a number that is read or printed, and the largest
/// `k` in its denominator `2**k`. That is about 2.5 million decimal digits each.
pub const NUMBER_BITS: u64 = 1 << 23;

/// The largest `n` in `*n`.
pub const NIMBER: u32 = u32::MAX;

/// The largest `n` in `^[n]` and `^<n>`.
pub const UPTIMAL_ORDER: u32 = 10_000;

/// The most squares in a grid, blocked ones included. That is 1,024 by 1,024.
pub const GRID_SQUARES: usize = 1 << 20;

/// The most times that vertices are named in one graph or partial order, all told.
pub const GRAPH_VERTICES: usize = 1 << 21;

/// The most bytes in one line of a file that the command reads, or in one graph or rules file.
pub const LINE_BYTES: usize = 256 << 20;

/// The most cells, edges, characters and other parts in one picture.
pub const PICTURE_PARTS: usize = 2500;

/// The most threads that the command can be asked for.
pub const THREADS: u16 = 1024;

/// The most options that the steps of one simplification list, all told.
pub const WORKING: usize = 1_000_000;
