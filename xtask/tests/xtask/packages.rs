//! What every package must keep to.

use std::fs;
use std::path::{Path, PathBuf};

const WORKSPACE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

fn read(path: impl AsRef<Path>) -> String {
    let path = path.as_ref();
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// Each package's folder, and its manifest.
fn packages() -> impl Iterator<Item = (PathBuf, String)> {
    let folders = entries(&Path::new(WORKSPACE).join("crates")).filter(|path| path.is_dir());
    folders.map(|folder| (folder.clone(), read(folder.join("Cargo.toml"))))
}

fn has_test(path: &Path) -> bool {
    match path.is_dir() {
        true => entries(path).any(|entry| has_test(&entry)),
        false => read(path).contains("#[test]"),
    }
}

#[test]
fn no_test_lies_in_a_library_whose_tests_are_switched_off() {
    for (folder, manifest) in packages() {
        let library = manifest.split("\n[").find(|section| section.starts_with("lib]"));
        let is_off = library.is_some_and(|section| section.contains("\ntest = false"));
        assert!(!(is_off && has_test(&folder.join("src"))), "{}", folder.display());
    }
}
