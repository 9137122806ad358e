//! Sign expansions, and ordinal sums of numbers.
