//! Periods and the steps of a simplification, held against naive definitions; tables, worksheets and play.

#[path = "../../../cgt-core/tests/core/naive.rs"]
#[allow(dead_code, reason = "the core's tests use the rest")]
mod naive;
#[path = "../../../cgt-core/tests/core/samples.rs"]
#[expect(dead_code, reason = "the core's tests use the rest")]
mod samples;

mod html;
mod play;
mod sequences;
mod simplify;
mod tables;
mod worksheet;
