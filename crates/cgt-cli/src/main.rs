//! The `cgt` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    cgt_cli::run(std::env::args_os()).into()
}
