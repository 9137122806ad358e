//! The `cgt` command: arguments, files and the terminal. All else is in the libraries.

mod args;
mod cli;
mod commands;
mod console;
mod failure;
mod input;
mod progress;
mod subject;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::run(std::env::args_os())
}
