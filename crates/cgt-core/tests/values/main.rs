//! Numbers, canonical forms and their theory, held against naive definitions.

#[path = "../naive/mod.rs"]
mod naive;

mod games;
mod numbers;
mod operators;
mod samples;
mod scale;
mod sequences;
mod signs;
mod simplify;
mod stopping;
mod temperature;
mod theory;
