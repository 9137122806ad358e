//! Numbers, canonical forms and their theory, held against naive definitions.

#[path = "../naive/mod.rs"]
mod naive;

mod games;
mod numbers;
mod samples;
mod scale;
mod signs;
mod stopping;
mod temperature;
mod theory;
