//! `cargo xtask web`: the browser page, as one file.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use clap::Args;

const TARGET: &str = "wasm32-unknown-unknown";

/// More than a browser's own stack can use, so that it is the browser that says when calls are too deep.
const STACK_BYTES: usize = 16 << 20;

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

#[derive(Args)]
pub(crate) struct Web {
    /// Build the engine with the Rust that is installed in this folder, such as conda-forge's
    #[arg(long, value_name = "FOLDER")]
    rust: Option<PathBuf>,
}

impl Web {
    pub(crate) fn run(&self, workspace: &Path) -> Result<ExitCode> {
        let target = workspace.join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
        let page = workspace.join("crates/cgt-web/page");
        self.check_tools()?;

        let mut engine = Command::new(self.tool("cargo", "CARGO")?);
        if let Some(folder) = &self.rust {
            // Such a Rust brings its own linker.
            let others = env::var_os("PATH").unwrap_or_default();
            let own = std::path::absolute(folder.join("bin"))?;
            engine
                .env("PATH", env::join_paths([own].into_iter().chain(env::split_paths(&others)))?);
        }
        // A folder of its own, so that it waits for no other build.
        let build = target.join("web/build");
        engine.env("RUSTC", self.tool("rustc", "RUSTC")?).env("CARGO_TARGET_DIR", &build);
        engine.env("CARGO_ENCODED_RUSTFLAGS", without_private_paths(workspace));
        engine.args(["rustc", "--locked", "--package", "cgt-web", "--crate-type", "cdylib"]);
        engine.args(["--profile", "web", "--target", TARGET, "--"]);
        run(engine.arg(format!("-Clink-arg=-zstack-size={STACK_BYTES}")), workspace)?;

        let mut bindgen = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        bindgen.args(["run", "--locked", "--package", "cgt-bindgen", "--features", "tool", "--"]);
        bindgen
            .env("CARGO_TARGET_DIR", target.join("web/tools"))
            .env("CARGO_PROFILE_DEV_OPT_LEVEL", "0");
        run(
            bindgen.arg(build.join(TARGET).join("web/cgt_web.wasm")).arg(page.join("generated")),
            workspace,
        )?;

        let mut crates = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        crates.args([
            "tree",
            "--locked",
            "--package",
            "cgt-web",
            "--target",
            TARGET,
            "--edges",
            "normal,no-proc-macro",
        ]);
        let crates = crates
            .args(["--prefix", "none", "--format", "{lib}: {l}, {r}"])
            .current_dir(workspace)
            .output()?;
        ensure!(crates.status.success(), "cargo cannot list the engine's crates");
        let crates = String::from_utf8(crates.stdout)?;
        let others =
            crates.lines().filter(|line| !line.starts_with("cgt_") && !line.ends_with("(*)"));
        fs::write(
            page.join("generated/crates.txt"),
            Vec::from_iter(BTreeSet::from_iter(others)).join("\n"),
        )?;

        let file = target.join("web/cgt.html");
        run(Command::new(NPM).args(["ci", "--ignore-scripts", "--loglevel=error"]), &page)?;
        run(Command::new(NPM).args(["run", "--silent", "build", "--"]).arg(&file), &page)?;
        println!("Wrote {} ({} bytes).", file.display(), fs::metadata(&file)?.len());
        Ok(ExitCode::SUCCESS)
    }

    fn tool(&self, name: &str, variable: &str) -> Result<OsString> {
        Ok(match &self.rust {
            Some(folder) => std::path::absolute(folder.join("bin").join(name))?.into(),
            None => env::var_os(variable).unwrap_or(name.into()),
        })
    }

    fn check_tools(&self) -> Result<()> {
        let mut rustc = Command::new(self.tool("rustc", "RUSTC")?);
        let libraries = rustc.args(["--print", "target-libdir", "--target", TARGET]).output();
        let libraries =
            libraries.with_context(|| format!("cannot run {}", rustc.get_program().display()))?;
        ensure!(
            Path::new(String::from_utf8_lossy(&libraries.stdout).trim()).is_dir(),
            "Rust cannot build for browsers yet. Install that with\n    rustup target add {TARGET}\n\
             or, with no rustup,\n    micromamba create -p FOLDER -c conda-forge rust rust-std-{TARGET}\n    \
             cargo xtask web --rust FOLDER"
        );
        let has_npm = Command::new(NPM).arg("--version").stdout(Stdio::null()).status();
        ensure!(
            has_npm.is_ok_and(|status| status.success()),
            "there is no `npm`. Install Node.js 20 or later, from https://nodejs.org or your system's packages"
        );
        Ok(())
    }
}

/// The module holds the path of each file that can panic, and the page is sent to other people.
fn without_private_paths(workspace: &Path) -> String {
    let folders =
        [env::home_dir(), env::var_os("CARGO_HOME").map(PathBuf::from), Some(workspace.to_owned())];
    let flags = folders
        .into_iter()
        .flatten()
        .map(|folder| format!("--remap-path-prefix={}=.", folder.display()));
    Vec::from_iter(flags).join("\x1f")
}

fn run(command: &mut Command, folder: &Path) -> Result<()> {
    let name = command.get_program().display().to_string();
    let status =
        command.current_dir(folder).status().with_context(|| format!("cannot run {name}"))?;
    ensure!(status.success(), "{name} failed");
    Ok(())
}
