//! The `cgt` command: arguments in, text out. All the mathematics is in the libraries.

mod args;
mod commands;
mod console;
mod failure;
mod input;
mod progress;
mod subject;
mod text;

use std::process::ExitCode;

use args::Cli;
use console::Console;

fn main() -> ExitCode {
    let Cli { command, resources } = Cli::from_environment();
    let mut console = Console::new(resources.budget());
    let result = resources.start_threads().and_then(|()| command.run(&mut console));
    console.finish(result)
}
