//! The workspace's own tasks, run as `cargo xtask TASK`.

mod bench;
mod snapshots;
mod verify;
mod web;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, io};

use clap::Parser;

/// The workspace's own tasks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Check every claim by search, every formula against search, and every snapshot
    Verify(verify::Verify),
    /// Time this workspace beside the `cgt` crate, and beside any commit
    Bench(bench::Bench),
    /// Build the browser page, as the one file target/web/cgt.html
    Web(web::Web),
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Verify(verify) => verify.run(&workspace()),
        Task::Bench(bench) => bench.run(&workspace()),
        Task::Web(web) => web.run(&workspace()),
    };
    result.unwrap_or_else(|error| {
        let kind = error.downcast_ref().map(io::Error::kind);
        if kind != Some(io::ErrorKind::BrokenPipe) {
            eprintln!("error: {error:#}");
        }
        ExitCode::from(2)
    })
}

/// Cargo's word at run time comes first, since a checkout can move after it is built.
fn workspace() -> PathBuf {
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let xtask = Path::new(&xtask);
    xtask.parent().unwrap_or(xtask).to_owned()
}
