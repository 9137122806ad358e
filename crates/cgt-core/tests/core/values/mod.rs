//! Numbers, canonical forms and their theory, held against naive definitions.

mod games;
mod numbers;
mod operators;
mod scale;
mod signs;
mod stopping;
mod temperature;
mod theory;
