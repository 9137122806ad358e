//! Reading expressions.
