//! An audit as text.

use std::io::{Result, Write};
use std::time::Duration;

use cgt_core::Error;
use cgt_core::ruleset::{Claim, Verdict};
use cgt_rulesets::Origin;
use cgt_rulesets::audit::{Audit, ProofCheck, RulesetAudit, TheoremCheck};

use crate::columns::aligned;
use crate::words::grouped;

const COLUMNS: [&str; 8] =
    ["ruleset", "claim", "paper", "size", "positions", "pairs", "verdict", "time"];
const OTHER_COLUMNS: [&str; 8] =
    ["ruleset", "claim", "source", "size", "positions", "pairs", "verdict", "time"];
const FIGURES: [&str; 4] = ["size", "positions", "pairs", "time"];

const SAME_MOVES: &str = "its rules file has the same moves";

const WHAT_IS_PROVED: &str = "\
\"proved\": it has been shown at every size, for the game in the ruleset's rules file.
That the crate has the file's moves is checked up to the size shown.
`cgt prove RULESET` prints the proof.";

#[derive(Default)]
struct Sheet {
    rows: Vec<[String; COLUMNS.len()]>,
    notes: Vec<String>,
    as_expected: usize,
    undecided: usize,
    proved: usize,
}

impl Sheet {
    fn add_ruleset(&mut self, audit: &RulesetAudit<'_>) {
        for (domain, size, result) in audit.domains() {
            let name = match audit.ruleset().domains() {
                [_] => audit.ruleset().name().to_owned(),
                _ => format!("{} {}", audit.ruleset().name(), domain.name()),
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
            match domain.rules_file().and(audit.proof()) {
                Some(Ok(check)) => self.add_proof(&name, check),
                Some(Err(error)) => self.add_unfinished_proof(&name, error),
                None => {}
            }
        }
    }

    fn add_proof(&mut self, name: &str, check: &ProofCheck) {
        let (comparing, proving) = check.times();
        let (size, time) = (check.size().to_string(), seconds(comparing));
        let verdict = if check.difference().is_none() { "holds" } else { "FAILS" };
        self.add_row([name, SAME_MOVES, "rules file", &size, "-", "-", verdict, &time]);
        self.as_expected += usize::from(check.difference().is_none());
        self.notes.extend(check.difference().map(|found| {
            format!("{name}: \"{SAME_MOVES}\" FAILS at `{}`:\n{}", found.position(), found.reason())
        }));

        let Some(proof) = check.proof() else { return };
        let mut times = [seconds(proving)].into_iter();
        let mut add = |claim: &str, source: &str, word: &str| {
            let (size, time) = (if word == "proved" { "any" } else { "-" }, times.next());
            self.add_row([
                name,
                claim,
                source,
                size,
                "-",
                "-",
                word,
                time.as_deref().unwrap_or("-"),
            ]);
            self.as_expected += usize::from(word != "FAILS");
            self.proved += usize::from(word == "proved");
        };
        if check.file().has_only_numbers() {
            let kind = if proof.verdict() == cgt_prove::Verdict::Integers {
                "integers"
            } else {
                "numbers"
            };
            let word = if proof.verdict().is_proved() { "proved" } else { "FAILS" };
            add(&format!("{kind}, at every size"), proof.source().unwrap_or("rules file"), word);
        }
        for claim in proof.claims() {
            let word = match (claim.holds(), check.file().expects(claim.text())) {
                // The verdict's own row says this.
                (Some(true), true) if claim.text() == "claim: integers" => continue,
                (Some(true), true) => "proved",
                (Some(false), false) => "refuted",
                _ => "FAILS",
            };
            add(claim.text(), "rules file", word);
        }
        if !check.is_proved() {
            let found = proof.verdict();
            self.notes
                .push(format!("{name}: the prover's verdict on the rules file is \"{found}\""));
        }
    }

    fn add_unfinished_proof(&mut self, name: &str, error: &Error) {
        let word = if error.is_undecided() { "undecided" } else { "FAILS" };
        self.add_row([name, SAME_MOVES, "rules file", "-", "-", "-", word, "-"]);
        self.undecided += usize::from(error.is_undecided());
        self.notes.push(format!("{name}: rules file: {word}: {error}"));
    }

    fn add_row(&mut self, row: [&str; COLUMNS.len()]) {
        self.rows.push(row.map(String::from));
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
        let (source, statement, time) = (theorem.source(), theorem.statement(), theorem.time());
        let verdict = if theorem.is_confirmed() { "holds" } else { "FAILS" };
        let met = format!("{} of {}", grouped(theorem.positions()), grouped(theorem.cases()));
        self.add_row(["(forms)", statement, source, "-", &met, "-", verdict, &seconds(time)]);
        self.as_expected += usize::from(theorem.is_confirmed());
        self.notes.extend(theorem.counterexample().map(|form| format!("{source} FAILS at {form}")));
    }

    /// The table, and then the notes on it.
    fn write(&self, columns: [&str; COLUMNS.len()], out: &mut dyn Write) -> Result<()> {
        let rows = [&[columns.map(String::from)], &self.rows[..]].concat();
        aligned(&rows, |column| FIGURES.contains(&COLUMNS[column]))
            .try_for_each(|line| writeln!(out, "{line}"))?;
        let proved = (self.proved > 0).then_some(WHAT_IS_PROVED);
        let mut notes = self.notes.iter().map(String::as_str).chain(proved);
        notes.try_for_each(|note| writeln!(out, "\n{}", note.replace('\n', "\n    ")))
    }
}

pub(super) fn write(whole: &Audit<'_>, out: &mut dyn Write) -> Result<()> {
    let (mut sheet, mut others) = (Sheet::default(), Sheet::default());
    for audit in whole.rulesets() {
        match audit.origin() {
            Origin::Paper => sheet.add_ruleset(audit),
            _ => others.add_ruleset(audit),
        }
    }
    match whole.theorems() {
        Ok([]) => {}
        Ok(checks) => {
            checks.iter().for_each(|theorem| sheet.add_theorem(theorem));
            sheet.notes.push(how_theorems_are_checked());
        }
        Err(error) => sheet.notes.push(format!("theorems: undecided: {error}")),
    }
    let has_paper = !sheet.rows.is_empty() || !sheet.notes.is_empty();
    if has_paper {
        sheet.write(COLUMNS, out)?;
    }
    if !others.rows.is_empty() || !others.notes.is_empty() {
        if has_paper {
            writeln!(out, "\nRulesets that are not in the paper\n")?;
        }
        others.write(OTHER_COLUMNS, out)?;
    }
    let total = |count: fn(&Sheet) -> usize| count(&sheet) + count(&others);
    let (as_expected, claims) = (total(|it| it.as_expected), total(|it| it.rows.len()));
    write!(out, "\n{as_expected} of {claims} claims came out as expected")?;
    if let undecided @ 1.. = total(|it| it.undecided) {
        write!(out, ", and {undecided} are undecided")?;
    }
    match total(|it| it.proved) {
        0 => write!(out, ". A verdict")?,
        1 => write!(out, ". 1 is proved for every size.\nAny other verdict")?,
        proved => write!(out, ". {proved} are proved for every size.\nAny other verdict")?,
    }
    writeln!(out, " holds up to the size shown, and is no proof.")
}

fn how_theorems_are_checked() -> String {
    format!(
        "(forms): all 256 forms born by day 2, and {} seeded deeper ones.\n\
         \"Positions\" is how many of them meet the hypothesis.\n\
         The numbers x are the multiples of 1/4 from -4 to 4.",
        TheoremCheck::DEEPER_FORMS
    )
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

fn seconds(time: Duration) -> String {
    format!("{:.2} s", time.as_secs_f64())
}
