//! The stated limits. Past one, work is refused with [`ErrorKind::Limit`](crate::ErrorKind::Limit).
//!
//! A later release may raise a limit, but never lowers one.

/// The most ups, or downs, in a value of the form number + ups + nimber.
pub const UPS: u32 = 1_000_000_000;

/// The most bytes in one printed value or position.
pub const PRINTED_BYTES: usize = 64 << 20;

/// The most binary places in an ordinal sum of numbers.
pub const PLACES: u64 = 1 << 24;
