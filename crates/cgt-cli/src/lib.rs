//! The `cgt` command: arguments, files and the terminal. All else is in the libraries.
//!
//! This is no API. It is a library only so that the Python package can ship the command too.

mod args;
mod cli;
mod commands;
mod console;
mod failure;
mod input;
mod progress;
mod subject;

pub use cli::run;
