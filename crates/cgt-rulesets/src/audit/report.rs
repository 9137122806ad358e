//! An audit as text.

use std::fmt;
use std::time::Duration;

use cgt_core::ruleset::{Claim, Verdict};

use super::{Audit, RulesetAudit};
use crate::theorems::{self, TheoremCheck};

/// Each column's heading, and whether it holds figures.
const COLUMNS: [(&str, bool); 8] = [
    ("ruleset", false),
    ("claim", false),
    ("paper", false),
    ("size", true),
    ("positions", true),
    ("pairs", true),
    ("verdict", false),
    ("time", true),
];

#[derive(Default)]
struct Sheet {
    rows: Vec<[String; COLUMNS.len()]>,
    notes: Vec<String>,
    as_expected: usize,
    undecided: usize,
}

impl Sheet {
    fn add_ruleset(&mut self, audit: &RulesetAudit) {
        for (domain, size, result) in audit.domains() {
            let name = match audit.ruleset.domains() {
                [_] => audit.ruleset.name().to_owned(),
                _ => format!("{} {}", audit.ruleset.name(), domain.name()),
            };
            let row = |claim: &Claim, [positions, pairs, verdict, time]: [String; 4]| {
                let (statement, source) = (claim.statement().into(), claim.source().into());
                [name.clone(), statement, source, size.to_string(), positions, pairs, verdict, time]
            };
            match result {
                Ok(verification) => {
                    for verdict in verification.verdicts() {
                        let positions = grouped(verification.report().positions());
                        let pairs = verdict.pairs().map_or_else(|| "-".into(), grouped);
                        let figures =
                            [positions, pairs, word(verdict).into(), seconds(verdict.time())];
                        self.rows.push(row(verdict.claim(), figures));
                        self.add_outcome(&name, verdict);
                    }
                }
                Err(error) => {
                    let word = if error.is_undecided() { "undecided" } else { "refused" };
                    let figures = ["-", "-", word, "-"];
                    self.rows.extend(
                        domain.claims().iter().map(|claim| row(claim, figures.map(String::from))),
                    );
                    self.undecided += domain.claims().len();
                    self.notes.push(format!("{name}: {word}: {error}"));
                }
            }
        }
    }

    fn add_outcome(&mut self, name: &str, verdict: &Verdict) {
        self.as_expected += usize::from(verdict.is_as_expected());
        let statement = verdict.claim().statement();
        if let Some(counterexample) = verdict.counterexample() {
            let how = if verdict.is_as_expected() { "is refuted, as expected," } else { "FAILS" };
            let (position, reason) = (counterexample.position(), counterexample.reason());
            self.notes.push(format!("{name}: \"{statement}\" {how} at `{position}`:\n{reason}"));
        } else if !verdict.is_as_expected() {
            self.notes
                .push(format!("{name}: \"{statement}\" should have a counterexample at this size"));
        }
    }

    fn add_theorem(&mut self, theorem: &TheoremCheck) {
        let TheoremCheck { source, statement, cases, met, counterexample, time } = theorem;
        let verdict = if theorem.is_confirmed() { "holds" } else { "FAILS" };
        let met = format!("{} of {}", grouped(*met), grouped(*cases));
        let row: [&str; 8] =
            ["(forms)", statement, source, "-", &met, "-", verdict, &seconds(*time)];
        self.rows.push(row.map(String::from));
        self.as_expected += usize::from(theorem.is_confirmed());
        self.notes.extend(counterexample.iter().map(|form| format!("{source} FAILS at {form}")));
    }

    fn write_table(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let heading = COLUMNS.map(|(heading, _)| heading.to_owned());
        let rows = || std::iter::once(&heading).chain(&self.rows);
        let widths: [usize; COLUMNS.len()] = std::array::from_fn(|column| {
            rows().map(|row| row[column].chars().count()).max().unwrap_or(0)
        });
        for row in rows() {
            let cells = row.iter().zip(widths).zip(COLUMNS).map(|((cell, width), (_, figures))| {
                if figures { format!("{cell:>width$}") } else { format!("{cell:width$}") }
            });
            writeln!(f, "{}", cells.collect::<Vec<_>>().join("  "))?;
        }
        Ok(())
    }
}

impl fmt::Display for Audit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sheet = Sheet::default();
        self.rulesets.iter().for_each(|audit| sheet.add_ruleset(audit));
        match &self.theorems {
            Ok(checks) if checks.is_empty() => {}
            Ok(checks) => {
                checks.iter().for_each(|theorem| sheet.add_theorem(theorem));
                sheet.notes.push(theorems::method());
            }
            Err(error) => sheet.notes.push(format!("theorems: undecided: {error}")),
        }
        sheet.write_table(f)?;
        for note in &sheet.notes {
            writeln!(f, "\n{}", note.replace('\n', "\n    "))?;
        }
        write!(f, "\n{} of {} claims came out as expected", sheet.as_expected, sheet.rows.len())?;
        if sheet.undecided > 0 {
            write!(f, ", and {} are undecided", sheet.undecided)?;
        }
        writeln!(f, ". A verdict holds up to the size shown, and is no proof.")
    }
}

fn word(verdict: &Verdict) -> &'static str {
    match (verdict.holds(), verdict.is_as_expected()) {
        (true, true) if verdict.pairs() == Some(0) => "holds (no pairs)",
        (true, true) => "holds",
        (false, true) => "refuted",
        (false, false) => "FAILS",
        (true, false) => "NOT REFUTED",
    }
}

fn grouped(count: u64) -> String {
    match count {
        0..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

fn seconds(time: Duration) -> String {
    format!("{:.2} s", time.as_secs_f64())
}
