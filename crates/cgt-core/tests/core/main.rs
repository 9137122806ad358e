//! The core, held against naive definitions.

mod layers;
mod naive;
mod notation;
mod samples;
mod search;
mod values;
