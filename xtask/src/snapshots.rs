//! Holding the stored snapshots against the values found now.
//!
//! The files are read here and not through insta, so that no `INSTA_*` variable can make them pass.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::Context;
use cgt_core::Budget;
use cgt_core::ruleset::Ruleset;
use similar::TextDiff;

#[derive(Default)]
pub(crate) struct Snapshots {
    matching: usize,
    faults: Vec<String>,
}

impl Snapshots {
    pub(crate) fn check(
        &mut self,
        ruleset: &Ruleset,
        workspace: &Path,
        budget: &Budget,
    ) -> anyhow::Result<()> {
        let folder = PathBuf::from(format!("crates/cgt-{}/snapshots", ruleset.name()));
        let files = fs::read_dir(workspace.join(&folder)).into_iter().flatten().flatten();
        let mut unclaimed: BTreeSet<_> = files
            .map(|file| folder.join(file.file_name()))
            .filter(|path| path.extension().is_some_and(|extension| extension == "snap"))
            .collect();
        for domain in ruleset.domains() {
            let Some(found) = domain.snapshot(budget)? else { continue };
            let path = folder.join(format!("{}.snap", domain.name()));
            if !unclaimed.remove(&path) {
                self.faults.push(format!("{} is missing", path.display()));
                continue;
            }
            let stored = fs::read(workspace.join(&path));
            let stored = stored.with_context(|| format!("cannot read {}", path.display()))?;
            match difference(&String::from_utf8_lossy(&stored), &found) {
                None => self.matching += 1,
                Some(diff) => self.faults.push(format!("{} differs:\n{diff}", path.display())),
            }
        }
        let stale = unclaimed.iter().map(|path| format!("{} belongs to no family", path.display()));
        self.faults.extend(stale);
        Ok(())
    }

    pub(crate) fn all_match(&self) -> bool {
        self.faults.is_empty()
    }
}

/// A snapshot file is a header between two lines of `---`, and then the text.
fn difference(file: &str, found: &str) -> Option<String> {
    let mut lines = file.trim_start_matches('\u{feff}').trim_end().lines();
    lines.by_ref().filter(|&line| line == "---").nth(1);
    let [stored, found] = [lines, found.lines()].map(|lines| lines.flat_map(|line| [line, "\n"]));
    let (stored, found): (String, String) = (stored.collect(), found.collect());
    (stored != found).then(|| {
        let diff = TextDiff::from_lines(&stored, &found);
        diff.unified_diff().context_radius(1).header("stored", "found").to_string()
    })
}

impl fmt::Display for Snapshots {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for fault in &self.faults {
            writeln!(f, "\nFAILS: {}", fault.trim_end())?;
        }
        let (matching, total) = (self.matching, self.matching + self.faults.len());
        match self.all_match() {
            true => writeln!(f, "{matching} of {total} snapshots match."),
            false => writeln!(f, "\n{matching} of {total} snapshots match. See docs/snapshots.md."),
        }
    }
}
