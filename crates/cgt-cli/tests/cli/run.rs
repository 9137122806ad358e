//! Running the command.

use std::io::Write;
use std::process::{Command, Output, Stdio};
use std::thread;

use serde_json::Value;

pub(crate) const CGT: &str = env!("CARGO_BIN_EXE_cgt");

/// Far more positions than any budget here allows.
pub(crate) const HUGE: &str = "push(LRLRRLRLLRLRRLLRLRLRRLRLLRLRRLLRLRLRRLRL)";

#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

pub(crate) fn command(program: &str) -> Command {
    let mut command = Command::new(program);
    command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub(crate) fn cgt(args: &[&str]) -> Run {
    cgt_reading(args, "")
}

pub(crate) fn cgt_reading(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = command(CGT).args(args).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    thread::scope(|scope| {
        // A command that refuses its input need not read it all.
        scope.spawn(move || stdin.write_all(input).is_ok());
        child.wait_with_output().unwrap().into()
    })
}

/// Writes a file for the command to read, in a folder of the test's own, and gives its path.
pub(crate) fn saved(folder: &str, name: &str, contents: impl AsRef<[u8]>) -> String {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(folder);
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join(name), contents).unwrap();
    folder.join(name).to_str().unwrap().to_owned()
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
        let status = output.status.code().expect("the command ends by itself");
        Self { status, stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Run {
    /// The output of a run that succeeded, with nothing on standard error.
    #[track_caller]
    pub(crate) fn output(self) -> String {
        assert_eq!((self.status, &*self.stderr), (0, ""));
        self.stdout
    }

    /// The message of a run that ended with this status, and printed no result.
    #[track_caller]
    pub(crate) fn message(self, status: i32) -> String {
        assert_eq!((self.status, &*self.stdout), (status, ""), "{}", self.stderr);
        self.stderr
    }
}

pub(crate) fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub(crate) fn csv_rows(text: &str) -> Vec<Vec<String>> {
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}

/// The line with a last column of seconds, and the padding that depends on it, made constant.
pub(crate) fn without_time(line: &str) -> String {
    let is_time = |word: &str| word.contains('.') && word.parse::<f64>().is_ok();
    let timed = line.strip_suffix(" s").and_then(|line| line.rsplit_once(' '));
    let before = timed.filter(|(_, word)| is_time(word)).map(|(before, _)| before);
    match before.or(line.strip_suffix("  time")) {
        Some(before) => format!("{}  time", before.trim_end()),
        None => line.trim_end().to_owned(),
    }
}

#[track_caller]
pub(crate) fn assert_mentions(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "`{part}` is missing from:\n{text}");
    }
}
