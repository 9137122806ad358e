//! `cargo xtask verify` on a copy of Push's snapshot.

use std::fs;
use std::process::Command;

const STORED: &str = include_str!("../../../crates/cgt-push/snapshots/strips.snap");

/// The exit status and all that is printed, with these files in Push's folder of snapshots.
fn verify(arguments: &[&str], files: &[(&str, &str)]) -> (i32, String) {
    let workspace = tempfile::tempdir().unwrap();
    let folder = workspace.path().join("crates/cgt-push/snapshots");
    fs::create_dir_all(&folder).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    let output = Command::new(env!("CARGO_BIN_EXE_xtask"))
        .arg("verify")
        .args(arguments)
        .env("CARGO_MANIFEST_DIR", workspace.path().join("xtask"))
        .envs([("INSTA_UPDATE", "always"), ("INSTA_FORCE_PASS", "1")])
        .output()
        .unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), printed)
}

fn verify_push(files: &[(&str, &str)]) -> (i32, String) {
    verify(&["push", "--size", "5"], files)
}

#[test]
fn the_stored_snapshot_passes_with_either_line_ending() {
    for text in [STORED, &STORED.lines().collect::<Vec<_>>().join("\r\n")] {
        let (status, printed) = verify_push(&[("strips.snap", text)]);
        assert_eq!(status, 0, "{printed}");
        assert!(
            printed.contains("is no proof") && printed.contains("1 of 1 snapshots"),
            "{printed}"
        );
    }
}

#[test]
fn one_changed_value_fails_and_is_shown() {
    let (status, printed) = verify_push(&[("strips.snap", &STORED.replacen(" 13/8", " 15/8", 1))]);
    assert_eq!(status, 1);
    let shows =
        |start, value| printed.lines().any(|line| line.starts_with(start) && line.contains(value));
    assert!(shows("-RRL", "15/8") && shows("+RRL", "13/8"), "{printed}");
}

#[test]
fn a_missing_or_a_stale_snapshot_fails() {
    let (status, printed) = verify_push(&[]);
    assert!(status == 1 && printed.contains("strips.snap is missing"), "{printed}");
    let (status, printed) = verify_push(&[("strips.snap", STORED), ("old.snap", STORED)]);
    assert!(status == 1 && printed.contains("old.snap belongs to no family"), "{printed}");
}

#[test]
fn work_that_cannot_be_done_is_never_a_pass() {
    let (status, printed) = verify(&["psuh"], &[]);
    assert!(status == 2 && printed.contains("did you mean `push`"), "{printed}");
    let (status, printed) = verify(&["push", "--size", "30"], &[("strips.snap", STORED)]);
    assert!(status == 3 && printed.contains("undecided"), "{printed}");
}
