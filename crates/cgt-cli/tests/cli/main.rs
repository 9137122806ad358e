//! Tests that run the `cgt` command as its users do.

mod answers;
mod arguments;
mod files;
mod graphs;
#[cfg(unix)]
mod manual;
mod run;
mod snapshots;
mod statuses;
mod teaching;
