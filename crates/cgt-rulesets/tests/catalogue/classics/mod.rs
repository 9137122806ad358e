//! The classic rulesets against their rules, applied naively to text.
//!
//! Each position must have the options of the plain rules, a game tree that is the sum of its
//! components' trees, and that tree's value, with or without closed forms.

mod boards;
mod graphs;
mod referee;
